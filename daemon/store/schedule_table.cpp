#include "daemon/store/schedule_table.hpp"

#include "base/log.hpp"
#include "maze/code.hpp"
#include "maze/puzzle.hpp"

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

/// A damaged code costs the child one answer, not the night's sheet.
std::optional<maze::Recipe> recipe_if_sound(const std::string& code) {
  try {
    return code.empty() ? std::nullopt : std::optional(maze::parse_code(code));
  } catch (const Refusal&) {
    log(LogLevel::warning, "a child's last maze is damaged in the spool; its answer is left out");
    return std::nullopt;
  }
}

/// What was checked before it was stored can be refused now only if it is damaged.
template <class Read>
auto read_stored(const std::string& schedule, Read read) {
  try {
    return read();
  } catch (const Refusal& refusal) {
    throw DamagedRecord(
        fmt::format("schedule {} cannot be read: {}", schedule, refusal.what()),
        fmt::format("remove it with 'mazespool schedule remove {}', and add it again", schedule));
  }
}

} // namespace

api::Timing ScheduleRow::timing() const {
  return read_stored(name, [this] {
    api::Timing timing = api::parse_timing(timing_settings.read());
    std::ignore = Zone(timing.timezone);
    return timing;
  });
}

spec::JobRequest ScheduleRow::request() const {
  return read_stored(name, [this] { return spec::parse_request(settings.read()); });
}

void save(Database& db, const ScheduleRow& schedule) {
  db.save("schedules", kColumns, schedule);
}

std::optional<ScheduleRow> find_schedule(Database& db, const std::string& name) {
  return db.load_one<ScheduleRow>(fmt::format("SELECT {} FROM schedules WHERE name = ?", kColumns),
                                  name);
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
  return db.load_one<RunRow>("SELECT schedule, due, by_hand, outcome, job, reason FROM runs "
                             "WHERE schedule = ? ORDER BY rowid DESC LIMIT 1",
                             schedule);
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
  std::string previous;
  for (int levels_up = 0; children.next(name, previous, levels_up);) {
    records[name] = {.previous = timing.yesterday ? recipe_if_sound(previous) : std::nullopt,
                     .levels_up = std::clamp(levels_up, 0, spec::kTopLevel)};
  }
  Rows seen = db.query("SELECT name, fingerprint FROM seen WHERE schedule = ?", schedule.name);
  for (std::uint64_t fingerprint = 0; seen.next(name, fingerprint);) {
    records[name].seen.emplace(fingerprint, 0);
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

void record_given(Database& db, const std::string& schedule, const std::vector<GivenMaze>& mazes,
                  LocalDay day) {
  for (const auto& [child, fingerprint] : mazes) {
    db.run(
        "INSERT OR IGNORE INTO children (schedule, name, previous, levels_gained, counting_from) "
        "VALUES (?, ?, '', 0, ?)",
        schedule, child, number_of(day));
    db.run("INSERT OR IGNORE INTO seen (schedule, name, fingerprint) VALUES (?, ?, ?)", schedule,
           child, fingerprint);
  }
}

void record_printed(Database& db, const std::string& schedule, const spec::JobPlan& plan) {
  for (const spec::SheetPlan& sheet : plan.sheets) {
    db.run("UPDATE children SET previous = ? WHERE schedule = ? AND name = ?",
           full_code(sheet.recipe), schedule, sheet.name);
  }
}

void bank_levels(Database& db, const ScheduleRow& schedule, LocalDay day) {
  db.run(fmt::format("UPDATE children SET levels_gained = {}, counting_from = ?2 "
                     "WHERE schedule = ?1",
                     kLevelsUp),
         schedule.name, number_of(day), schedule.timing().level_up.count());
}

} // namespace mazespool::daemon
