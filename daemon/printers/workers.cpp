#include "daemon/printers/workers.hpp"

#include "base/log.hpp"
#include "daemon/printers/deliveries.hpp"

#include <fmt/core.h>

namespace mazespool::daemon {
namespace {

using namespace std::chrono_literals;

constexpr auto kFirstRetry = 50ms;
constexpr auto kLongestRetry = 2000ms;

void deliver(PrinterWorker& worker, const PrinterRow& printer) {
  const drivers::DeviceUri uri = printer.uri();
  if (const auto* folder = std::get_if<drivers::FolderAddress>(&uri.address)) {
    deliver_to_folder(worker, printer, *folder);
  } else if (const auto* queue = std::get_if<drivers::QueueAddress>(&uri.address)) {
    deliver_to_queue(worker, printer, *queue);
  } else {
    deliver_to_port(worker, printer, uri);
  }
}

/// One try at the printer's work. Returns false once there is none.
bool try_to_deliver(PrinterWorker& worker, Milliseconds& retry) {
  const std::optional<PrinterRow> printer = worker.resume();
  if (!printer) {
    worker.spool.give_space_back();
    return false;
  }
  try {
    deliver(worker, *printer);
  } catch (const DamagedRecord& damage) {
    worker.record(event::SetAside{
        fmt::format("{}; 'mazespool reprint' draws it anew, or cancel it", damage.what())});
  } catch (const drivers::DeviceError& error) {
    retry = worker.in_trouble() ? std::min(2 * retry, kLongestRetry) : kFirstRetry;
    worker.report_fault(drivers::Condition::offline, error.what());
    worker.rest(retry);
  }
  return true;
}

void work(PrinterWorker& worker) {
  for (Milliseconds retry = kFirstRetry;;) {
    try {
      if (!try_to_deliver(worker, retry)) {
        return;
      }
    } catch (const drivers::Aborted&) {
      continue;
    } catch (const std::exception& error) {
      // It may be the spool that cannot be read, so this wait does not look at it.
      worker.report_fault(drivers::Condition::error, error.what());
      worker.spool.lock().wait(kLongestRetry, [] { return false; });
    }
  }
}

void start_worker(Spool& spool, ThreadPool& threads, Locked& locked, const std::string& printer) {
  Activity& activity = locked.activity(printer);
  if (activity.has_worker || spool.stopping()) {
    return;
  }
  try {
    threads.run(
        [worker = PrinterWorker(spool, printer, activity.signals)]() mutable { work(worker); });
    activity.has_worker = true;
  } catch (const std::system_error& error) {
    log(LogLevel::error, fmt::format("printer {}: no worker: {}", printer, error.what()));
  }
}

} // namespace

void employ_workers(Spool& spool, ThreadPool& threads) {
  Locked locked = spool.lock();
  locked.on_work(std::bind_front(start_worker, std::ref(spool), std::ref(threads)));
  for (const PrinterRow& printer : all_printers(locked.db())) {
    locked.changed(printer.name);
  }
}

} // namespace mazespool::daemon
