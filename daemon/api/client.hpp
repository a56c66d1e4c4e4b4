#pragma once

#include "daemon/api/http.hpp"
#include "daemon/api/location.hpp"
#include "daemon/api/types.hpp"

#include <functional>
#include <string>
#include <vector>

namespace mazespool::api {

enum class JobAction { cancel, hold, release };
inline constexpr Names<JobAction, 3> kJobActions{{"cancel", "hold", "release"}};

enum class PrinterAction { make_default, pause, resume, loaded };
inline constexpr Names<PrinterAction, 4> kPrinterActions{{"default", "pause", "resume", "loaded"}};

enum class LevelChange { harder, easier };
inline constexpr Names<LevelChange, 2> kLevelChanges{{"harder", "easier"}};

enum class ScheduleAction { pause, resume };
inline constexpr Names<ScheduleAction, 2> kScheduleActions{{"pause", "resume"}};

/// Which sheets' bytes are wanted, from 1.
struct SheetRange {
  int first = 1;
  int count = INT32_MAX;
};

/// The daemon's calls. Each connects anew, so a client outlives a restart of the daemon.
/// They throw UsageError, NeedsConfirmation or Refusal.
class Client {
public:
  explicit Client(Location location) : location_(std::move(location)) {}

  [[nodiscard]] const Location& location() const { return location_; }

  /// If set, is told the steps done and the steps in all while a long job is rendered.
  std::function<void(int, int)> on_progress;

  [[nodiscard]] About about() const;

  /// Returns the spool's revision once it differs from `known`, or after 25 s. So start with 0,
  /// and read what you are watching after each return.
  [[nodiscard]] std::int64_t wait_for_change(std::int64_t known) const;

  /// Shows the job to `watch` each time that it may have changed, until it has ended or `watch`
  /// returns false. Rides out a restart of the daemon.
  Job follow(JobId id, const std::function<bool(const Job&)>& watch = {}) const;

  /// Returns once the job is durably stored.
  Job print(const JobOrder& order) const;
  /// The order's settings are not used.
  Job print_raw(const JobOrder& order, std::string bytes, std::string_view title) const;
  /// Without an id, the caller's latest job. The order's settings are not used.
  Job reprint(std::optional<JobId> id, const JobOrder& order = {}) const;
  [[nodiscard]] Job job(JobId id) const;
  /// Those that have not ended, or with `all` the history too; oldest first.
  [[nodiscard]] std::vector<Job> jobs(bool all = false) const;
  Job change_job(JobId id, JobAction action) const;
  /// Every job that the caller may cancel, on one printer or on all.
  std::vector<Job> cancel_all(std::string_view printer = {}) const;
  [[nodiscard]] JobContent job_content(JobId id, SheetRange range = {}) const;
  [[nodiscard]] std::string job_pdf(JobId id) const;
  [[nodiscard]] Preview preview(const PreviewOrder& order) const;

  [[nodiscard]] std::vector<Printer> printers() const;
  /// Without a name, the default printer.
  [[nodiscard]] Printer printer(std::string_view name = {}) const;
  /// Both make the directory of a `file:` or `preview:` device absolute.
  Printer add_printer(PrinterOrder order) const;
  Printer set_printer(PrinterOrder order) const;
  void remove_printer(std::string_view name) const;
  Printer change_printer(std::string_view name, PrinterAction action) const;
  Job print_test_page(std::string_view name) const;
  [[nodiscard]] std::vector<FoundDevice> discover() const;

  [[nodiscard]] std::vector<Schedule> schedules() const;
  [[nodiscard]] Schedule schedule(std::string_view name) const;
  Schedule add_schedule(const ScheduleOrder& order) const;
  Schedule edit_schedule(const ScheduleOrder& order) const;
  void remove_schedule(std::string_view name) const;
  Schedule change_schedule(std::string_view name, ScheduleAction action,
                           const PauseOrder& order = {}) const;
  Job run_schedule(std::string_view name) const;
  /// The very sheets that its next run will print.
  [[nodiscard]] JobContent next_sheets(std::string_view name, SheetRange range = {}) const;

  /// The caller's own come first.
  [[nodiscard]] std::vector<Child> children() const;
  Child add_child(const ChildOrder& order) const;
  Child set_child(const ChildOrder& order) const;
  Child change_level(std::string_view name, LevelChange change) const;
  void remove_child(std::string_view name) const;

  /// With `replace`, earlier links stop working.
  [[nodiscard]] WebAccess web_access(bool replace = false) const;

private:
  std::string call(std::string method, const std::string& path, std::string body = {}) const;

  Location location_;
};

/// The job's `output` if this user can read it; otherwise a copy, saved for the user.
std::string readable_output(const Client& client, const Job& job);

} // namespace mazespool::api
