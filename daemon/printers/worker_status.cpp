// The part of a worker that is not stored: what the device is doing, and what is wished of it.

#include "base/log.hpp"
#include "daemon/printers/worker.hpp"
#include "daemon/queue/view.hpp"

#include <fmt/core.h>

namespace mazespool::daemon {
namespace {

using namespace std::chrono_literals;

/// When the daemon stops, a sheet that is moving gets this long to end, and then to be given up.
constexpr auto kTimeToFinish = 2s;
constexpr auto kTimeToTidy = 3s;

} // namespace

/// Logs a change of the printer's trouble, and so nothing while it stays away.
void PrinterWorker::note_trouble(const std::string& trouble) {
  if (trouble != trouble_) {
    trouble_ = trouble;
    log(trouble.empty() ? LogLevel::info : LogLevel::warning,
        fmt::format("printer {}: {}", printer_.name, trouble.empty() ? "at work again" : trouble));
    spool.changed();
  }
}

void PrinterWorker::report_fault(drivers::Condition condition, const std::string& fault) {
  const Spool::Lock lock = spool.lock();
  activity_.condition = condition;
  if (std::exchange(activity_.fault, fault) != fault) {
    spool.changed();
  }
  note_trouble(fault);
}

void PrinterWorker::on_status(drivers::Condition condition, bool paper_low) {
  const Spool::Lock lock = spool.lock();
  if (condition == activity_.condition && paper_low == activity_.paper_low &&
      activity_.fault.empty()) {
    return;
  }
  activity_.condition = condition;
  activity_.paper_low = paper_low;
  activity_.fault.clear();
  spool.changed();
  if (condition != drivers::Condition::ready) {
    note_trouble(advice_for(condition, "it"));
  }
}

void PrinterWorker::on_sent(std::size_t bytes) {
  sheet_touched_ = true;
  const double part = static_cast<double>(bytes) / static_cast<double>(sheet_.bytes.size());
  report_progress((job_.sheets_done + part) / job_.sheets);
}

void PrinterWorker::report_progress(double progress) {
  const Spool::Lock lock = spool.lock();
  const auto now = Spool::Steady::now();
  // A longer gap is trouble, and says nothing about the printer's speed.
  if (const auto gap = now - std::exchange(last_sent_, now); gap < 3s) {
    seconds_sending_ += std::chrono::duration<double>(gap).count();
    progress_made_ += std::max(progress - activity_.progress, 0.0);
  }
  activity_.pace = seconds_sending_ > 0.5 ? progress_made_ / seconds_sending_ : 0;
  if (std::exchange(activity_.progress, progress) != progress && now > last_shown_ + 250ms) {
    last_shown_ = now;
    spool.changed();
  }
}

drivers::StopRequest PrinterWorker::stop_request() {
  const Spool::Lock lock = spool.lock();
  const auto stopped = spool.stopped();
  const auto stopping_for = stopped ? Spool::Steady::now() - *stopped : 0s;
  const bool at_work = activity_.in_sheet && !activity_.stuck();
  if (activity_.release_device || (stopped && (!at_work || stopping_for > kTimeToTidy))) {
    return drivers::StopRequest::abort;
  }
  if (activity_.in_sheet) {
    return activity_.job == 0 || stopping_for > kTimeToFinish ? drivers::StopRequest::cancel
                                                              : drivers::StopRequest::none;
  }
  const bool taken_away = had_job_ && activity_.job == 0;
  return taken_away || require_printer(spool.db, printer_.name).paused ? drivers::StopRequest::abort
                                                                       : drivers::StopRequest::none;
}

void PrinterWorker::rest(Milliseconds time) {
  Spool::Lock lock = spool.lock();
  const JobId in_hand = activity_.job;
  spool.wait(lock, time, [&] {
    return activity_.release_device || activity_.job != in_hand || !printer_with_work();
  });
}

} // namespace mazespool::daemon
