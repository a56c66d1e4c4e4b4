#include "daemon/queue/content.hpp"

#include "daemon/queue/admission.hpp"
#include "maze/code.hpp"
#include "preview/preview.hpp"

namespace mazespool::daemon {
namespace {

/// The sheets of one copy of a job.
class JobSheets {
public:
  JobSheets(Spool& spool, const Caller& caller, const JobRow& job, const PlanRow& row)
      : spool_(spool), caller_(caller), job_(job), model_(row.facts()), plan_(row.plan()) {
    if (plan_) {
      admit_plan(spool, caller, *plan_, model_, job.printer, job.copies);
    } else {
      // Drawing a stream of text takes ten times what reading it does.
      take_slot(spool, caller, weight_of_stream(10 * spool.with_lock([&](Locked& locked) {
                  return stored_bytes(locked.db(), job.id);
                })));
    }
  }

  [[nodiscard]] const spec::Model& model() const { return model_; }
  [[nodiscard]] const std::optional<spec::JobPlan>& plan() const { return plan_; }

  [[nodiscard]] int count() const {
    if (!plan_ || model_.takes_one_document()) {
      return std::max(job_.sheets_per_copy, 1);
    }
    return static_cast<int>(plan_->amount().sheets_on(model_));
  }

  [[nodiscard]] std::string bytes(int number) const {
    if (Locked locked = spool_.lock(); !plan_ || is_waiting(locked.db())) {
      return load_sheet(locked.db(), job_.id, number).bytes;
    }
    renderers::DrawOptions options{
        .job_number = job_.id, .copies = job_.copies, .printer = job_.printer};
    if (model_.takes_one_document()) {
      options.progress = progress_for(spool_, caller_);
    } else {
      options.pages = {number, 1};
    }
    return draw_one(*plan_, model_, options);
  }

private:
  /// Asked for each sheet, since the job may end while it is read.
  [[nodiscard]] bool is_waiting(Database& db) const {
    const std::optional<JobRow> now = find_job(db, job_.id);
    return now && !has_ended(now->state);
  }

  Spool& spool_;
  const Caller& caller_;
  JobRow job_;
  spec::Model model_;
  std::optional<spec::JobPlan> plan_;
};

void add_plan(const spec::JobPlan& plan, bool scheduled, api::JobContent& content) {
  content.settings = settings_of(plan);
  content.date = format_date(plan.date);
  content.mazes = records_of(plan);
  for (const spec::SheetPlan& sheet : plan.sheets) {
    if (scheduled || sheet.previous) {
      content.previous.emplace(sheet.name, sheet.previous ? full_code(*sheet.previous) : "");
      content.levels_up.emplace(sheet.name, sheet.levels_up);
    }
  }
}

} // namespace

PlanRow plan_row_of(Spool& spool, const Caller& caller, JobId id) {
  constexpr std::size_t kSmallPlan = 32 << 10;
  const auto size = spool.with_lock([&](Locked& locked) {
    return locked.db().value<std::size_t>("SELECT length(plan) FROM plans WHERE job = ?", id);
  });
  take_slot(spool, caller, size > kSmallPlan ? Weight::heavy : Weight::light);
  return spool.with_lock([&](Locked& locked) { return load_plan(locked.db(), id); });
}

ByteSource stored_document(Spool& spool, const JobRow& job) {
  return [&spool, job](const ByteSink& write) {
    for (int sent = 0; sent < job.sheets; ++sent) {
      write(spool.with_lock([&](Locked& locked) {
        return load_sheet(locked.db(), job.id, sent % job.sheets_per_copy).bytes;
      }));
    }
  };
}

ByteSource pdf_of(Spool& spool, const Caller& caller, const JobRow& job) {
  const auto sheets =
      std::make_shared<JobSheets>(spool, caller, job, plan_row_of(spool, caller, job.id));
  return
      [sheets, count = job.sheets, progress = progress_for(spool, caller)](const ByteSink& write) {
        const preview::Streams streams{
            count, [&](int sent) { return sheets->bytes(sent % sheets->count()); }};
        preview::draw_preview(streams, sheets->model(), {.progress = progress}, write);
      };
}

Content content_of(Spool& spool, const Caller& caller, const JobRow& job, const PlanRow& row,
                   renderers::PageRange range) {
  const auto sheets = std::make_shared<JobSheets>(spool, caller, job, row);
  Content content{{.id = job.id,
                   .printer = job.printer,
                   .model = row.model,
                   .overrides = row.overrides.read(),
                   .plan = row.text,
                   .sheet_count = sheets->count()}};
  if (sheets->plan()) {
    add_plan(*sheets->plan(), !job.schedule.empty(), content.job);
    // A document cannot be had in parts, and whoever wants some pages draws them from the plan.
    if (sheets->model().takes_one_document() && range.count != renderers::PageRange().count) {
      range.count = 0;
    }
  }
  content.sheets = [sheets, range, progress = progress_for(spool, caller)](const ByteSink& give) {
    const int count = std::min(range.count, sheets->count() - range.first);
    for (int done = 0; done < count; ++done) {
      give(sheets->bytes(range.first + done));
      report(progress, done + 1, count);
    }
  };
  return content;
}

} // namespace mazespool::daemon
