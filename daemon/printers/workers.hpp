#pragma once

#include "base/thread_pool.hpp"
#include "daemon/store/spool.hpp"

namespace mazespool::daemon {

/// From now on, each printer that has work has a worker on a thread of its own. Workers end when
/// their printers have no more, or when the spool is stopped.
void employ_workers(Spool& spool, ThreadPool& threads);

} // namespace mazespool::daemon
