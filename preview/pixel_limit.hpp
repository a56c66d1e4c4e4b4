#pragma once

#include "base/refusal.hpp"
#include "renderers/spec/limits.hpp"

#include <string>

namespace mazespool::preview {

/// Throws Refusal if `what`, such as "the paper", has more pixels than a picture may have.
inline void check_pixels(double pixels, const char* what, const char* hint = "") {
  if (pixels > spec::kMostPixels) {
    throw Refusal(std::string(what) + " would pass the limit of " +
                      std::to_string(spec::kMostPixels / 1'000'000) + " megapixels",
                  hint);
  }
}

} // namespace mazespool::preview
