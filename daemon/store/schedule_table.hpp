#pragma once

#include "base/zone.hpp"
#include "daemon/api/timing.hpp"
#include "daemon/store/database.hpp"
#include "renderers/spec/request.hpp"

#include <sys/types.h>

namespace mazespool::daemon {

struct ScheduleRow {
  std::string name;
  std::string printer;
  uid_t owner = 0;
  /// Of timing_options().
  StoredSettings timing_settings;
  StoredSettings settings;
  int copies = 1;
  bool paused = false;
  /// Nothing is due before this: when it was added, given other times, or resumed.
  Time since;
  /// For the next run, so that its preview shows what it will print.
  std::uint64_t seed = 0;
  /// Nor is anything due before this, the end of a pause that ends by itself.
  Time paused_until;
  /// Of whoever added it.
  std::string locale;
  /// Its names may stand for anyone's saved children, and not only its owner's.
  bool by_manager = false;

  bool operator==(const ScheduleRow&) const = default;

  auto members() {
    return std::tie(name, printer, owner, timing_settings, settings, copies, paused, since, seed,
                    paused_until, locale, by_manager);
  }

  [[nodiscard]] Time not_before() const {
    return std::max(since, paused_until - Time::duration(1));
  }

  /// Both throw DamagedRecord.
  [[nodiscard]] api::Timing timing() const;
  [[nodiscard]] spec::JobRequest request() const;
};

struct RunRow {
  std::string schedule;
  Time due;
  bool by_hand = false;
  /// How its job ended, kMissed, or empty while the job waits.
  std::string outcome;
  api::JobId job = 0;
  std::string reason;

  auto members() { return std::tie(schedule, due, by_hand, outcome, job, reason); }
};

inline constexpr const char* kMissed = "missed";

void save(Database& db, const ScheduleRow& schedule);
std::optional<ScheduleRow> find_schedule(Database& db, const std::string& name);
std::vector<ScheduleRow> all_schedules(Database& db);
/// Of the options of all schedules but this one.
std::size_t bytes_of_other_schedules(Database& db, const std::string& name);
/// Within a transaction. Its runs, records and jobs follow.
void rename_schedule(Database& db, const std::string& name, const std::string& new_name);
void delete_schedule(Database& db, const std::string& name);

/// Only the latest runs are kept. Throws if a run that was not by hand has that due time already.
void add_run(Database& db, const RunRow& run);
std::optional<RunRow> last_run(Database& db, const std::string& schedule);
std::optional<Time> last_run_by_hand(Database& db, const std::string& schedule);
/// The latest due time up to `time` that has been dealt with.
std::optional<Time> last_due(Database& db, const std::string& schedule, Time time);
/// A clock that was ahead has recorded them, and they are still to come.
void forget_missed_after(Database& db, Time time);
void record_outcome(Database& db, const std::string& schedule, api::JobId job,
                    api::JobState outcome, const std::string& reason);

} // namespace mazespool::daemon
