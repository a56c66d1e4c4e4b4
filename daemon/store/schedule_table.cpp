#include "daemon/store/schedule_table.hpp"

#include "base/shell_word.hpp"

#include <fmt/core.h>

namespace mazespool::daemon {
namespace {

constexpr std::string_view kColumns =
    "name, printer, owner, timing, settings, copies, paused, since, seed, paused_until, "
    "locale, by_manager";

/// What was checked before it was stored can be refused now only if it is damaged.
template <class Read>
auto read_stored(const std::string& schedule, Read read) {
  try {
    return read();
  } catch (const Refusal& refusal) {
    throw DamagedRecord(
        fmt::format("schedule {} cannot be read: {}", schedule, refusal.what()),
        fmt::format("remove it with 'mazespool schedule remove {}', and add it again",
                    shell_word(schedule)));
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
  return read_stored(name, [this] {
    spec::JobRequest request = spec::parse_request(settings.read());
    request.locale = locale;
    return request;
  });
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

std::size_t bytes_of_other_schedules(Database& db, const std::string& name) {
  return *db.value<std::size_t>("SELECT total(length(settings)) FROM schedules WHERE name != ?",
                                name);
}

void rename_schedule(Database& db, const std::string& name, const std::string& new_name) {
  db.run("PRAGMA defer_foreign_keys = ON");
  db.run("UPDATE schedules SET name = ? WHERE name = ?", new_name, name);
  for (const char* table : {"runs", "records", "jobs"}) {
    db.run(fmt::format("UPDATE {} SET schedule = ? WHERE schedule = ?", table), new_name, name);
  }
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
  // Each sort has its own share, so that neither a button nor a clock that was far ahead pushes out
  // the runs that keep a time from running twice.
  constexpr int kKept = 60;
  db.run("DELETE FROM runs WHERE rowid IN (SELECT rowid FROM runs WHERE schedule = ?1 AND by_hand "
         "= ?2 "
         "AND (outcome = ?3) = ?4 ORDER BY rowid DESC LIMIT -1 OFFSET ?5)",
         run.schedule, run.by_hand, std::string(kMissed), run.outcome == kMissed, kKept);
}

std::optional<RunRow> last_run(Database& db, const std::string& schedule) {
  return db.load_one<RunRow>("SELECT schedule, due, by_hand, outcome, job, reason FROM runs "
                             "WHERE schedule = ? ORDER BY rowid DESC LIMIT 1",
                             schedule);
}

std::optional<Time> last_run_by_hand(Database& db, const std::string& schedule) {
  return db.value<Time>(
      "SELECT due FROM runs WHERE schedule = ? AND by_hand ORDER BY rowid DESC LIMIT 1", schedule);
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

} // namespace mazespool::daemon
