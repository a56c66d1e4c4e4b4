#include "daemon/schedules/schedules.hpp"

#include "base/log.hpp"
#include "base/reason.hpp"
#include "base/shell_word.hpp"
#include "base/text.hpp"
#include "daemon/queue/content.hpp"
#include "daemon/queue/jobs.hpp"
#include "daemon/schedules/edits.hpp"
#include "daemon/schedules/nightly_sheets.hpp"
#include "daemon/schedules/schedule_view.hpp"
#include "daemon/store/name_rule.hpp"
#include "daemon/store/record_table.hpp"
#include "maze/code.hpp"
#include "renderers/choice/picture_mask.hpp"
#include "renderers/spec/languages.hpp"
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

void check_request(const spec::JobRequest& request, const api::Timing& timing) {
  if (!request.maze.given.empty()) {
    throw UsageError("a schedule makes new mazes each time, so it cannot take --code or --from");
  }
  const bool has_ages = std::ranges::any_of(request.children, &spec::Child::level);
  if (timing.level_up.count() > 0 && !request.maze.level && !has_ages) {
    throw UsageError("--level-up needs a level to start from",
                     "add --level, --age, a saved child, or an age as in --for Mia:5");
  }
}

void revise_timing(ScheduleRow& schedule, const api::ScheduleOrder& order, Time now) {
  const api::Timing before = schedule.timing();
  const api::Timing timing = edited_timing(before, order);
  schedule.timing_settings = StoredSettings(settings_of(timing));
  if (timing.at != before.at || timing.days != before.days || timing.timezone != before.timezone ||
      schedule.since > now) {
    schedule.since = now;
  }
}

/// Lays the order over the schedule, and tries the result out.
ScheduleRow revised(Spool& spool, const Caller& caller, ScheduleRow schedule,
                    const api::ScheduleOrder& order, std::vector<std::string>& notes) {
  const PrinterRow printer =
      printer_named(spool, order.printer.empty() ? schedule.printer : order.printer);
  schedule.printer = printer.name;
  schedule.by_manager =
      schedule.by_manager || (caller.manages_jobs && caller.user == schedule.owner);
  if (std::ranges::count(order.unset, "copies") + std::ranges::count(order.unset, "--copies") > 0) {
    schedule.copies = 1;
  }
  schedule.copies = order.copies.value_or(schedule.copies);

  check_options_size(spool, caller, order.settings);
  Settings settings = edited_settings(schedule.settings.read(), order, notes);
  revise_timing(schedule, order, spool.clock.now());
  spec::JobRequest request = read_request(spool, caller, settings);
  spool.with_lock([&](Locked& locked) {
    use_records(locked.db(), request, family_of(schedule), Date(Zone().day(spool.clock.now())));
  });
  check_request(request, schedule.timing());
  schedule.seed = request.maze.seed.value_or(schedule.seed);
  settings.erase("seed");
  if (order.settings.contains("mask-image")) {
    settings["mask-image"] = {renderers::compact_mask(request.maze.mask_png)};
  }
  schedule.settings = StoredSettings(settings);

  const bool same_amount = order.settings.empty() && !order.copies && order.printer.empty() &&
                           order.add_children.empty();
  check_amount(printer, request.amount(), schedule.copies, order.yes || same_amount);
  try_out_run(spool, caller, schedule, printer, order.yes || same_amount);
  return schedule;
}

/// A level, an age or a seed says nothing about what sort of maze is wanted.
bool names_a_sort_of_maze(const Settings& settings) {
  return std::ranges::any_of(spec::maze_options(), [&](const OptionInfo& option) {
    return settings.contains(option.name) && option.name != "level" && option.name != "age" &&
           option.name != "grade" && option.name != "seed";
  });
}

Time end_of_pause(const ScheduleRow& schedule, const std::string& until, Time now) {
  const Zone zone(schedule.timing().timezone);
  const std::optional<Date> day = parse_date(trim(until));
  if (!day || LocalDay(*day) <= zone.day(now)) {
    throw Explained({"pause-date"},
                    UsageError("a pause cannot last until " + in_quotes(until),
                               "give the day on which it prints again, such as " +
                                   format_date(Date(zone.day(now) + std::chrono::days(14)))));
  }
  return zone.instant(LocalDay(*day));
}

void check_cooldown(Spool& spool, const ScheduleRow& schedule) {
  const auto last =
      spool.with_lock([&](Locked& locked) { return last_run_by_hand(locked.db(), schedule.name); });
  const std::chrono::seconds cooldown = schedule.timing().cooldown;
  const Time now = spool.clock.now();
  if (last && *last <= now && now < *last + cooldown) {
    const auto left = std::chrono::ceil<std::chrono::minutes>(*last + cooldown - now);
    throw Explained({"cooldown", {{"minutes", std::to_string(left.count())}}},
                    http::Failure(http::kTooMany,
                                  fmt::format("{} has only just run", schedule.name),
                                  fmt::format("it can run again in {} min", left.count())));
  }
}

void refuse_namesake(Database& db, const std::string& name) {
  if (find_schedule(db, name)) {
    throw Explained({"schedule-exists", {{"name", name}}},
                    Refusal(fmt::format("there is a schedule {} already", name),
                            fmt::format("choose another name, or use 'mazespool schedule edit {}'",
                                        shell_word(name))));
  }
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
  const auto levels_of = [](const ScheduleRow& schedule) {
    std::map<std::string, int> levels;
    try {
      const spec::JobRequest request = schedule.request();
      for (const spec::Child& child : request.readers()) {
        levels[child.name] = renderers::base_level(request, child);
      }
    } catch (const DamagedRecord&) {
      // The edit is what mends it.
      levels.clear();
    }
    return levels;
  };
  const std::map<std::string, int> old_levels = levels_of(before);
  for (const auto& [child, level] : levels_of(after)) {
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

api::Schedule show_schedule(Spool& spool, const Caller& caller, const std::string& name) {
  Locked locked = spool.lock();
  return view_of(locked, caller, own_schedule(locked, caller, name));
}

api::Schedule add_schedule(Spool& spool, const Caller& caller, const api::ScheduleOrder& order) {
  check_schedule_name(order.name);
  if (!order.timing.contains("at")) {
    throw UsageError("a schedule needs a time", "add one such as --at 19:00");
  }
  ScheduleRow fresh{.name = order.name,
                    .owner = caller.user,
                    .since = spool.clock.now(),
                    .seed = std::random_device()() % (maze::kShortSeeds / 2),
                    .locale = spec::language_of_locale(order.locale)};
  if (!names_a_sort_of_maze(order.settings)) {
    fresh.settings = StoredSettings(Settings{{"surprise", {"true"}}});
  }
  std::vector<std::string> notes;
  const ScheduleRow schedule = revised(spool, caller, fresh, order, notes);
  Locked locked = spool.lock();
  refuse_namesake(locked.db(), schedule.name);
  if (all_schedules(locked.db()).size() >= kMostSchedules) {
    throw Refusal(fmt::format("there are {} schedules, which is the limit", kMostSchedules));
  }
  check_there_is_room(locked.db(), schedule);
  locked.db().growing_transaction([&] { save(locked.db(), schedule); });
  api::Schedule added = publish_change(locked, caller, schedule, "added");
  added.changes = std::move(notes);
  return added;
}

api::Schedule edit_schedule(Spool& spool, const Caller& caller, const api::ScheduleOrder& order) {
  const ScheduleRow before = read_own_schedule(spool, caller, order.name);
  std::vector<std::string> notes;
  ScheduleRow schedule = revised(spool, caller, before, order, notes);
  std::vector<std::string> changes = changes_between(before, schedule);
  const bool renamed = !order.new_name.empty() && order.new_name != before.name;
  if (renamed) {
    check_schedule_name(order.new_name);
    changes.push_back(fmt::format("Changed the name to {}.", order.new_name));
  }
  if (changes.empty()) {
    changes.emplace_back("Nothing was changed.");
  }
  changes.insert(changes.end(), notes.begin(), notes.end());
  Locked locked = spool.lock();
  if (find_schedule(locked.db(), order.name) != before) {
    throw ScheduleChanged();
  }
  check_there_is_room(locked.db(), schedule);
  locked.db().growing_transaction([&] {
    revise_levels(locked.db(), before, schedule);
    save(locked.db(), schedule);
    if (renamed) {
      refuse_namesake(locked.db(), order.new_name);
      rename_schedule(locked.db(), before.name, order.new_name);
      schedule.name = order.new_name;
    }
  });
  api::Schedule edited = publish_change(locked, caller, schedule, "changed");
  edited.changes = std::move(changes);
  return edited;
}

void remove_schedule(Spool& spool, const Caller& caller, const std::string& name) {
  Locked locked = spool.lock();
  own_schedule(locked, caller, name);
  locked.db().transaction([&] { delete_schedule(locked.db(), name); });
  log(LogLevel::info, fmt::format("schedule {}: removed", name));
  locked.setup_changed();
}

api::Schedule change_schedule(Spool& spool, const Caller& caller, const std::string& name,
                              api::ScheduleAction action, const api::PauseOrder& order) {
  Locked locked = spool.lock();
  ScheduleRow schedule = own_schedule(locked, caller, name);
  const Time now = spool.clock.now();
  if (schedule.paused || schedule.paused_until > now) {
    schedule.since = now;
  }
  const bool pausing = action == api::ScheduleAction::pause;
  schedule.paused = pausing && order.until.empty();
  // A pause that has run out still says that nothing is to be made up.
  schedule.paused_until = pausing && !schedule.paused ? end_of_pause(schedule, order.until, now)
                                                      : std::min(schedule.paused_until, now);
  locked.db().transaction([&] { save(locked.db(), schedule); });
  return publish_change(locked, caller, schedule, api::kScheduleActions[action]);
}

api::Job run_schedule_now(Spool& spool, const Caller& caller, const std::string& name) {
  const ScheduleRow schedule = read_own_schedule(spool, caller, name);
  check_cooldown(spool, schedule);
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
