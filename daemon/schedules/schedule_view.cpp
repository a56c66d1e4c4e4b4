#include "daemon/schedules/schedule_view.hpp"

#include "daemon/queue/view.hpp"
#include "daemon/schedules/calendar.hpp"
#include "daemon/store/record_table.hpp"
#include "renderers/spec/children.hpp"
#include "renderers/spec/languages.hpp"

#include <fmt/core.h>

namespace mazespool::daemon {
namespace {

api::ScheduleRun view_of(Locked& locked, const Caller& caller, const RunRow& run,
                         const Zone& zone) {
  api::ScheduleRun view{zone.format(run.due), run.outcome,
                        run.job != 0 ? std::optional(run.job) : std::nullopt, run.reason};
  if (const auto waiting = run.outcome.empty() ? find_job(locked.db(), run.job) : std::nullopt) {
    const api::Job job = View(locked, caller).job(*waiting);
    view.outcome = api::kJobStates[job.state];
    view.reason = job.reason;
  } else if (const auto outcome = api::kJobStates.find(run.outcome); outcome && view.job) {
    view.reason = reason_for(caller, {.state = *outcome, .reason = run.reason});
  }
  return view;
}

void add_children(Database& db, const ScheduleRow& row, Date day, api::Schedule& schedule) {
  const spec::JobRequest request = request_on(db, row, day);
  std::ranges::transform(request.children, std::back_inserter(schedule.children),
                         spec::format_child);
  for (const spec::Child& child : request.readers()) {
    int level = renderers::base_level(request, child);
    if (level > 0) {
      level = std::min(level + levels_gained(db, row, child), spec::kTopLevel);
    }
    schedule.levels.push_back({child.name, level, child.profile.level > 0});
  }
  schedule.language = spec::language_for(request, {});
}

void add_details(Locked& locked, const Caller& caller, const ScheduleRow& row,
                 api::Schedule& schedule) {
  const api::Timing timing = row.timing();
  const Zone zone(timing.timezone);
  schedule.at = api::format_time(timing.at);
  schedule.days = api::format_days(timing.days);
  schedule.timezone = zone.name();
  schedule.level_up_days = static_cast<int>(timing.level_up.count());
  schedule.yesterday = timing.yesterday;
  schedule.cooldown_seconds = static_cast<int>(timing.cooldown.count());
  if (const auto run = last_run(locked.db(), row.name)) {
    schedule.last = view_of(locked, caller, *run, zone);
  }
  if (row.paused_until > locked.spool().clock.now()) {
    schedule.paused = true;
    schedule.paused_until = format_date(Date(zone.day(row.paused_until)));
  }
  const Time next = next_run(locked, row);
  add_children(locked.db(), row, Date(zone.day(next)), schedule);
  schedule.settings = row.settings.read();
  if (!row.paused) {
    schedule.next = zone.format(next);
  }
}

} // namespace

Time next_run(Locked& locked, const ScheduleRow& schedule) {
  const Calendar calendar(schedule.timing());
  const Time now = locked.spool().clock.now();
  const Time due = calendar.last_until(now);
  const bool open = due > schedule.not_before() && last_due(locked.db(), schedule.name, now) != due;
  Time next = calendar.first_after(std::max(now, schedule.not_before()));
  // After the clock was set back, some times have had their run.
  while (last_due(locked.db(), schedule.name, next) == next) {
    next = calendar.first_after(next);
  }
  return open ? std::min(calendar.time_to_run(due, now).value_or(next), next) : next;
}

api::Schedule view_of(Locked& locked, const Caller& caller, const ScheduleRow& row) {
  api::Schedule schedule{.name = row.name,
                         .printer = row.printer,
                         .owner = user_name(row.owner),
                         .copies = row.copies,
                         .paused = row.paused};
  try {
    add_details(locked, caller, row, schedule);
  } catch (const DamagedRecord& damage) {
    schedule.problem = fmt::format("{}; {}", damage.what(), damage.hint());
  }
  return schedule;
}

} // namespace mazespool::daemon
