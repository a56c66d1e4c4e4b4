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

/// What travels between a client and the daemon; docs/api.md says what each field means.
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
  bool system = false;
  bool under_systemd = false;
  std::string user;
  bool may_manage = false;
  std::string timezone;
};

struct JobOrder {
  std::string printer;
  Settings settings;
  int copies = 1;
  bool hold = false;
  bool yes = false;
  std::string locale;
  std::string child;
  int sheet = 0;
};

struct Job {
  JobId id = 0;
  std::string printer;
  JobState state = JobState::queued;
  bool confirmed = false;
  std::string reason;
  std::string reason_code;
  std::string owner;
  bool hidden = false;
  std::string title;
  std::string subject;
  std::vector<std::string> children;
  std::string schedule;
  std::vector<std::string> codes;
  int copies = 1;
  int sheets = 0;
  int sheets_done = 0;
  int percent = 0;
  std::optional<int> seconds_left;
  std::string estimate;
  std::string output;
  std::string created;
  std::string ended;
};

struct JobContent {
  JobId id = 0;
  std::string printer;
  std::string model;
  Settings overrides;
  Settings settings;
  std::string plan;
  std::string date;
  std::map<std::string, std::string> previous;
  std::map<std::string, int> levels_up;
  std::vector<spec::MazeRecord> mazes;
  int sheet_count = 0;
  std::vector<Binary> sheets;
};

struct PreviewOrder {
  std::string printer;
  Settings settings;
  std::vector<std::string> answer_to;
  spec::PageFormat format = spec::PageFormat::png;
  int sheet = 1;
  std::string locale;
  std::vector<std::string> recent_themes;
};

struct Preview {
  Settings settings;
  std::string title;
  int sheets = 0;
  std::vector<spec::MazeRecord> mazes;
  std::optional<int> seconds;
  Binary picture;
};

struct PrinterOrder {
  std::string name;
  std::string model;
  std::string device;
  Settings overrides;
};

struct Printer {
  std::string name;
  std::string model;
  std::string language;
  std::string device;
  Settings overrides;
  bool is_default = false;
  PrinterState state = PrinterState::idle;
  std::string message;
  bool paper_low = false;
  int jobs = 0;
  std::optional<PrinterState> last_trouble;
  std::vector<std::string> abilities;
  std::string reason_code;
};

/// What a new spool has, so that the first maze needs no setting up.
inline Printer built_in_printer() {
  return {.name = "preview", .model = "tm-t88v", .is_default = true};
}

struct FoundDevice {
  std::string device;
  std::string description;
  std::string model;
  std::string problem;
  std::string printer;
};

struct ScheduleOrder {
  std::string name;
  std::string printer;
  Settings timing;
  Settings settings;
  std::optional<int> copies;
  bool yes = false;
  std::string locale;
  std::vector<std::string> add_children;
  std::vector<std::string> remove_children;
  std::vector<std::string> unset;
  std::string new_name;
};

struct PauseOrder {
  std::string until;
};

struct ChildLevel {
  std::string name;
  int level = 0;
  bool own = false;
};

struct ScheduleRun {
  std::string due;
  std::string outcome;
  std::optional<JobId> job;
  std::string reason;
};

struct Schedule {
  std::string name;
  std::string printer;
  std::string owner;
  std::string at;
  std::string days;
  std::string timezone;
  int level_up_days = 0;
  bool yesterday = true;
  Settings settings;
  std::vector<std::string> children;
  int copies = 1;
  bool paused = false;
  std::string paused_until;
  std::string next;
  std::optional<ScheduleRun> last;
  std::string problem;
  int cooldown_seconds = 0;
  std::string language;
  std::vector<ChildLevel> levels;
  std::vector<std::string> changes;
};

struct ChildOrder {
  std::string name;
  Settings settings;
  std::string new_name;
};

struct Child {
  std::string name;
  std::string owner;
  std::string born;
  int age = 0;
  bool birthday = false;
  int level = 0;
  std::string language;
  std::vector<std::string> themes;
  std::vector<std::string> schedules;
  std::vector<std::string> other_schedules;
  std::string paused_until;
};

struct Choices {
  std::vector<OptionInfo> maze;
  std::vector<OptionInfo> sheet;
  std::vector<OptionInfo> timing;
  std::vector<OptionInfo> child;
};

struct OffersOrder {
  std::string printer;
  Settings settings;
  std::string locale;
};

struct Offer {
  std::string option;
  std::string value;
  std::vector<std::string> replaces;
};

struct ThemeOffer {
  std::string name;
  std::string start;
  std::string goal;
  std::string task;
};

struct Offers {
  std::vector<Offer> mazes;
  std::vector<ThemeOffer> themes;
  std::vector<std::string> unfit;
};

struct WebAccess {
  std::vector<std::string> links;
  std::string token;
};

struct Revision {
  std::int64_t revision = 0;
};

struct Problem {
  std::string error;
  std::string hint;
  std::string code;
  std::map<std::string, std::string> values;
};

} // namespace mazespool::api
