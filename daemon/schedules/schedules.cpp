#include "daemon/schedules/schedules.hpp"

#include "base/log.hpp"
#include "base/text.hpp"
#include "daemon/queue/jobs.hpp"
#include "daemon/queue/view.hpp"
#include "daemon/schedules/calendar.hpp"
#include "daemon/schedules/nightly_sheets.hpp"
#include "daemon/store/name_rule.hpp"
#include "maze/code.hpp"

#include <fmt/core.h>

#include <random>

namespace mazespool::daemon {
namespace {

constexpr std::size_t kMostSchedules = 200;

ScheduleRow own_schedule(Spool& spool, const Caller& caller, const std::string& name) {
  std::optional<ScheduleRow> schedule = find_schedule(spool.db, name);
  if (!schedule) {
    throw http::Failure(http::kNotFound, "there is no schedule " + in_quotes(name),
                        "'mazespool schedule list' shows them");
  }
  if (!caller.may_touch(schedule->owner)) {
    caller.forbid("touch other people's schedules");
  }
  return std::move(*schedule);
}

ScheduleRow read_own_schedule(Spool& spool, const Caller& caller, const std::string& name) {
  const Spool::Lock lock = spool.lock();
  return own_schedule(spool, caller, name);
}

/// May be a missed run that is to be made up in the morning.
Time next_run(Spool& spool, const ScheduleRow& schedule) {
  const Calendar calendar(schedule.timing());
  const Time now = spool.clock.now();
  const Time due = calendar.last_until(now);
  const bool open = due > schedule.since && last_due(spool.db, schedule.name, now) != due;
  Time next = calendar.first_after(std::max(now, schedule.since));
  // After the clock was set back, some times have had their run.
  while (last_due(spool.db, schedule.name, next) == next) {
    next = calendar.first_after(next);
  }
  return open ? std::min(calendar.time_to_run(due, now).value_or(next), next) : next;
}

api::ScheduleRun view_of(Spool& spool, const Caller& caller, const RunRow& run, const Zone& zone) {
  api::ScheduleRun view{zone.format(run.due), run.outcome,
                        run.job != 0 ? std::optional(run.job) : std::nullopt, run.reason};
  if (run.outcome.empty()) {
    const api::Job job = View(spool, caller).job(find_job(spool.db, run.job).value());
    view.outcome = api::kJobStates[job.state];
    view.reason = job.reason;
  }
  return view;
}

api::Schedule view_of(Spool& spool, const Caller& caller, const ScheduleRow& row) {
  const api::Timing timing = row.timing();
  const Zone zone(timing.timezone);
  api::Schedule schedule{.name = row.name,
                         .printer = row.printer,
                         .owner = user_name(row.owner),
                         .at = api::format_time(timing.at),
                         .days = api::format_days(timing.days),
                         .timezone = zone.name(),
                         .level_up_days = static_cast<int>(timing.level_up.count()),
                         .yesterday = timing.yesterday,
                         .settings = row.settings,
                         .copies = row.copies,
                         .paused = row.paused,
                         .next = row.paused ? "" : zone.format(next_run(spool, row))};
  for (const auto& [name, age] : spec::parse_request(row.settings).children) {
    schedule.children.push_back(age ? fmt::format("{}:{}", name, *age) : name);
  }
  if (const auto run = last_run(spool.db, row.name)) {
    schedule.last = view_of(spool, caller, *run, zone);
  }
  return schedule;
}

Settings settings_of(const api::Timing& timing) {
  return {{"at", {api::format_time(timing.at)}},
          {"days", {api::format_days(timing.days)}},
          {"timezone", {timing.timezone.empty() ? "local" : Zone(timing.timezone).name()}},
          {"level-up", {std::to_string(timing.level_up.count())}},
          {"yesterday", {timing.yesterday ? "true" : "false"}}};
}

void check_request(const spec::JobRequest& request, const api::Timing& timing) {
  if (!request.maze.given.empty()) {
    throw UsageError("a schedule makes new mazes each time, so it cannot take --code or --from");
  }
  const bool has_ages = std::ranges::any_of(
      request.children, [](const spec::Child& child) { return child.age.has_value(); });
  if (timing.level_up.count() > 0 && !request.maze.level && !has_ages) {
    throw UsageError("--level-up needs a level to start from",
                     "add --level, --age, or an age as in --for Mia:5");
  }
}

/// Lays the order over the schedule, and tries the result out.
ScheduleRow revised(Spool& spool, const Caller& caller, ScheduleRow schedule,
                    const api::ScheduleOrder& order) {
  const api::Timing before = schedule.timing();
  const api::Timing timing = api::parse_timing(order.timing, before);
  const PrinterRow printer =
      printer_named(spool, order.printer.empty() ? schedule.printer : order.printer);
  schedule.printer = printer.name;
  schedule.timing_settings = settings_of(timing);
  schedule.settings = spec::merge_settings(schedule.settings, order.settings);
  schedule.copies = order.copies.value_or(schedule.copies);
  const Time now = spool.clock.now();
  if (timing.at != before.at || timing.days != before.days || timing.timezone != before.timezone ||
      schedule.since > now) {
    schedule.since = now;
  }
  const spec::JobRequest request = spec::parse_request(schedule.settings);
  check_request(request, timing);
  schedule.seed = request.maze.seed.value_or(schedule.seed);
  schedule.settings.erase("seed");
  const bool same_amount = order.settings.empty() && !order.copies && order.printer.empty();
  check_amount(printer, sheets_for(schedule.settings), schedule.copies, order.yes || same_amount);
  render_run(spool, caller, schedule, printer, now);
  return schedule;
}

api::Schedule announce(Spool& spool, const Caller& caller, const ScheduleRow& schedule,
                       std::string_view event) {
  log(LogLevel::info, fmt::format("schedule {}: {}", schedule.name, event));
  spool.setup_changed();
  return view_of(spool, caller, schedule);
}

} // namespace

std::vector<api::Schedule> show_schedules(Spool& spool, const Caller& caller) {
  const Spool::Lock lock = spool.lock();
  std::vector<api::Schedule> schedules;
  for (const ScheduleRow& schedule : all_schedules(spool.db)) {
    if (caller.may_touch(schedule.owner)) {
      schedules.push_back(view_of(spool, caller, schedule));
    }
  }
  return schedules;
}

api::Schedule add_schedule(Spool& spool, const Caller& caller, const api::ScheduleOrder& order) {
  check_name(order.name, "schedule");
  if (!order.timing.contains("at")) {
    throw UsageError("a schedule needs a time", "add one such as --at 19:00");
  }
  const ScheduleRow schedule = revised(spool, caller,
                                       {.name = order.name,
                                        .owner = caller.user,
                                        .since = spool.clock.now(),
                                        .seed = std::random_device()() % (maze::kShortSeeds / 2)},
                                       order);
  const Spool::Lock lock = spool.lock();
  if (find_schedule(spool.db, schedule.name)) {
    throw Refusal(
        fmt::format("there is a schedule {} already", schedule.name),
        fmt::format("choose another name, or use 'mazespool schedule edit {}'", order.name));
  }
  if (all_schedules(spool.db).size() >= kMostSchedules) {
    throw Refusal(fmt::format("there are {} schedules, which is the limit", kMostSchedules));
  }
  require_printer(spool.db, schedule.printer);
  spool.db.growing_transaction([&] { save(spool.db, schedule); });
  return announce(spool, caller, schedule, "added");
}

api::Schedule edit_schedule(Spool& spool, const Caller& caller, const api::ScheduleOrder& order) {
  const ScheduleRow before = read_own_schedule(spool, caller, order.name);
  const ScheduleRow schedule = revised(spool, caller, before, order);
  const Spool::Lock lock = spool.lock();
  if (find_schedule(spool.db, order.name) != before) {
    throw ScheduleChanged();
  }
  require_printer(spool.db, schedule.printer);
  spool.db.growing_transaction([&] {
    if (schedule.timing().level_up != before.timing().level_up) {
      bank_levels(spool.db, before, Zone(before.timing().timezone).day(spool.clock.now()));
    }
    save(spool.db, schedule);
  });
  return announce(spool, caller, schedule, "changed");
}

void remove_schedule(Spool& spool, const Caller& caller, const std::string& name) {
  const Spool::Lock lock = spool.lock();
  own_schedule(spool, caller, name);
  spool.db.transaction([&] { delete_schedule(spool.db, name); });
  log(LogLevel::info, fmt::format("schedule {}: removed", name));
  spool.setup_changed();
}

api::Schedule change_schedule(Spool& spool, const Caller& caller, const std::string& name,
                              api::ScheduleAction action) {
  const Spool::Lock lock = spool.lock();
  ScheduleRow schedule = own_schedule(spool, caller, name);
  const bool was_paused = std::exchange(schedule.paused, action == api::ScheduleAction::pause);
  schedule.since = was_paused ? spool.clock.now() : schedule.since;
  spool.db.transaction([&] { save(spool.db, schedule); });
  return announce(spool, caller, schedule, api::kScheduleActions[action]);
}

api::Job run_schedule_now(Spool& spool, const Caller& caller, const std::string& name) {
  const ScheduleRow schedule = read_own_schedule(spool, caller, name);
  return show_job(spool, caller, run_schedule(spool, caller, schedule, spool.clock.now(), true).id);
}

api::JobContent next_sheets(Spool& spool, const Caller& caller, const std::string& name) {
  Spool::Lock lock = spool.lock();
  const ScheduleRow schedule = own_schedule(spool, caller, name);
  const PrinterRow printer = require_printer(spool.db, schedule.printer);
  const Time time = next_run(spool, schedule);
  lock.unlock();
  return content_of(render_run(spool, caller, schedule, printer, time));
}

} // namespace mazespool::daemon
