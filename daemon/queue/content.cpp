#include "daemon/queue/content.hpp"

#include "maze/code.hpp"
#include "preview/preview.hpp"

namespace mazespool::daemon {

PlanRow plan_row_of(Spool& spool, JobId id) {
  return spool.with_lock([&](Locked& locked) { return load_plan(locked.db(), id); });
}

std::vector<std::string> stored_streams(Spool& spool, const JobRow& job) {
  std::vector<std::string> streams;
  for (int number = 0; number < job.sheets_per_copy; ++number) {
    Locked locked = spool.lock();
    streams.push_back(load_sheet(locked.db(), job.id, number).bytes);
  }
  return streams;
}

std::string pdf_of(Spool& spool, const JobRow& job, const Progress& progress) {
  const std::vector<std::string> stored = stored_streams(spool, job);
  std::vector<std::string_view> streams(job.sheets);
  for (std::size_t i = 0; i < streams.size(); ++i) {
    streams[i] = stored[i % stored.size()];
  }
  return preview::draw_preview(streams, plan_row_of(spool, job.id).facts(), {.progress = progress});
}

api::JobContent content_of(const PlanRow& row, const std::string& printer, bool scheduled) {
  api::JobContent content{.id = row.job,
                          .printer = printer,
                          .model = row.model,
                          .overrides = row.overrides.read(),
                          .plan = row.text};
  const std::optional<spec::JobPlan> plan = row.plan();
  if (!plan) {
    return content;
  }
  content.settings = settings_of(*plan);
  content.date = format_date(plan->date);
  content.mazes = records_of(*plan);
  for (const spec::SheetPlan& sheet : plan->sheets) {
    if (scheduled || sheet.previous) {
      content.previous.emplace(sheet.name, sheet.previous ? full_code(*sheet.previous) : "");
      content.levels_up.emplace(sheet.name, sheet.levels_up);
    }
  }
  return content;
}

} // namespace mazespool::daemon
