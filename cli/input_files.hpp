#pragma once

#include "base/option.hpp"

namespace mazespool::cli {

/// Brings the files of --for-file, --from, --mask-image and --block-glyph to the forms that the
/// daemon reads, and tells the user what was understood. Throws Refusal.
void prepare_input_files(Settings& settings);

} // namespace mazespool::cli
