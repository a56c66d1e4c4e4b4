#pragma once

#include "daemon/workers/shift.hpp"

/// One for each kind of destination. Each works through the printer's queue for as long as it may,
/// and throws DeviceError or Dropped.
namespace mazespool {

void deliver_to_port(Shift& shift, const PrinterRow& printer, const DeviceUri& uri);
void deliver_to_folder(Shift& shift, const FolderAddress& address);
void deliver_to_queue(Shift& shift, const PrinterRow& printer, const QueueAddress& address);

} // namespace mazespool
