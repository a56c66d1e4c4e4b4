#pragma once

#include "cli/command.hpp"

#include <string>

namespace mazespool::cli {

/// The page mazespool(1), in roff.
std::string manual_of(const Commands& commands);

} // namespace mazespool::cli
