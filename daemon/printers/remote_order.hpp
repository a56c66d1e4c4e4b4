#pragma once

#include "daemon/printers/worker.hpp"
#include "drivers/ipp/queue.hpp"

namespace mazespool::daemon {

/// Another spooler's queue is open to others, so the name tells nothing about the job.
std::string remote_name(const JobRow& job);

/// The worker's job in a form that the other side takes: its stored bytes, or else rasters that are
/// drawn from its plan, a page at a time, while they are sent. Throws drivers::QueueRefusal if
/// there is none, and DamagedRecord.
drivers::RemoteOrder remote_order(PrinterWorker& worker, const JobRow& job,
                                  const spec::Model& model, const drivers::Offer& offer);

} // namespace mazespool::daemon
