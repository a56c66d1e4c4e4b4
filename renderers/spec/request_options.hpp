#pragma once

#include "base/option_table.hpp"
#include "renderers/spec/request.hpp"

namespace mazespool::spec {

const OptionTable<JobRequest>& maze_option_table();
const OptionTable<JobRequest>& sheet_option_table();

} // namespace mazespool::spec
