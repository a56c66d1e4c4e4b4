#pragma once

#include "base/option.hpp"

namespace mazespool::cli {

/// Turns the settings' --for-file, if they have one, into UTF-8 text, and tells the user what it
/// holds. Throws Refusal.
void prepare_class_list(Settings& settings);

} // namespace mazespool::cli
