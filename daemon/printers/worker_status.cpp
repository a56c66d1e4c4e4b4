// The part of a worker that is not stored: what the device is doing, and whether to stop.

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
  }
}

void PrinterWorker::publish(Locked& locked, Status status) {
  if (status == status_) {
    return;
  }
  Activity& activity = locked.activity(printer_.name);
  activity.condition = status.condition;
  activity.paper_low = status.paper_low;
  activity.fault = status.fault;
  activity.last_trouble = activity.stuck() ? std::optional(status.condition) : std::nullopt;
  status_ = std::move(status);
  locked.changed();
}

void PrinterWorker::report_fault(drivers::Condition condition, const std::string& fault) {
  Locked locked = spool.lock();
  publish(locked, {condition, locked.activity(printer_.name).paper_low, fault});
  note_trouble(fault);
}

void PrinterWorker::on_status(drivers::Condition condition, bool paper_low) {
  const Status status{condition, paper_low};
  if (status == status_) {
    return;
  }
  Locked locked = spool.lock();
  publish(locked, status);
  if (condition != drivers::Condition::ready) {
    note_trouble(advice_for(condition, "it"));
  }
}

void PrinterWorker::on_sent(std::size_t bytes) {
  sent_ = bytes;
  const double part = static_cast<double>(bytes) / static_cast<double>(sheet_.bytes.size());
  report_progress((job_.sheets_done + std::min(part, part_by_time())) / job_.sheets);
}

/// The most of the sheet that can be on paper by now.
double PrinterWorker::part_by_time() const {
  const std::chrono::duration<double> spent = Steady::now() - sheet_begun_;
  return spent < least_sheet_time ? spent / least_sheet_time : 1;
}

/// A cancel does not end the wait, since the plotter goes on with what it has been sent.
void PrinterWorker::await_least_sheet_time() {
  while (part_by_time() < 1 && !signals_->release_device && !spool.stopping()) {
    report_progress((job_.sheets_done + part_by_time()) / job_.sheets);
    spool.lock().wait(500ms, [this] { return signals_->release_device.load(); });
  }
}

void PrinterWorker::report_progress(double progress) {
  const auto now = Steady::now();
  const auto after = static_cast<float>(progress);
  const float before = signals_->progress.exchange(after);
  // A longer gap is trouble, and says nothing about the printer's speed.
  if (const auto gap = now - std::exchange(last_sent_, now); gap < 3s) {
    seconds_sending_ += std::chrono::duration<double>(gap).count();
    progress_made_ += std::max(after - before, 0.0F);
  }
  if (seconds_sending_ > 0.5) {
    signals_->pace = static_cast<float>(progress_made_ / seconds_sending_);
  }
  if (after != before && now > last_shown_ + 250ms) {
    last_shown_ = now;
    spool.note_progress();
  }
}

drivers::StopRequest PrinterWorker::stop_request() {
  using enum drivers::StopRequest;
  if (spool.stopping() && !stopping_since_) {
    stopping_since_ = Steady::now();
  }
  const auto stopping_for = stopping_since_ ? Steady::now() - *stopping_since_ : 0s;
  const bool stuck =
      status_ && (status_->condition != drivers::Condition::ready || !status_->fault.empty());
  const bool at_work = in_sheet_ && !stuck;
  if (signals_->release_device || (stopping_since_ && (!at_work || stopping_for > kTimeToTidy))) {
    return abort;
  }
  if (in_sheet_) {
    return signals_->job_withdrawn || stopping_for > kTimeToFinish ? cancel : none;
  }
  return signals_->job_withdrawn || signals_->paused ? abort : none;
}

} // namespace mazespool::daemon
