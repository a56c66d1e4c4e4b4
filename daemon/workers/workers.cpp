#include "daemon/workers/workers.hpp"

#include "daemon/log.hpp"
#include "daemon/workers/deliveries.hpp"

#include <fmt/core.h>

namespace mazespool {
namespace {

using namespace std::chrono_literals;

constexpr auto kFirstRetry = 50ms;
constexpr auto kLongestRetry = 2000ms;

void deliver(Shift& shift, const PrinterRow& printer) {
  const DeviceUri uri = printer.uri();
  if (const auto* folder = std::get_if<FolderAddress>(&uri.address)) {
    deliver_to_folder(shift, *folder);
  } else if (const auto* queue = std::get_if<QueueAddress>(&uri.address)) {
    deliver_to_queue(shift, printer, *queue);
  } else {
    deliver_to_port(shift, printer, uri);
  }
}

void work(Shift& shift) {
  for (Milliseconds retry = kFirstRetry;;) {
    try {
      const std::optional<PrinterRow> printer = shift.resume();
      if (!printer) {
        return;
      }
      deliver(shift, *printer);
      continue;
    } catch (const Dropped&) {
      continue;
    } catch (const DeviceError& error) {
      retry = shift.in_trouble() ? std::min(2 * retry, kLongestRetry) : kFirstRetry;
      shift.report_fault(Condition::offline, error.what());
    } catch (const std::exception& error) {
      retry = kLongestRetry;
      shift.report_fault(Condition::error, error.what());
    }
    shift.rest(retry);
  }
}

} // namespace

void employ_workers(Spool& spool, ThreadPool& threads) {
  const Spool::Lock lock = spool.lock();
  spool.on_work = [&spool, &threads](const std::string& name) {
    Activity& activity = spool.activity[name];
    if (activity.has_worker || spool.stopped()) {
      return;
    }
    try {
      threads.run([shift = Shift(spool, name)]() mutable { work(shift); });
      activity.has_worker = true;
    } catch (const std::system_error& error) {
      log(Level::error, fmt::format("printer {}: no worker: {}", name, error.what()));
    }
  };
  for (const PrinterRow& printer : all_printers(spool.db)) {
    spool.on_work(printer.name);
  }
}

} // namespace mazespool
