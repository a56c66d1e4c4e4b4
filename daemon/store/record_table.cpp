#include "daemon/store/record_table.hpp"

#include "base/log.hpp"
#include "base/text.hpp"
#include "maze/code.hpp"
#include "maze/puzzle.hpp"
#include "renderers/built_mazes.hpp"
#include "renderers/choice/surprise.hpp"
#include "renderers/choice/theme_choice.hpp"

#include <fmt/format.h>

namespace mazespool::daemon {
namespace {

using std::chrono::days;
using RecordId = std::int64_t;

/// How many mazes are remembered: years of nights for a family, and terms for a class.
constexpr int kSeenByEachChild = 2000;
constexpr int kSeenInEachSchedule = 10'000;

constexpr const char* kOfChild = "SELECT id FROM records WHERE child = ?";
constexpr const char* kInSchedule = "SELECT id FROM records WHERE schedule = ? AND name = ?";

RecordId record_of(Database& db, const ChildRow& child) {
  db.run("INSERT OR IGNORE INTO records (child) VALUES (?)", child.id);
  return *db.value<RecordId>(kOfChild, child.id);
}

RecordId record_in(Database& db, const std::string& schedule, const std::string& name) {
  db.run("INSERT OR IGNORE INTO records (schedule, name) VALUES (?, ?)", schedule, name);
  return *db.value<RecordId>(kInSchedule, schedule, name);
}

/// The one that holds the child's mazes. It is made if there is none.
RecordId maze_record(Database& db, const ScheduleRow& schedule, const std::string& name) {
  const std::optional<ChildRow> saved = find_child(db, name, family_of(schedule));
  return saved ? record_of(db, *saved) : record_in(db, schedule.name, name);
}

std::optional<RecordId> find_maze_record(Database& db, const ScheduleRow& schedule,
                                         const std::string& name) {
  const std::optional<ChildRow> saved = find_child(db, name, family_of(schedule));
  return saved ? db.value<RecordId>(kOfChild, saved->id)
               : db.value<RecordId>(kInSchedule, schedule.name, name);
}

std::vector<std::string> recent_themes(Database& db, RecordId record) {
  const std::string themes =
      *db.value<std::string>("SELECT recent_themes FROM records WHERE id = ?", record);
  const std::vector<std::string_view> each = split(themes, ' ');
  return {each.begin(), each.end()};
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

/// Returns how many levels that completes.
int add_practice(Database& db, RecordId record, const api::Timing& timing, LocalDay day) {
  int practised = 0;
  int last_printed = 0;
  db.query("SELECT days_practised, last_printed FROM records WHERE id = ?", record)
      .next(practised, last_printed);
  const days total = days(practised) + practice_in(timing, day, LocalDay(days(last_printed)));
  db.run("UPDATE records SET days_practised = ?, last_printed = ? WHERE id = ?",
         (total % timing.level_up).count(), day.time_since_epoch().count(), record);
  return static_cast<int>(total / timing.level_up);
}

void level_up(Database& db, const ScheduleRow& schedule, const spec::Child& child, Date day) {
  const api::Timing timing = schedule.timing();
  if (child.profile.level > 0) {
    ChildRow saved = find_child(db, child.name, family_of(schedule)).value();
    saved.set_level(
        child.profile.level + add_practice(db, record_of(db, saved), timing, LocalDay(day)), day);
    save(db, saved);
    return;
  }
  const RecordId record = record_in(db, schedule.name, child.name);
  db.run("UPDATE records SET levels_gained = min(levels_gained + ?, ?) WHERE id = ?",
         add_practice(db, record, timing, LocalDay(day)), spec::kTopLevel, record);
}

renderers::ChildRecord read_record(Database& db, RecordId id, bool yesterday) {
  renderers::ChildRecord record{.recent_themes = recent_themes(db, id)};
  std::string previous;
  db.query("SELECT previous, last_form FROM records WHERE id = ?", id)
      .next(previous, record.last_form);
  if (yesterday) {
    record.previous = recipe_if_sound(previous);
  }
  Rows seen = db.query("SELECT fingerprint, given FROM seen_mazes WHERE record = ?", id);
  std::uint64_t fingerprint = 0;
  for (std::int64_t given = 0; seen.next(fingerprint, given);) {
    record.seen.emplace(fingerprint, given);
  }
  return record;
}

void note_given(Database& db, RecordId record, std::span<const spec::SheetPlan> sheets,
                std::span<const std::uint64_t> fingerprints, int kept) {
  std::int64_t given =
      *db.value<std::int64_t>("SELECT max(given) FROM seen_mazes WHERE record = ?", record);
  for (const std::uint64_t fingerprint : fingerprints) {
    db.run("INSERT OR REPLACE INTO seen_mazes (record, fingerprint, given) VALUES (?, ?, ?)",
           record, fingerprint, ++given);
  }
  db.run("DELETE FROM seen_mazes WHERE record = ? AND given <= ?", record, given - kept);

  std::vector<std::string> themes = recent_themes(db, record);
  std::ranges::transform(sheets, std::back_inserter(themes), &spec::SheetPlan::theme);
  const auto latest = std::span(themes).last(std::min(themes.size(), renderers::kThemesRemembered));
  db.run("UPDATE records SET recent_themes = ?, last_form = ? WHERE id = ?",
         fmt::format("{}", fmt::join(latest, " ")), renderers::form_of(sheets.back().recipe),
         record);
}

} // namespace

Family family_of(const ScheduleRow& schedule) {
  return {schedule.owner, schedule.by_manager};
}

spec::JobRequest request_on(Database& db, const ScheduleRow& schedule, Date day) {
  spec::JobRequest request = schedule.request();
  use_records(db, request, family_of(schedule), day);
  return request;
}

int levels_gained(Database& db, const ScheduleRow& schedule, const spec::Child& child) {
  if (child.profile.level > 0) {
    return 0;
  }
  const auto gained =
      db.value<int>("SELECT levels_gained FROM records WHERE schedule = ? AND name = ?",
                    schedule.name, child.name);
  return std::clamp(gained.value_or(0), 0, spec::kTopLevel);
}

std::map<std::string, renderers::ChildRecord>
child_records(Database& db, const ScheduleRow& schedule, const spec::JobRequest& request) {
  const bool yesterday = schedule.timing().yesterday;
  std::map<std::string, renderers::ChildRecord> records;
  for (const spec::Child& child : request.readers()) {
    if (const std::optional<RecordId> id = find_maze_record(db, schedule, child.name)) {
      records[child.name] = read_record(db, *id, yesterday);
    }
    records[child.name].levels_up = levels_gained(db, schedule, child);
  }
  return records;
}

std::vector<std::uint64_t> fingerprints_of(const spec::JobPlan& plan) {
  std::vector<std::uint64_t> fingerprints(plan.sheets.size());
  std::ranges::transform(plan.sheets, fingerprints.begin(), [](const spec::SheetPlan& sheet) {
    return fingerprint(renderers::built(sheet.recipe));
  });
  return fingerprints;
}

void record_given(Database& db, const ScheduleRow& schedule, const spec::JobPlan& plan,
                  const std::vector<std::uint64_t>& fingerprints) {
  const spec::Amount amount = plan.amount();
  const int kept =
      std::min(kSeenByEachChild, kSeenInEachSchedule / static_cast<int>(amount.children));
  const auto each = static_cast<std::size_t>(amount.mazes_each);
  for (std::size_t first = 0; first < plan.sheets.size(); first += each) {
    note_given(db, maze_record(db, schedule, plan.sheets[first].name),
               std::span(plan.sheets).subspan(first, each),
               std::span(fingerprints).subspan(first, each), kept);
  }
}

void record_printed(Database& db, const ScheduleRow& schedule, const spec::JobPlan& plan) {
  for (const spec::SheetPlan& sheet : plan.sheets) {
    db.run("UPDATE records SET previous = ? WHERE id = ?", full_code(sheet.recipe),
           maze_record(db, schedule, sheet.name));
  }
  if (schedule.timing().level_up == days(0)) {
    return;
  }
  for (const spec::Child& child : request_on(db, schedule, plan.date).readers()) {
    if (std::ranges::find(plan.sheets, child.name, &spec::SheetPlan::name) != plan.sheets.end()) {
      level_up(db, schedule, child, plan.date);
    }
  }
}

void adopt_record(Database& db, const ChildRow& child, const std::string& schedule) {
  const auto old =
      db.value<RecordId>("SELECT id FROM records WHERE schedule = ? AND name = ? COLLATE NOCASE",
                         schedule, child.name);
  if (!old) {
    return;
  }
  const RecordId record = record_of(db, child);
  db.run("UPDATE OR REPLACE seen_mazes SET record = ? WHERE record = ?", record, *old);
  db.run("UPDATE records SET (previous, last_form, recent_themes) = "
         "(SELECT previous, last_form, recent_themes FROM records WHERE id = ?) "
         "WHERE id = ? AND previous = ''",
         *old, record);
  db.run("UPDATE records SET previous = '', last_form = '', recent_themes = '' WHERE id = ?", *old);
}

void reset_levels(Database& db, const std::string& schedule, const std::string& child) {
  db.run("UPDATE records SET levels_gained = 0, days_practised = 0 WHERE schedule = ? AND name = ?",
         schedule, child);
}

void restart_practice(Database& db, const std::string& schedule) {
  db.run("UPDATE records SET days_practised = 0 WHERE schedule = ?", schedule);
}

} // namespace mazespool::daemon
