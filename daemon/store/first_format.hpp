#pragma once

#include "daemon/store/database.hpp"

namespace mazespool::daemon {

/// Gives each job of a spool of format 1 its plan, which is all that an ended one needs, and each
/// schedule a compact mask. A row that cannot be read stays unreadable, and does not keep the
/// others from being converted.
void convert_first_format(Database& db);

} // namespace mazespool::daemon
