#pragma once

#include "daemon/printers/worker.hpp"

/// One for each kind of destination. Each works through the printer's queue for as long as it may,
/// and throws DeviceError or Aborted.
namespace mazespool::daemon {

void deliver_to_port(PrinterWorker& worker, const PrinterRow& printer,
                     const drivers::DeviceUri& uri);
void deliver_to_folder(PrinterWorker& worker, const drivers::FolderAddress& address);
void deliver_to_queue(PrinterWorker& worker, const PrinterRow& printer,
                      const drivers::QueueAddress& address);

} // namespace mazespool::daemon
