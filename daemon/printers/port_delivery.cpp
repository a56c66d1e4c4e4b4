#include "daemon/printers/deliveries.hpp"
#include "drivers/ports.hpp"

namespace mazespool::daemon {
namespace {

void work_on_port(PrinterWorker& worker, const PrinterRow& printer, const drivers::DeviceUri& uri) {
  const spec::Model model = printer.facts();
  const std::unique_ptr<drivers::Port> port = open_device(uri);
  drivers::DeviceSession device(
      *port,
      {.escpos = model.status_protocol == spec::StatusProtocol::escpos,
       .plotter = model.break_spoils_paper(),
       .may_confirm = model.has_dot_grid() && model.receipt().confirms_printing,
       .trust_status = uri.trust_status},
      worker.capabilities, worker);
  if (!printer.pending_resync.bytes.empty()) {
    bring_in_step(device, printer.pending_resync.bytes);
    worker.note_in_step();
  }
  while (worker.take_job()) {
    const spec::Sheet& sheet = worker.take_sheet();
    worker.end_sheet(send_sheet(
        device, {sheet.bytes, sheet.boundaries, sheet.printed_end, sheet.abort}, worker));
  }
  const drivers::StatusCapabilities stored = worker.capabilities;
  device.finish();
  if (worker.capabilities != stored) {
    worker.note_in_step();
  }
}

} // namespace

void deliver_to_port(PrinterWorker& worker, const PrinterRow& printer,
                     const drivers::DeviceUri& uri) {
  try {
    work_on_port(worker, printer, uri);
  } catch (const drivers::DeviceError& error) {
    worker.break_off(error.what());
    throw;
  } catch (const std::exception&) {
    worker.break_off("the daemon had to leave the device in the middle of a sheet");
    throw;
  }
}

} // namespace mazespool::daemon
