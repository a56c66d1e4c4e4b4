#pragma once

#include "daemon/spool.hpp"
#include "daemon/thread_pool.hpp"

namespace mazespool {

/// From now on, each printer that has work has a worker on a thread of its own. Workers end when
/// their printers have no more, or when the spool is stopped.
void employ_workers(Spool& spool, ThreadPool& threads);

} // namespace mazespool
