#pragma once

#include "daemon/store/spool.hpp"

namespace mazespool::daemon {

/// Does all that the clock calls for: runs schedules, records missed runs, and expires or holds
/// jobs that have waited too long. Returns when to call it again, if the set-up stays as it is.
/// Calling it more often, or after the clock has jumped, does no harm. Trouble is logged, not
/// thrown.
Time do_due_work(Spool& spool);

} // namespace mazespool::daemon
