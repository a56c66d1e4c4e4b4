#include "daemon/printers/worker.hpp"

#include "daemon/store/sheet_table.hpp"

#include <fmt/core.h>

namespace mazespool::daemon {
namespace {

using namespace std::chrono_literals;

/// These cost no paper, but a job must not wait behind them for ever.
constexpr int kMostFailedResyncs = 5;

std::optional<JobRow> next_job(Locked& locked, const PrinterRow& printer) {
  if (printer.paused || printer.needs_paper || locked.spool().stopping()) {
    return std::nullopt;
  }
  std::optional<JobRow> job = first_in_queue(locked.db(), printer.name);
  return job && is_to_be_printed(job->state) ? job : std::nullopt;
}

/// Whether something is left to do at the device for a job that is no longer in hand.
bool has_loose_ends(Database& db, const PrinterRow& printer) {
  const drivers::DeviceUri uri = printer.uri();
  if (uri.is_port()) {
    return !printer.pending_resync.bytes.empty() && !printer.resync_put_off;
  }
  return std::holds_alternative<drivers::QueueAddress>(uri.address) &&
         abandoned_remote_job(db, printer.name);
}

/// Stands in for a job where an event concerns only the printer.
JobRow no_job(const std::string& printer) {
  return {.printer = printer, .state = JobState::cancelled};
}

} // namespace

PrinterWorker::PrinterWorker(Spool& its_spool, std::string printer,
                             std::shared_ptr<WorkerSignals> signals)
    : spool(its_spool), signals_(std::move(signals)), printer_{std::move(printer)} {}

std::optional<PrinterRow> PrinterWorker::printer_with_work(Locked& locked) const {
  if (spool.stopping()) {
    return std::nullopt;
  }
  std::optional<PrinterRow> printer = find_printer(locked.db(), printer_.name);
  if (!printer || printer->paused || !printer->problem().empty()) {
    return std::nullopt;
  }
  return next_job(locked, *printer) || has_loose_ends(locked.db(), *printer) ? printer
                                                                             : std::nullopt;
}

std::optional<PrinterRow> PrinterWorker::resume() {
  Locked locked = spool.lock();
  Activity& activity = locked.activity(printer_.name);
  std::optional<PrinterRow> printer = printer_with_work(locked);
  if (!printer) {
    activity = {.paper_low = activity.paper_low, .last_trouble = activity.last_trouble};
    locked.changed();
    return std::nullopt;
  }
  activity.job = 0;
  signals_->release_device = false;
  signals_->job_withdrawn = false;
  signals_->paused = false;
  had_job_ = false;
  capabilities = drivers::StatusCapabilities::from_text(printer->capabilities);
  printer_ = *printer;
  return printer;
}

std::optional<JobRow> PrinterWorker::take_job() {
  Locked locked = spool.lock();
  std::optional<JobRow> job;
  if (!signals_->release_device) {
    job = next_job(locked, require_printer(locked.db(), printer_.name));
  }
  locked.activity(printer_.name).job = job ? job->id : 0;
  signals_->job_withdrawn = false;
  had_job_ = job.has_value();
  if (job && job->id != job_.id) {
    seconds_sending_ = progress_made_ = 0;
    signals_->pace = 0;
  }
  if (job) {
    job_ = *job;
    signals_->progress = static_cast<float>(job_.sheets_done) / static_cast<float>(job_.sheets);
  }
  return job;
}

const spec::Sheet& PrinterWorker::take_sheet() {
  Locked locked = spool.lock();
  if (signals_->job_withdrawn) {
    throw drivers::Aborted();
  }
  sent_ = 0;
  sheet_ = load_sheet(locked.db(), job_.id, job_.sheets_done % job_.sheets_per_copy);
  return sheet_;
}

void PrinterWorker::persist(Locked& locked, const std::function<void()>& changes) {
  const Status before = status_.value_or(Status());
  for (bool again = false;; again = true) {
    try {
      locked.db().transaction(changes);
      if (again) {
        publish(locked, before);
      }
      return;
    } catch (const CannotStore& error) {
      const std::string fault = fmt::format("{}; {}", error.what(), error.hint());
      publish(locked, {drivers::Condition::error, before.paper_low, fault});
      note_trouble(fault);
    }
    if (spool.stopping()) {
      throw drivers::Aborted();
    }
    locked.wait(1s, [] { return false; });
  }
}

JobRow PrinterWorker::apply(Locked& locked, const JobEvent& event) const {
  follow_clock(locked);
  // A job that has even left the history since still has news for its printer.
  const std::optional<JobRow> job = find_job(locked.db(), job_.id);
  return commit_job_change(locked, job.value_or(no_job(printer_.name)), event);
}

void PrinterWorker::store_capabilities(Locked& locked) {
  std::optional<PrinterRow> printer = find_printer(locked.db(), printer_.name);
  if (printer && printer->capabilities != capabilities.text() && !signals_->release_device) {
    printer->capabilities = capabilities.text();
    save(locked.db(), *printer);
  }
}

void PrinterWorker::set_in_sheet(Locked& locked, bool in_sheet) {
  in_sheet_ = in_sheet;
  locked.activity(printer_.name).in_sheet = in_sheet;
}

void PrinterWorker::on_begin() {
  Locked locked = spool.lock();
  persist(locked, [&] {
    if (signals_->job_withdrawn || signals_->release_device) {
      throw drivers::Aborted();
    }
    store_capabilities(locked);
    job_ = apply(locked, event::SheetBegun{sheet_.resync});
  });
  set_in_sheet(locked, true);
  last_sent_ = Steady::now();
  sheet_begun_ = last_sent_;
}

void PrinterWorker::end_sheet(const drivers::SheetResult& result) {
  if (result.delivery == drivers::Delivery::sent) {
    await_least_sheet_time();
  }
  Locked locked = spool.lock();
  persist(locked, [&] {
    store_capabilities(locked);
    apply(locked, event::SheetEnded{result.delivery, sent_ > 0, result.needs_resync});
  });
  set_in_sheet(locked, false);
  note_trouble("");
}

void PrinterWorker::break_off(const std::string& cause) {
  // Each try at a printer that is away ends here, and must not cost a write.
  if (!had_job_ && capabilities.text() == printer_.capabilities) {
    return;
  }
  const bool broken = in_sheet_ && sent_ > 0;
  if (broken) {
    last_break_ = cause;
  }
  // Without a cut to come, whatever was sent is a piece of its own.
  const bool made_piece = broken && (sent_ == sheet_.bytes.size() || sheet_.resync.empty());
  Locked locked = spool.lock();
  persist(locked, [&] {
    store_capabilities(locked);
    apply(locked, event::LinkBroken{cause, in_sheet_ && !broken, made_piece});
  });
  set_in_sheet(locked, false);
  signals_->progress = 0;
}

void PrinterWorker::note_in_step() {
  failed_resyncs_ = 0;
  Locked locked = spool.lock();
  persist(locked, [&] {
    store_capabilities(locked);
    locked.db().run("UPDATE printers SET pending_resync = x'' WHERE name = ?", printer_.name);
  });
  locked.changed();
}

void PrinterWorker::record_for_next_job(const JobEvent& event) {
  Locked locked = spool.lock();
  persist(locked, [&] {
    const std::optional<JobRow> job = first_in_queue(locked.db(), printer_.name);
    commit_job_change(locked, job.value_or(no_job(printer_.name)), event);
  });
}

void PrinterWorker::on_resync_cut() {
  record_for_next_job(event::ResyncCut{last_break_});
}

void PrinterWorker::note_failed_resync(const std::string& cause) {
  if (++failed_resyncs_ % kMostFailedResyncs == 0) {
    record_for_next_job(event::ResyncFailed{cause});
  }
}

void PrinterWorker::record(const JobEvent& event) {
  Locked locked = spool.lock();
  persist(locked, [&] { apply(locked, event); });
}

void PrinterWorker::conclude(const event::Concluded& outcome) {
  Locked locked = spool.lock();
  persist(locked, [&] { apply(locked, outcome); });
  publish(locked, {});
  note_trouble("");
}

void PrinterWorker::note_remote(const JobRow& job) {
  Locked locked = spool.lock();
  persist(locked, [&] {
    locked.db().run(
        "UPDATE jobs SET remote_job = ?, remote_sent = ?, remote_identity = ? WHERE id = ?",
        job.remote_job, job.remote_sent, job.remote_identity, job.id);
  });
}

bool PrinterWorker::await_job(drivers::Duration time) {
  if (time <= 0s) {
    return false;
  }
  Locked locked = spool.lock();
  const auto has_job = [&] {
    return !signals_->release_device &&
           next_job(locked, require_printer(locked.db(), printer_.name)).has_value();
  };
  locked.changed();
  locked.wait(std::chrono::ceil<Milliseconds>(time),
              [&] { return signals_->release_device || has_job(); });
  return has_job();
}

void PrinterWorker::rest(Milliseconds time) {
  Locked locked = spool.lock();
  const Activity& activity = locked.activity(printer_.name);
  const JobId in_hand = activity.job;
  locked.wait(time, [&] {
    return signals_->release_device || activity.job != in_hand || !printer_with_work(locked);
  });
}

} // namespace mazespool::daemon
