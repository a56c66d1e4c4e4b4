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
    deliver_to_folder(worker, *folder);
  } else if (const auto* queue = std::get_if<drivers::QueueAddress>(&uri.address)) {
    deliver_to_queue(worker, printer, *queue);
  } else {
    deliver_to_port(worker, printer, uri);
  }
}

void work(PrinterWorker& worker) {
  for (Milliseconds retry = kFirstRetry;;) {
    try {
      const std::optional<PrinterRow> printer = worker.resume();
      if (!printer) {
        return;
      }
      deliver(worker, *printer);
      continue;
    } catch (const drivers::Aborted&) {
      continue;
    } catch (const drivers::DeviceError& error) {
      retry = worker.in_trouble() ? std::min(2 * retry, kLongestRetry) : kFirstRetry;
      worker.report_fault(drivers::Condition::offline, error.what());
    } catch (const std::exception& error) {
      retry = kLongestRetry;
      worker.report_fault(drivers::Condition::error, error.what());
    }
    worker.rest(retry);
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
      threads.run([worker = PrinterWorker(spool, name)]() mutable { work(worker); });
      activity.has_worker = true;
    } catch (const std::system_error& error) {
      log(LogLevel::error, fmt::format("printer {}: no worker: {}", name, error.what()));
    }
  };
  for (const PrinterRow& printer : all_printers(spool.db)) {
    spool.on_work(printer.name);
  }
}

} // namespace mazespool::daemon
