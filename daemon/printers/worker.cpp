#include "daemon/printers/worker.hpp"

#include "daemon/queue/job_states.hpp"

#include <fmt/core.h>

namespace mazespool::daemon {
namespace {

using namespace std::chrono_literals;

/// A weak power supply can reset a printer at the same black stripe until the roll is gone.
constexpr int kMostBreaks = 20;

std::optional<JobRow> next_job(Spool& spool, const PrinterRow& printer) {
  std::optional<JobRow> job = first_in_queue(spool.db, printer.name);
  const bool may_print = !printer.paused && !printer.needs_paper && !spool.stopped();
  return may_print && job && job->state != JobState::interrupted ? job : std::nullopt;
}

} // namespace

PrinterWorker::PrinterWorker(Spool& its_spool, const std::string& printer)
    : spool(its_spool), activity_(spool.activity[printer]), printer_{printer} {}

std::optional<PrinterRow> PrinterWorker::printer_with_work() const {
  std::optional<PrinterRow> printer = find_printer(spool.db, printer_.name);
  if (!printer || printer->paused || spool.stopped()) {
    return std::nullopt;
  }
  const drivers::DeviceUri uri = printer->uri();
  const bool owes = uri.is_port() ? !printer->owed.bytes.empty()
                                  : std::holds_alternative<drivers::QueueAddress>(uri.address) &&
                                        abandoned_remote_job(spool.db, printer->name);
  return owes || next_job(spool, *printer) ? printer : std::nullopt;
}

std::optional<PrinterRow> PrinterWorker::resume() {
  const Spool::Lock lock = spool.lock();
  std::optional<PrinterRow> printer = printer_with_work();
  if (!printer) {
    activity_ = {.paper_low = activity_.paper_low};
    spool.changed();
    return std::nullopt;
  }
  activity_.release_device = false;
  activity_.job = 0;
  had_job_ = false;
  capabilities = printer->capabilities;
  return printer_ = *printer;
}

std::optional<JobRow> PrinterWorker::take_job() {
  const Spool::Lock lock = spool.lock();
  std::optional<JobRow> job = activity_.release_device
                                  ? std::nullopt
                                  : next_job(spool, require_printer(spool.db, printer_.name));
  activity_.job = job ? job->id : 0;
  had_job_ = job.has_value();
  if (job && job->id != job_.id) {
    seconds_sending_ = progress_made_ = activity_.pace = 0;
    breaks_ = 0;
  }
  if (job) {
    job_ = *job;
    activity_.progress = static_cast<double>(job_.sheets_done) / job_.sheets;
  }
  return job;
}

const spec::Sheet& PrinterWorker::take_sheet() {
  const Spool::Lock lock = spool.lock();
  if (activity_.job == 0) {
    throw drivers::Aborted();
  }
  sheet_touched_ = false;
  return sheet_ = load_sheet(spool.db, job_.id, job_.sheets_done % job_.sheets_per_copy).value();
}

void PrinterWorker::record(Spool::Lock& lock, const std::function<void()>& changes) {
  for (bool again = false;; again = true) {
    try {
      spool.db.transaction(changes);
      if (again) {
        activity_.condition = drivers::Condition::ready;
        activity_.fault.clear();
      }
      spool.changed();
      return;
    } catch (const CannotStore& error) {
      activity_.condition = drivers::Condition::error;
      activity_.fault = fmt::format("{}; {}", error.what(), error.hint());
      note_trouble(activity_.fault);
    }
    if (spool.stopped()) {
      throw drivers::Aborted();
    }
    spool.wait(lock, 1s, [] { return false; });
  }
}

void PrinterWorker::update_printer(const std::function<void(PrinterRow&)>& change) {
  std::optional<PrinterRow> printer = find_printer(spool.db, printer_.name);
  if (printer && printer->facts().language == printer_.facts().language) {
    printer->capabilities = activity_.release_device ? printer->capabilities : capabilities;
    change(*printer);
    save(spool.db, *printer);
  }
}

void PrinterWorker::on_begin() {
  Spool::Lock lock = spool.lock();
  record(lock, [this] {
    if (activity_.job == 0 || activity_.release_device) {
      throw drivers::Aborted();
    }
    job_ = find_job(spool.db, job_.id).value();
    job_.state = JobState::printing;
    save(spool.db, job_);
    update_printer([this](PrinterRow& printer) {
      printer.owed = {sheet_.resync};
      printer.needs_paper = printer.facts().sheet_fed();
    });
  });
  activity_.in_sheet = true;
  last_sent_ = Spool::Steady::now();
}

void PrinterWorker::end_sheet(drivers::Delivery delivery) {
  Spool::Lock lock = spool.lock();
  std::optional<JobRow> job;
  record(lock, [&] {
    update_printer([this](PrinterRow& printer) {
      printer.owed = {};
      printer.needs_paper = printer.needs_paper && sheet_touched_;
    });
    job = find_job(spool.db, job_.id);
    if (!job || job->state != JobState::printing) {
      job.reset();
      return;
    }
    const bool whole = delivery != drivers::Delivery::cancelled;
    job->sheets_done += whole ? 1 : 0;
    job->unconfirmed = job->unconfirmed || delivery == drivers::Delivery::sent;
    if (job->sheets_done == job->sheets) {
      end_job(spool, *job, JobState::done);
      return;
    }
    const PrinterRow printer = require_printer(spool.db, printer_.name);
    job->state = next_job(spool, printer) ? JobState::printing : JobState::queued;
    job->queued = spool.clock.now();
    if (!whole && sheet_touched_ && printer.facts().language == spec::Language::casio) {
      interrupt_plot(spool, *job, "the daemon was stopped in the middle of a sheet");
    }
    save(spool.db, *job);
  });
  activity_.in_sheet = false;
  breaks_ = 0;
  note_trouble("");
  if (job && job->state != JobState::printing && job->state != JobState::queued) {
    announce(spool, *job);
  }
}

void PrinterWorker::break_off(const std::string& cause) {
  // Each try at a printer that is away ends here, and must not cost a write.
  if (!had_job_ && capabilities == printer_.capabilities) {
    return;
  }
  Spool::Lock lock = spool.lock();
  const bool untouched = activity_.in_sheet && !sheet_touched_;
  const bool broken = activity_.in_sheet && sheet_touched_;
  breaks_ += broken ? 1 : 0;
  std::optional<JobRow> job;
  record(lock, [&] {
    update_printer([&](PrinterRow& printer) {
      printer.owed = untouched ? api::Binary() : printer.owed;
      printer.needs_paper = printer.needs_paper && !untouched;
    });
    break_off_printing(spool, printer_.name, cause);
    job = find_job(spool.db, job_.id);
    if (job && job->state == JobState::queued && broken && breaks_ % kMostBreaks == 0) {
      hold_job(spool, *job,
               fmt::format("one sheet broke off {} times; check the printer's power supply and "
                           "cable, then run 'mazespool release {}'",
                           kMostBreaks, job->id));
    }
  });
  activity_.in_sheet = false;
  activity_.progress = 0;
  if (broken && job && !api::has_ended(job->state)) {
    announce(spool, *job);
  }
}

void PrinterWorker::note_in_step() {
  Spool::Lock lock = spool.lock();
  record(lock, [this] { update_printer([](PrinterRow& printer) { printer.owed = {}; }); });
}

void PrinterWorker::update_job(JobId id, const std::function<void(JobRow&)>& change) {
  Spool::Lock lock = spool.lock();
  record(lock, [&] {
    if (std::optional<JobRow> job = find_job(spool.db, id)) {
      change(*job);
      save(spool.db, *job);
    }
  });
}

void PrinterWorker::conclude(JobId id, JobState state, const std::string& reason,
                             const std::function<void(JobRow&)>& change) {
  Spool::Lock lock = spool.lock();
  std::optional<JobRow> job;
  record(lock, [&] {
    job = find_job(spool.db, id);
    if (!job || api::has_ended(job->state)) {
      job.reset();
      return;
    }
    job->sheets_done = state == JobState::done ? job->sheets : job->sheets_done;
    if (change) {
      change(*job);
    }
    end_job(spool, *job, state, reason);
  });
  activity_.condition = drivers::Condition::ready;
  activity_.fault.clear();
  note_trouble("");
  if (job) {
    announce(spool, *job);
  }
}

} // namespace mazespool::daemon
