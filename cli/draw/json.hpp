#pragma once

#include "cli/draw/sheets.hpp"

#include <span>
#include <string>

/// The reports in JSON that do not come from the daemon.
namespace mazespool::cli {

std::string json_of(const Sheets& sheets, const Outcome& outcome);
std::string json_of(std::span<const spec::Model> models);

} // namespace mazespool::cli
