#pragma once

#include "daemon/store/printer_table.hpp"

namespace mazespool::daemon {

/// The model for the paper that an office printer or a queue says it uses. Throws Refusal if it
/// cannot be asked, or names none of the models' papers.
std::string model_by_paper(const drivers::DeviceUri& uri);

} // namespace mazespool::daemon
