#include "daemon/printers/worker.hpp"

#include "daemon/store/sheet_table.hpp"

#include <fmt/core.h>

namespace mazespool::daemon {
namespace {

using namespace std::chrono_literals;

/// A weak power supply can reset a printer at the same black stripe until the roll is gone.
constexpr int kMostBreaks = 20;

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
    return !printer.pending_resync.bytes.empty();
  }
  return std::holds_alternative<drivers::QueueAddress>(uri.address) &&
         abandoned_remote_job(db, printer.name);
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
    activity = {.paper_low = activity.paper_low};
    locked.changed();
    return std::nullopt;
  }
  activity.job = 0;
  signals_->release_device = false;
  signals_->job_withdrawn = false;
  signals_->paused = false;
  had_job_ = false;
  capabilities = printer->capabilities;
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
    breaks_ = 0;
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
  sheet_touched_ = false;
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

JobRow PrinterWorker::apply(Locked& locked, const JobEvent& event) {
  follow_clock(locked);
  // A job that has even left the history since still has news for its printer.
  const JobRow forgotten{.printer = printer_.name, .state = JobState::cancelled};
  return commit_job_change(locked, find_job(locked.db(), job_.id).value_or(forgotten), event);
}

void PrinterWorker::store_capabilities(Locked& locked) {
  std::optional<PrinterRow> printer = find_printer(locked.db(), printer_.name);
  if (printer && printer->capabilities != capabilities && !signals_->release_device) {
    printer->capabilities = capabilities;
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
}

void PrinterWorker::end_sheet(drivers::Delivery delivery) {
  Locked locked = spool.lock();
  persist(locked, [&] {
    store_capabilities(locked);
    apply(locked, event::SheetEnded{delivery, sheet_touched_});
  });
  set_in_sheet(locked, false);
  breaks_ = 0;
  note_trouble("");
}

void PrinterWorker::break_off(const std::string& cause) {
  // Each try at a printer that is away ends here, and must not cost a write.
  if (!had_job_ && capabilities == printer_.capabilities) {
    return;
  }
  const bool broken = in_sheet_ && sheet_touched_;
  if (broken) {
    ++breaks_;
  }
  Locked locked = spool.lock();
  persist(locked, [&] {
    store_capabilities(locked);
    const JobRow job = apply(locked, event::LinkBroken{cause, in_sheet_ && !sheet_touched_});
    if (job.state == JobState::queued && broken && breaks_ % kMostBreaks == 0) {
      apply(locked, event::SetAside{fmt::format(
                        "one sheet broke off {} times; check the printer's power supply and "
                        "cable, then run 'mazespool release {}'",
                        kMostBreaks, job.id)});
    }
  });
  set_in_sheet(locked, false);
  signals_->progress = 0;
}

void PrinterWorker::note_in_step() {
  Locked locked = spool.lock();
  persist(locked, [&] {
    store_capabilities(locked);
    locked.db().run("UPDATE printers SET pending_resync = x'' WHERE name = ?", printer_.name);
  });
  locked.changed();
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

void PrinterWorker::note_remote(JobId id, int remote_job, bool sent) {
  Locked locked = spool.lock();
  persist(locked, [&] {
    locked.db().run("UPDATE jobs SET remote_job = ?, remote_sent = ? WHERE id = ?", remote_job,
                    sent, id);
  });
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
