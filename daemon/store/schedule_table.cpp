#include "daemon/store/schedule_table.hpp"

#include <fmt/core.h>

namespace mazespool::daemon {
namespace {

constexpr std::string_view kColumns =
    "name, printer, owner, timing, settings, copies, paused, since, seed";

/// On day ?2, with a level every ?3 days. SQLite divides by zero to NULL.
constexpr std::string_view kLevelsUp =
    "levels_gained + coalesce(max(?2 - counting_from, 0) / ?3, 0)";

std::int64_t number_of(LocalDay day) {
  return day.time_since_epoch().count();
}

} // namespace

void save(Database& db, const ScheduleRow& schedule) {
  db.save("schedules", kColumns, schedule);
}

std::optional<ScheduleRow> find_schedule(Database& db, const std::string& name) {
  auto found =
      db.load<ScheduleRow>(fmt::format("SELECT {} FROM schedules WHERE name = ?", kColumns), name);
  return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

std::vector<ScheduleRow> all_schedules(Database& db) {
  return db.load<ScheduleRow>(fmt::format("SELECT {} FROM schedules ORDER BY name", kColumns));
}

void delete_schedule(Database& db, const std::string& name) {
  db.run("DELETE FROM schedules WHERE name = ?", name);
  // Another schedule may get the name.
  db.run("UPDATE jobs SET schedule = '' WHERE schedule = ?", name);
}

void add_run(Database& db, const RunRow& run) {
  db.run("INSERT INTO runs (schedule, due, by_hand, outcome, job, reason) "
         "VALUES (?, ?, ?, ?, ?, ?)",
         run.schedule, run.due, run.by_hand, run.outcome, run.job, run.reason);
}

std::optional<RunRow> last_run(Database& db, const std::string& schedule) {
  auto found = db.load<RunRow>("SELECT schedule, due, by_hand, outcome, job, reason FROM runs "
                               "WHERE schedule = ? ORDER BY rowid DESC LIMIT 1",
                               schedule);
  return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

std::optional<Time> last_due(Database& db, const std::string& schedule, Time time) {
  return db.value<Time>("SELECT due FROM runs WHERE schedule = ? AND NOT by_hand AND due <= ? "
                        "ORDER BY due DESC LIMIT 1",
                        schedule, time);
}

void forget_missed_after(Database& db, Time time) {
  db.run("DELETE FROM runs WHERE due > ? AND outcome = ?", time, std::string(kMissed));
}

void record_outcome(Database& db, const std::string& schedule, api::JobId job,
                    api::JobState outcome, const std::string& reason) {
  db.run("UPDATE runs SET outcome = ?, reason = ? WHERE schedule = ? AND job = ?", outcome, reason,
         schedule, job);
}

std::map<std::string, renderers::ChildRecord>
child_records(Database& db, const ScheduleRow& schedule, LocalDay day) {
  const api::Timing timing = schedule.timing();
  std::map<std::string, renderers::ChildRecord> records;
  std::string name;
  Rows children = db.query(
      fmt::format("SELECT name, previous, {} FROM children WHERE schedule = ?1", kLevelsUp),
      schedule.name, number_of(day), timing.level_up.count());
  for (renderers::ChildRecord record; children.next(name, record.previous, record.levels_up);) {
    if (!timing.yesterday) {
      record.previous.clear();
    }
    records[name] = record;
  }
  Rows seen = db.query("SELECT name, fingerprint FROM seen WHERE schedule = ?", schedule.name);
  for (std::uint64_t fingerprint = 0; seen.next(name, fingerprint);) {
    records[name].seen.insert(fingerprint);
  }
  return records;
}

void record_given(Database& db, const std::string& schedule,
                  const std::vector<spec::MazeRecord>& mazes, LocalDay day) {
  for (const spec::MazeRecord& maze : mazes) {
    db.run("INSERT OR IGNORE INTO children (schedule, name, previous, levels_gained, "
           "counting_from) VALUES (?, ?, '', 0, ?)",
           schedule, maze.name, number_of(day));
    db.run("INSERT OR IGNORE INTO seen (schedule, name, fingerprint) VALUES (?, ?, ?)", schedule,
           maze.name, maze.fingerprint);
  }
}

void record_printed(Database& db, const std::string& schedule,
                    const std::vector<spec::MazeRecord>& mazes) {
  for (const spec::MazeRecord& maze : mazes) {
    db.run("UPDATE children SET previous = ? WHERE schedule = ? AND name = ?", maze.recipe,
           schedule, maze.name);
  }
}

void bank_levels(Database& db, const ScheduleRow& schedule, LocalDay day) {
  db.run(fmt::format("UPDATE children SET levels_gained = {}, counting_from = ?2 "
                     "WHERE schedule = ?1",
                     kLevelsUp),
         schedule.name, number_of(day), schedule.timing().level_up.count());
}

} // namespace mazespool::daemon
