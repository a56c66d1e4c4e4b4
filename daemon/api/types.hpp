#pragma once

#include "base/names.hpp"
#include "base/option.hpp"
#include "base/refusal.hpp"
#include "renderers/spec/sheet.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

/// What travels between a client and the daemon; docs/api.md gives the calls.
/// Times are ISO 8601 with the offset, and an empty string is a value that is absent.
namespace mazespool::api {

using JobId = std::int64_t;

/// Thrown for a job of many sheets. Ask the user, and send the order again with `yes`.
class NeedsConfirmation : public Refusal {
public:
  using Refusal::Refusal;
};

/// Bytes that are not text; base64 in JSON.
struct Binary {
  std::string bytes;

  bool operator==(const Binary&) const = default;
};

enum class JobState { held, queued, printing, interrupted, done, cancelled, expired, failed };
inline constexpr Names<JobState, 8> kJobStates{
    {"held", "queued", "printing", "interrupted", "done", "cancelled", "expired", "failed"}};

constexpr bool has_ended(JobState state) {
  return state >= JobState::done;
}

constexpr bool is_to_be_printed(JobState state) {
  return state == JobState::queued || state == JobState::printing;
}

enum class PrinterState {
  idle,
  printing,
  paused,
  offline,
  paper_out,
  cover_open,
  load_paper,
  error
};
inline constexpr Names<PrinterState, 8> kPrinterStates{
    {"idle", "printing", "paused", "offline", "paper-out", "cover-open", "load-paper", "error"}};

struct About {
  std::string version;
  /// Whether this is the machine's shared spool, and not a user's own.
  bool system = false;
  /// Whether systemd started the daemon.
  bool under_systemd = false;
  /// The caller's name.
  std::string user;
  /// Whether the caller may manage printers and other people's jobs.
  bool may_manage = false;
  std::string timezone;
};

struct JobOrder {
  /// Empty for the default printer.
  std::string printer;
  Settings settings;
  int copies = 1;
  bool hold = false;
  /// Answers NeedsConfirmation.
  bool yes = false;
  /// Such as "de-AT" or "de_AT.UTF-8": the sheets' language if neither settings nor child give one.
  std::string locale;
  /// For a reprint: only this child's sheets, or only this piece of paper, from 1.
  std::string child;
  int sheet = 0;
};

struct Job {
  JobId id = 0;
  std::string printer;
  JobState state = JobState::queued;
  /// The printer itself said that every sheet is on paper.
  bool confirmed = false;
  /// Why it ended as it did, or why it is stuck and what to do. Empty when all is well.
  std::string reason;
  std::string owner;
  /// Another person's job: `title`, `schedule`, `codes` and `output` are left empty.
  bool hidden = false;
  std::string title;
  std::string schedule;
  /// The codes of its first ten mazes that have one.
  std::vector<std::string> codes;
  int copies = 1;
  /// Pieces of paper, all copies counted.
  int sheets = 0;
  int sheets_done = 0;
  int percent = 0;
  /// Printing time still to come, where it can be told.
  std::optional<int> seconds_left;
  /// What all its copies take, in words: plot time and ink, or paper and time on the wire.
  std::string estimate;
  /// The file that a `file:` or `preview:` printer made of it; see readable_output().
  std::string output;
  std::string created;
  std::string ended;
};

/// All that a job puts on paper, and what it was made from.
struct JobContent {
  /// 0 for a schedule's next sheets.
  JobId id = 0;
  std::string printer;
  std::string model;
  Settings overrides;
  /// They print these very mazes again. Empty for raw bytes and test pages.
  Settings settings;
  /// What `mazespool` of the same release draws the pages from. Not for other programs to read.
  std::string plan;
  /// The date on the sheets, as 2027-01-31.
  std::string date;
  /// By child: the recipe of the maze whose answer is on the child's first sheet.
  std::map<std::string, std::string> previous;
  /// By child: how many levels a schedule has added.
  std::map<std::string, int> levels_up;
  std::vector<spec::MazeRecord> mazes;
  /// How many sheets one copy has; an office printer's document is one.
  int sheet_count = 0;
  /// The device's bytes for each, or for those that were asked for.
  std::vector<Binary> sheets;
};

struct PreviewOrder {
  std::string printer;
  Settings settings;
  /// Maze codes to show solved, instead of `settings`.
  std::vector<std::string> answer_to;
  spec::PageFormat format = spec::PageFormat::png;
  /// Which sheet a PNG or SVG shows, from 1. A PDF has them all.
  int sheet = 1;
  /// As in a JobOrder.
  std::string locale;
};

struct Preview {
  /// As a JobOrder's settings, they print exactly what is shown.
  Settings settings;
  std::string title;
  int sheets = 0;
  std::vector<spec::MazeRecord> mazes;
  /// How long the device would take, where it can be told, if all sheets are like the one shown.
  std::optional<int> seconds;
  Binary picture;
};

/// In a change, what is empty stays as it is.
struct PrinterOrder {
  std::string name;
  std::string model;
  std::string device;
  /// Of model_options().
  Settings overrides;
};

struct Printer {
  std::string name;
  std::string model;
  /// escpos, casio or pdf.
  std::string language;
  std::string device;
  Settings overrides;
  bool is_default = false;
  PrinterState state = PrinterState::idle;
  /// A sentence on what is wrong and what to do. Empty when all is well.
  std::string message;
  bool paper_low = false;
  /// Jobs that have not ended.
  int jobs = 0;
};

/// What a new spool has, so that the first maze needs no setting up.
inline Printer built_in_printer() {
  return {.name = "preview", .model = "tm-t88v", .is_default = true};
}

struct FoundDevice {
  /// The address for `printer add --device`.
  std::string device;
  std::string description;
  /// A guess; empty if the device does not say what it is.
  std::string model;
  /// What keeps the daemon from using it, and the cure.
  std::string problem;
  /// The printer that already has this address.
  std::string printer;
};

/// In a change, what is empty stays as it is, and both kinds of settings are laid over the old.
struct ScheduleOrder {
  std::string name;
  /// A new schedule without one gets the default printer, and keeps it.
  std::string printer;
  /// Of timing_options().
  Settings timing;
  Settings settings;
  std::optional<int> copies;
  bool yes = false;
  /// As in a JobOrder. A new schedule keeps it.
  std::string locale;
  /// Each as --for takes it. A child who is there already is replaced.
  std::vector<std::string> add_children;
  std::vector<std::string> remove_children;
  /// Options, of either kind, that go back to their defaults.
  std::vector<std::string> unset;
};

struct PauseOrder {
  /// The day on which it prints again, as 2027-08-16; empty to wait for a resume.
  std::string until;
};

/// What a schedule's next run gives one child.
struct ChildLevel {
  /// Empty if the schedule names no child.
  std::string name;
  /// 0 if the maze is not chosen by level.
  int level = 0;
  /// Whether it is a saved child's own level, which `harder` and `easier` change.
  bool own = false;
};

struct ScheduleRun {
  std::string due;
  /// The job's state, or "missed" or "failed" if there was no job.
  std::string outcome;
  std::optional<JobId> job;
  std::string reason;
};

struct Schedule {
  std::string name;
  std::string printer;
  std::string owner;
  /// Such as "19:00" and "mon-fri".
  std::string at;
  std::string days;
  std::string timezone;
  /// 0 if the level stays.
  int level_up_days = 0;
  bool yesterday = true;
  Settings settings;
  /// Such as "Mia:5", whether from --for or --for-file.
  std::vector<std::string> children;
  int copies = 1;
  bool paused = false;
  /// The day on which a pause ends by itself, if it does.
  std::string paused_until;
  /// Empty while paused without an end.
  std::string next;
  std::optional<ScheduleRun> last;
  /// Why its record cannot be used, and what to do. Empty when all is well.
  std::string problem;
  /// How soon after one run by hand another may follow.
  int cooldown_seconds = 0;
  /// The language of the sheets, where a child has none of their own.
  std::string language;
  std::vector<ChildLevel> levels;
  /// In the reply to an edit: a sentence for each change, and for each that would have no effect.
  std::vector<std::string> changes;
};

/// In a change, what is not named stays as it is.
struct ChildOrder {
  std::string name;
  /// Of child_options().
  Settings settings;
};

struct Child {
  std::string name;
  std::string owner;
  /// As 2021-03-14; empty if only an age was given.
  std::string born;
  int age = 0;
  /// Whether it is today.
  bool birthday = false;
  int level = 0;
  /// Empty for the job's.
  std::string language;
  std::vector<std::string> themes;
  /// The schedules that print at this level, and those that name the child but set another.
  std::vector<std::string> schedules;
  std::vector<std::string> other_schedules;
};

struct Choices {
  std::vector<OptionInfo> maze;
  std::vector<OptionInfo> sheet;
  std::vector<OptionInfo> timing;
  std::vector<OptionInfo> child;
};

struct WebAccess {
  /// Addresses of the page, each with the token; the likeliest to work from a phone comes first.
  std::vector<std::string> links;
  std::string token;
};

struct Revision {
  std::int64_t revision = 0;
};

/// The body of every reply that is not a success.
struct Problem {
  std::string error;
  std::string hint;
};

} // namespace mazespool::api
