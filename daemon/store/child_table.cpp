#include "daemon/store/child_table.hpp"

#include "base/log.hpp"
#include "maze/code.hpp"
#include "maze/puzzle.hpp"

#include <set>

namespace mazespool::daemon {
namespace {

using std::chrono::days;

/// How many mazes are remembered: years of nights for a family, and terms for a class.
constexpr int kSeenByEachChild = 2000;
constexpr int kSeenInEachSchedule = 10'000;

/// A damaged code costs the child one answer, not the night's sheet.
std::optional<maze::Recipe> recipe_if_sound(const std::string& code) {
  try {
    return code.empty() ? std::nullopt : std::optional(maze::parse_code(code));
  } catch (const Refusal&) {
    log(LogLevel::warning, "a child's last maze is damaged in the spool; its answer is left out");
    return std::nullopt;
  }
}

/// How many days one night's sheets stand for. On a schedule for weekdays, Monday's stand for
/// three, so that two weeks of sheets are 14 days. They never stand for more than that, however
/// long the pause or the clock's jump since the last, nor for days that have been counted already.
days practice_in(const api::Timing& timing, LocalDay day, LocalDay last_printed) {
  days gap(1);
  while (gap < days(7) && !timing.days[std::chrono::weekday(day - gap).iso_encoding() - 1]) {
    ++gap;
  }
  return std::min(gap, std::chrono::abs(day - last_printed));
}

void record_practice(Database& db, const ScheduleRow& schedule, const std::string& child,
                     LocalDay day) {
  const api::Timing timing = schedule.timing();
  const auto last = db.value<int>(
      "SELECT last_printed FROM children WHERE schedule = ? AND name = ?", schedule.name, child);
  if (last && timing.level_up > days(0)) {
    db.run(
        "UPDATE children SET levels_gained = min(levels_gained + (days_practised + ?3) / ?4, ?5), "
        "days_practised = (days_practised + ?3) % ?4, last_printed = ?6 "
        "WHERE schedule = ?1 AND name = ?2",
        schedule.name, child, practice_in(timing, day, LocalDay(days(*last))).count(),
        timing.level_up.count(), spec::kTopLevel, day.time_since_epoch().count());
  }
}

} // namespace

std::map<std::string, renderers::ChildRecord> child_records(Database& db,
                                                            const ScheduleRow& schedule) {
  const bool yesterday = schedule.timing().yesterday;
  std::map<std::string, renderers::ChildRecord> records;
  std::string name;
  std::string previous;
  Rows children = db.query("SELECT name, previous, levels_gained FROM children WHERE schedule = ?",
                           schedule.name);
  for (int levels_up = 0; children.next(name, previous, levels_up);) {
    records[name] = {.previous = yesterday ? recipe_if_sound(previous) : std::nullopt,
                     .levels_up = std::clamp(levels_up, 0, spec::kTopLevel)};
  }
  Rows seen =
      db.query("SELECT name, fingerprint, given FROM seen WHERE schedule = ?", schedule.name);
  std::uint64_t fingerprint = 0;
  for (std::int64_t given = 0; seen.next(name, fingerprint, given);) {
    records[name].seen.emplace(fingerprint, given);
  }
  return records;
}

std::vector<GivenMaze> given_mazes(const spec::JobPlan& plan) {
  std::vector<GivenMaze> mazes;
  for (const spec::SheetPlan& sheet : plan.sheets) {
    mazes.push_back({sheet.name, fingerprint(build(sheet.recipe))});
  }
  return mazes;
}

void record_given(Database& db, const std::string& schedule, const std::vector<GivenMaze>& mazes) {
  std::int64_t given =
      *db.value<std::int64_t>("SELECT max(given) FROM seen WHERE schedule = ?", schedule);
  std::set<std::string> children;
  for (const auto& [child, fingerprint] : mazes) {
    children.insert(child);
    db.run("INSERT OR REPLACE INTO seen (schedule, name, fingerprint, given) VALUES (?, ?, ?, ?)",
           schedule, child, fingerprint, ++given);
  }
  for (const std::string& child : children) {
    db.run("INSERT OR IGNORE INTO children (schedule, name, previous, levels_gained, last_printed) "
           "VALUES (?, ?, '', 0, 0)",
           schedule, child);
  }
  const auto kept =
      std::min<std::int64_t>(kSeenByEachChild * std::ssize(children), kSeenInEachSchedule);
  db.run("DELETE FROM seen WHERE schedule = ? AND given <= ?", schedule, given - kept);
}

void record_printed(Database& db, const ScheduleRow& schedule, const spec::JobPlan& plan) {
  for (const spec::SheetPlan& sheet : plan.sheets) {
    db.run("UPDATE children SET previous = ? WHERE schedule = ? AND name = ?",
           full_code(sheet.recipe), schedule.name, sheet.name);
    record_practice(db, schedule, sheet.name, LocalDay(plan.date));
  }
}

void reset_levels(Database& db, const std::string& schedule, const std::string& child) {
  db.run(
      "UPDATE children SET levels_gained = 0, days_practised = 0 WHERE schedule = ? AND name = ?",
      schedule, child);
}

void restart_practice(Database& db, const std::string& schedule) {
  db.run("UPDATE children SET days_practised = 0 WHERE schedule = ?", schedule);
}

} // namespace mazespool::daemon
