#pragma once

#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace mazespool {

/// Each target defines this. It may throw Refusal; any other way of failing is a finding.
void fuzz(std::string_view input);

inline void require(bool holds, const char* promise) {
  if (!holds) {
    std::fprintf(stderr, "broken promise: %s\n", promise);
    std::abort();
  }
}

} // namespace mazespool
