#include "daemon/schedules/schedules.hpp"

#include "base/log.hpp"
#include "base/text.hpp"
#include "daemon/queue/content.hpp"
#include "daemon/queue/jobs.hpp"
#include "daemon/queue/view.hpp"
#include "daemon/schedules/calendar.hpp"
#include "daemon/schedules/nightly_sheets.hpp"
#include "daemon/store/child_table.hpp"
#include "daemon/store/name_rule.hpp"
#include "maze/code.hpp"
#include "renderers/choice/picture_mask.hpp"
#include "renderers/draw_job.hpp"
#include "renderers/spec/plan_file.hpp"

#include <fmt/core.h>

#include <random>

namespace mazespool::daemon {
namespace {

constexpr std::size_t kMostSchedules = 200;
constexpr std::size_t kMostScheduleBytes = 2 << 20;

ScheduleRow own_schedule(Locked& locked, const Caller& caller, const std::string& name) {
  std::optional<ScheduleRow> schedule = find_schedule(locked.db(), name);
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
  Locked locked = spool.lock();
  return own_schedule(locked, caller, name);
}

/// May be a missed run that is to be made up in the morning.
Time next_run(Locked& locked, const ScheduleRow& schedule) {
  const Calendar calendar(schedule.timing());
  const Time now = locked.spool().clock.now();
  const Time due = calendar.last_until(now);
  const bool open = due > schedule.since && last_due(locked.db(), schedule.name, now) != due;
  Time next = calendar.first_after(std::max(now, schedule.since));
  // After the clock was set back, some times have had their run.
  while (last_due(locked.db(), schedule.name, next) == next) {
    next = calendar.first_after(next);
  }
  return open ? std::min(calendar.time_to_run(due, now).value_or(next), next) : next;
}

api::ScheduleRun view_of(Locked& locked, const Caller& caller, const RunRow& run,
                         const Zone& zone) {
  api::ScheduleRun view{zone.format(run.due), run.outcome,
                        run.job != 0 ? std::optional(run.job) : std::nullopt, run.reason};
  if (const auto waiting = run.outcome.empty() ? find_job(locked.db(), run.job) : std::nullopt) {
    const api::Job job = View(locked, caller).job(*waiting);
    view.outcome = api::kJobStates[job.state];
    view.reason = job.reason;
  }
  return view;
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
  if (const auto run = last_run(locked.db(), row.name)) {
    schedule.last = view_of(locked, caller, *run, zone);
  }
  for (const auto& [name, age] : row.request().children) {
    schedule.children.push_back(age ? fmt::format("{}:{}", name, *age) : name);
  }
  schedule.settings = row.settings.read();
  if (!row.paused) {
    schedule.next = zone.format(next_run(locked, row));
  }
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
  schedule.timing_settings = StoredSettings(settings_of(timing));
  schedule.copies = order.copies.value_or(schedule.copies);
  const Time now = spool.clock.now();
  if (timing.at != before.at || timing.days != before.days || timing.timezone != before.timezone ||
      schedule.since > now) {
    schedule.since = now;
  }
  Settings settings = spec::merge_settings(schedule.settings.read(), order.settings);
  const spec::JobRequest request = read_request(spool, caller, settings);
  check_request(request, timing);
  schedule.seed = request.maze.seed.value_or(schedule.seed);
  settings.erase("seed");
  if (order.settings.contains("mask-image")) {
    settings["mask-image"] = {renderers::compact_mask(request.maze.mask_png)};
  }
  schedule.settings = StoredSettings(settings);
  const bool same_amount = order.settings.empty() && !order.copies && order.printer.empty();
  check_amount(printer, request.amount(), schedule.copies, order.yes || same_amount);
  try_out_run(spool, caller, schedule, printer, order.yes || same_amount);
  return schedule;
}

void check_there_is_room(Database& db, const ScheduleRow& schedule) {
  require_printer(db, schedule.printer);
  if (bytes_of_other_schedules(db, schedule.name) + schedule.settings.json.size() >
      kMostScheduleBytes) {
    throw Refusal(fmt::format("the schedules' lists and masks are past the limit of {} MiB",
                              kMostScheduleBytes >> 20),
                  "remove a schedule, or give this one a smaller file");
  }
}

/// Whoever gives a child another level or age means that level, and not that plus what was gained.
void revise_levels(Database& db, const ScheduleRow& before, const ScheduleRow& after) {
  const auto levels_of = [](const spec::JobRequest& request) {
    std::map<std::string, int> levels{{"", renderers::base_level(request, {})}};
    for (const spec::Child& child : request.children) {
      levels[child.name] = renderers::base_level(request, child);
    }
    return levels;
  };
  const std::map<std::string, int> old_levels = levels_of(before.request());
  for (const auto& [child, level] : levels_of(after.request())) {
    if (old_levels.contains(child) && old_levels.at(child) != level) {
      reset_levels(db, after.name, child);
    }
  }
  if (after.timing().level_up != before.timing().level_up) {
    restart_practice(db, after.name);
  }
}

api::Schedule publish_change(Locked& locked, const Caller& caller, const ScheduleRow& schedule,
                             std::string_view event) {
  log(LogLevel::info, fmt::format("schedule {}: {}", schedule.name, event));
  locked.setup_changed();
  return view_of(locked, caller, schedule);
}

} // namespace

std::vector<api::Schedule> show_schedules(Spool& spool, const Caller& caller) {
  Locked locked = spool.lock();
  std::vector<api::Schedule> schedules;
  for (const ScheduleRow& schedule : all_schedules(locked.db())) {
    if (caller.may_touch(schedule.owner)) {
      schedules.push_back(view_of(locked, caller, schedule));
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
  Locked locked = spool.lock();
  if (find_schedule(locked.db(), schedule.name)) {
    throw Refusal(
        fmt::format("there is a schedule {} already", schedule.name),
        fmt::format("choose another name, or use 'mazespool schedule edit {}'", order.name));
  }
  if (all_schedules(locked.db()).size() >= kMostSchedules) {
    throw Refusal(fmt::format("there are {} schedules, which is the limit", kMostSchedules));
  }
  check_there_is_room(locked.db(), schedule);
  locked.db().growing_transaction([&] { save(locked.db(), schedule); });
  return publish_change(locked, caller, schedule, "added");
}

api::Schedule edit_schedule(Spool& spool, const Caller& caller, const api::ScheduleOrder& order) {
  const ScheduleRow before = read_own_schedule(spool, caller, order.name);
  const ScheduleRow schedule = revised(spool, caller, before, order);
  Locked locked = spool.lock();
  if (find_schedule(locked.db(), order.name) != before) {
    throw ScheduleChanged();
  }
  check_there_is_room(locked.db(), schedule);
  locked.db().growing_transaction([&] {
    revise_levels(locked.db(), before, schedule);
    save(locked.db(), schedule);
  });
  return publish_change(locked, caller, schedule, "changed");
}

void remove_schedule(Spool& spool, const Caller& caller, const std::string& name) {
  Locked locked = spool.lock();
  own_schedule(locked, caller, name);
  locked.db().transaction([&] { delete_schedule(locked.db(), name); });
  log(LogLevel::info, fmt::format("schedule {}: removed", name));
  locked.setup_changed();
}

api::Schedule change_schedule(Spool& spool, const Caller& caller, const std::string& name,
                              api::ScheduleAction action) {
  Locked locked = spool.lock();
  ScheduleRow schedule = own_schedule(locked, caller, name);
  const bool was_paused = std::exchange(schedule.paused, action == api::ScheduleAction::pause);
  if (was_paused) {
    schedule.since = spool.clock.now();
  }
  locked.db().transaction([&] { save(locked.db(), schedule); });
  return publish_change(locked, caller, schedule, api::kScheduleActions[action]);
}

api::Job run_schedule_now(Spool& spool, const Caller& caller, const std::string& name) {
  const ScheduleRow schedule = read_own_schedule(spool, caller, name);
  return show_job(spool, caller, run_schedule(spool, caller, schedule, spool.clock.now(), true).id);
}

Content next_sheets(Spool& spool, const Caller& caller, const std::string& name,
                    renderers::PageRange range) {
  const ScheduleRow schedule = read_own_schedule(spool, caller, name);
  const PrinterRow printer = printer_named(spool, schedule.printer);
  const Time time = spool.with_lock([&](Locked& locked) { return next_run(locked, schedule); });
  const spec::JobPlan plan = plan_run(spool, caller, schedule, printer, time);
  return content_of(spool, caller,
                    {.printer = printer.name, .schedule = name, .copies = schedule.copies},
                    {0, printer.model, printer.overrides, encode_plan(plan)}, range);
}

} // namespace mazespool::daemon
