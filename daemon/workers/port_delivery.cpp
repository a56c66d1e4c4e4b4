#include "daemon/workers/deliveries.hpp"
#include "drivers/ports.hpp"

namespace mazespool {
namespace {

void work_on_port(Shift& shift, const PrinterRow& printer, const DeviceUri& uri) {
  const Model model = printer.facts();
  const std::unique_ptr<Port> port = open_device(uri);
  Conversation device(*port,
                      {.escpos = model.language == Language::escpos,
                       .plotter = model.language == Language::casio,
                       .may_confirm = model.receipt.confirms_printing,
                       .trust_status = uri.trust_status},
                      shift.voice, shift);
  if (!printer.owed.bytes.empty()) {
    bring_in_step(device, printer.owed.bytes);
    shift.note_in_step();
  }
  while (shift.take_job()) {
    const Sheet& sheet = shift.take_sheet();
    shift.end_sheet(
        send_sheet(device, {sheet.bytes, sheet.boundaries, sheet.printed_end, sheet.abort}, shift));
  }
  const Voice stored = shift.voice;
  device.finish();
  if (shift.voice != stored) {
    shift.note_in_step();
  }
}

} // namespace

void deliver_to_port(Shift& shift, const PrinterRow& printer, const DeviceUri& uri) {
  try {
    work_on_port(shift, printer, uri);
  } catch (const DeviceError& error) {
    shift.break_off(error.what());
    throw;
  } catch (const std::exception&) {
    shift.break_off("the daemon had to leave the device in the middle of a sheet");
    throw;
  }
}

} // namespace mazespool
