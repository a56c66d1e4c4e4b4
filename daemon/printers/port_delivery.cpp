#include "daemon/printers/deliveries.hpp"
#include "drivers/ports/ports.hpp"

namespace mazespool::daemon {
namespace {

drivers::Protocol protocol_of(const spec::Model& model, const drivers::DeviceUri& uri) {
  switch (model.status_protocol) {
  case spec::StatusProtocol::none:
    return drivers::Protocol::none;
  case spec::StatusProtocol::escpos:
    return drivers::Protocol::escpos;
  case spec::StatusProtocol::hpgl:
    // On Centronics a plotter makes the sender wait by itself, and answers nothing.
    if (std::holds_alternative<drivers::ParallelAddress>(uri.address) ||
        std::holds_alternative<drivers::UsbAddress>(uri.address)) {
      return drivers::Protocol::none;
    }
    return drivers::Protocol::hpgl;
  case spec::StatusProtocol::grbl:
    return drivers::Protocol::grbl;
  }
  no_such_case();
}

drivers::DeviceTraits traits_of(const spec::Model& model, const drivers::DeviceUri& uri) {
  return {.protocol = protocol_of(model, uri),
          .plotter = model.break_spoils_paper(),
          .may_confirm = model.has_dot_grid() && model.receipt().confirms_printing,
          .trust_status = uri.trust_status};
}

/// Both return whether the device is in step.
bool resync(PrinterWorker& worker, drivers::DeviceSession& session, std::string_view bytes) {
  try {
    if (!session.resync(bytes)) {
      return false;
    }
  } catch (const drivers::HungUp& error) {
    worker.note_failed_resync(error.what());
    throw;
  }
  worker.note_in_step();
  return true;
}

/// A print server takes a whole plot at once, so only its time tells when to ask for paper.
bool is_timed(const PrinterRow& printer) {
  const spec::Model model = printer.facts();
  const drivers::DeviceUri uri = printer.uri();
  const bool is_asked = model.status_protocol != spec::StatusProtocol::none && uri.trust_status;
  return model.fed_by_hand() && !is_asked &&
         std::holds_alternative<drivers::SocketAddress>(uri.address);
}

bool send_sheets(PrinterWorker& worker, const PrinterRow& printer,
                 drivers::DeviceSession& session) {
  while (const std::optional<JobRow> job = worker.take_job()) {
    const spec::Sheet& sheet = worker.take_sheet();
    const drivers::Duration plot_time = std::chrono::seconds(job->seconds);
    worker.least_sheet_time = is_timed(printer) ? plot_time / job->sheets : drivers::Duration();
    const drivers::SheetResult result = session.send(
        {sheet.bytes, sheet.boundaries, sheet.printed_end, sheet.abort, plot_time / job->sheets});
    worker.end_sheet(result);
    if (result.needs_resync) {
      return false;
    }
  }
  return true;
}

/// Returns early if the device is out of step, which the worker's next try mends.
void work_on_port(PrinterWorker& worker, const PrinterRow& printer, const drivers::DeviceUri& uri) {
  drivers::SteadyClock clock;
  drivers::DeviceSession session([&] { return open_device(uri, worker.capabilities, clock); },
                                 traits_of(printer.facts(), uri), worker.capabilities, worker,
                                 clock);
  const std::string& pending = printer.pending_resync.bytes;
  if (!pending.empty() && !resync(worker, session, pending)) {
    return;
  }
  do {
    if (!send_sheets(worker, printer, session)) {
      return;
    }
  } while (worker.await_job(session.time_to_rest()));
  session.finish();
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
