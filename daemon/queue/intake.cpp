#include "daemon/queue/intake.hpp"

#include "base/reason.hpp"
#include "daemon/queue/admission.hpp"
#include "daemon/queue/job_changes.hpp"
#include "daemon/store/sheet_table.hpp"
#include "drivers/ports/serial_line.hpp"
#include "maze/code.hpp"
#include "preview/inspect.hpp"
#include "renderers/draw_job.hpp"
#include "renderers/spec/limits.hpp"
#include "renderers/spec/plan_file.hpp"

#include <fmt/format.h>

#include <cmath>

namespace mazespool::daemon {
namespace {

using Also = std::function<void(Locked&, const JobRow&)>;

/// How much is stored in one hold of the lock.
constexpr std::size_t kBatch = 512 << 10;

std::string first_codes(const spec::JobPlan& plan) {
  constexpr std::size_t kMostCodes = 10;
  std::vector<std::string> codes;
  for (auto sheet = plan.sheets.begin(); sheet != plan.sheets.end() && codes.size() < kMostCodes;
       ++sheet) {
    if (std::string code = short_code(sheet->recipe); !code.empty()) {
      codes.push_back(std::move(code));
    }
  }
  return fmt::format("{}", fmt::join(codes, " "));
}

/// Empty unless the device is on a wire whose speed makes it wait.
std::optional<int> baud_of(const drivers::DeviceUri& uri) {
  const auto* serial = std::get_if<drivers::SerialAddress>(&uri.address);
  if (serial == nullptr || drivers::is_virtual_line(serial->path)) {
    return std::nullopt;
  }
  return serial->baud;
}

std::string subject_of(const spec::JobPlan& plan) {
  if (title_of(plan) == plan.title) {
    return "title";
  }
  return plan.solution || plan.key_only ? "answers" : "mazes";
}

std::string first_children(const spec::JobPlan& plan) {
  constexpr int kMostChildren = 4;
  std::vector<std::string> names;
  for (int last = -1; const spec::SheetPlan& sheet : plan.sheets) {
    if (sheet.child != last && sheet.child < kMostChildren && !sheet.name.empty()) {
      names.push_back(sheet.name);
    }
    last = sheet.child;
  }
  return fmt::format("{}", fmt::join(names, "\n"));
}

/// Stores a job's sheets in batches as they are drawn. Its row goes with the last batch, so that
/// other calls get in between, and a crash leaves no part of a job.
class Intake {
public:
  Intake(Spool& spool, Submission submission)
      : spool_(spool), submission_(std::move(submission)), model_(submission_.printer.facts()),
        job_{.id = spool.lock().new_job_id(),
             .printer = submission_.printer.name,
             .owner = submission_.owner,
             .title = submission_.title,
             .schedule = submission_.schedule,
             .copies = submission_.copies,
             .pages = submission_.copies},
        plan_row_{job_.id, submission_.printer.model, submission_.printer.overrides} {}

  JobRow run(const Progress& progress, const Also& also) {
    try {
      draw(progress);
      const JobRow job = admit(also);
      // Meanwhile the worker reaches the device. Its own record, before the first byte, is synced.
      spool_.sync();
      return job;
    } catch (const std::exception&) {
      discard();
      throw;
    }
  }

private:
  void discard() {
    if (Locked locked = spool_.lock(); stored_ > 0 && !find_job(locked.db(), job_.id)) {
      locked.db().transaction([&] { delete_sheets(locked.db(), job_.id); });
    }
    spool_.give_space_back();
  }

  void draw(const Progress& progress) {
    if (auto* sheet = std::get_if<spec::Sheet>(&submission_.content)) {
      add(std::move(*sheet));
      return;
    }
    const auto& plan = std::get<spec::JobPlan>(submission_.content);
    job_.codes = first_codes(plan);
    job_.subject = subject_of(plan);
    job_.children = first_children(plan);
    job_.pages = static_cast<int>(plan.amount().sheets_on(model_)) * job_.copies;
    plan_row_.text = encode_plan(plan);
    renderers::draw_job(
        plan, model_,
        {.job_number = job_.id,
         .copies = job_.copies,
         .printer = job_.printer,
         .progress = progress,
         .check_size = [this](std::int64_t bytes) { renderers::check_job_bytes(bytes, model_); }},
        [this](spec::Sheet sheet) { add(std::move(sheet)); });
  }

  void add(spec::Sheet sheet) {
    if (batch_bytes_ >= kBatch) {
      Locked locked = spool_.lock();
      store_batch(locked, [] {});
    }
    one_copy_ += preview::inspect(sheet.bytes, model_).estimate;
    renderers::check_job_bytes(static_cast<std::int64_t>(one_copy_.bytes), model_);
    batch_bytes_ += sheet.bytes.size() + sheet.resync.size();
    batch_.push_back(std::move(sheet));
  }

  void store_batch(Locked& locked, const std::function<void()>& with) {
    locked.db().unsynced_transaction(
        [&] {
          for (int number = stored_; const spec::Sheet& sheet : batch_) {
            save_sheet(locked.db(), job_.id, number++, sheet);
          }
          with();
        },
        batch_bytes_);
    stored_ += static_cast<int>(batch_.size());
    batch_.clear();
    batch_bytes_ = 0;
  }

  void count_sheets() {
    // A document holds its own copies.
    const int rounds = model_.takes_one_document() ? 1 : job_.copies;
    preview::Estimate all;
    for (int round = 0; round < rounds; ++round) {
      all += one_copy_;
    }
    job_.sheets_per_copy = stored_ + static_cast<int>(batch_.size());
    job_.sheets = job_.sheets_per_copy * rounds;
    job_.seconds = model_.draws_with_pen() ? static_cast<int>(std::ceil(all.seconds)) : 0;
    if (model_.takes_one_document() && !plan_row_.text.empty()) {
      all.pieces = job_.pages;
    }
    job_.estimate = describe(all, model_, baud_of(submission_.printer.uri()));
  }

  void check_there_is_room(Database& db) const {
    const PrinterRow printer = require_printer(db, job_.printer);
    if (printer.model != plan_row_.model || printer.overrides != plan_row_.overrides) {
      throw Refusal(fmt::format("{} was changed while the job was made", printer.name),
                    "try again");
    }
    if (waiting_jobs(db) >= spec::kMostWaitingJobs) {
      throw Explained(
          {"queue-full"},
          Refusal(fmt::format("{} jobs are waiting, which is the limit", spec::kMostWaitingJobs),
                  "see why with 'mazespool printers', or run 'mazespool cancel --all'"));
    }
  }

  JobRow admit(const Also& also) {
    count_sheets();
    JobRow accepted;
    Locked locked = spool_.lock();
    store_batch(locked, [&] {
      check_there_is_room(locked.db());
      accepted = commit_job_change(locked, job_, event::Accepted{submission_.hold});
      save(locked.db(), plan_row_);
      locked.db().run("UPDATE spool SET last_job = max(last_job, ?)", job_.id);
      also(locked, accepted);
    });
    return accepted;
  }

  Spool& spool_;
  Submission submission_;
  spec::Model model_;
  JobRow job_;
  PlanRow plan_row_;
  preview::Estimate one_copy_;
  std::vector<spec::Sheet> batch_;
  std::size_t batch_bytes_ = 0;
  int stored_ = 0;
};

} // namespace

PrinterRow printer_named(Spool& spool, const std::string& name) {
  PrinterRow printer =
      spool.with_lock([&](Locked& locked) { return require_printer(locked.db(), name); });
  if (const std::string problem = printer.problem(); !problem.empty()) {
    throw DamagedRecord(problem);
  }
  return printer;
}

renderers::PlanContext plan_context(const Spool& spool, const Caller& caller,
                                    const PrinterRow& printer, std::uint64_t seed) {
  return {.date = caller.date_at(spool.clock.now()),
          .seed = seed,
          .printer = printer.name,
          .progress = progress_for(spool, caller)};
}

JobRow accept(Spool& spool, const Caller& caller, Submission submission, const Also& also) {
  const auto with_its_key = [&](Locked& locked, const JobRow& job) {
    if (caller.keyed_call) {
      KeyedCallRow call = *caller.keyed_call;
      call.job = job.id;
      save(locked.db(), call);
    }
    if (also) {
      also(locked, job);
    }
  };
  return Intake(spool, std::move(submission)).run(progress_for(spool, caller), with_its_key);
}

} // namespace mazespool::daemon
