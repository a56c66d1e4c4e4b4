#pragma once

#include "daemon/printers/worker.hpp"

/// One for each kind of destination. Each works through the printer's queue for as long as it may,
/// and throws DeviceError, Aborted, or DamagedRecord for the job in hand.
namespace mazespool::daemon {

void deliver_to_port(PrinterWorker& worker, const PrinterRow& printer,
                     const drivers::DeviceUri& uri);
void deliver_to_folder(PrinterWorker& worker, const PrinterRow& printer,
                       const drivers::FolderAddress& address);
void deliver_to_queue(PrinterWorker& worker, const PrinterRow& printer,
                      const drivers::QueueAddress& address);

} // namespace mazespool::daemon
