#pragma once

#include "renderers/spec/option_table.hpp"
#include "renderers/spec/request.hpp"

namespace mazespool {

const OptionTable<JobRequest>& maze_option_table();
const OptionTable<JobRequest>& sheet_option_table();

} // namespace mazespool
