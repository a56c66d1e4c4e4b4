#include "daemon/store/job_table.hpp"

#include "renderers/spec/limits.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace mazespool::daemon {
namespace {

constexpr std::string_view kColumns =
    "id, printer, state, queue_position, owner, title, schedule, codes, copies, pages, sheets, "
    "sheets_per_copy, sheets_done, seconds, estimate, unconfirmed, reason, output, remote_job, "
    "remote_sent, remote_identity, extra_pieces, created, queued, ended, history_position, "
    "reason_code, subject, children";

/// Word for word the condition of the index, or SQLite would not use it.
constexpr std::string_view kInQueue = "state IN ('queued', 'printing', 'interrupted')";

/// A waiting job whose state is lost counts as held, so that a person can release or cancel it.
/// Its numbers are kept within what can be divided by.
void make_sense_of(JobRow& job) {
  if (api::has_ended(job.state) && job.history_position == 0) {
    job.state = JobState::held;
    job.reason = "its record in the spool was damaged; release it or cancel it";
  }
  job.copies = std::max(job.copies, 1);
  job.sheets_per_copy = std::max(job.sheets_per_copy, 1);
  job.sheets = std::clamp(job.sheets, 1, spec::kMostSheets);
  job.sheets_done = std::clamp(job.sheets_done, 0, job.sheets);
}

template <class... Arguments>
std::vector<JobRow> select(Database& db, std::string_view which, const Arguments&... arguments) {
  std::vector<JobRow> jobs =
      db.load<JobRow>(fmt::format("SELECT {} FROM jobs WHERE {}", kColumns, which), arguments...);
  std::ranges::for_each(jobs, make_sense_of);
  return jobs;
}

std::optional<JobRow> first(std::vector<JobRow> jobs) {
  return jobs.empty() ? std::nullopt : std::optional(std::move(jobs.front()));
}

} // namespace

void save(Database& db, const JobRow& job) {
  db.save("jobs", kColumns, job);
}

std::optional<JobRow> find_job(Database& db, JobId id) {
  return first(select(db, "id = ?", id));
}

std::optional<JobRow> latest_job(Database& db, std::optional<uid_t> owner) {
  return first(select(db, "? OR owner = ? ORDER BY id DESC LIMIT 1", !owner, owner.value_or(0)));
}

std::optional<JobRow> latest_job_for(Database& db, uid_t owner, const std::string& child) {
  // Within JSON text a quote is escaped, so only a sheet's name looks like this.
  return first(
      select(db,
             "owner = ? AND EXISTS (SELECT * FROM plans WHERE job = jobs.id AND "
             "instr(lower(plan), lower('\"name\":' || json_quote(?)))) ORDER BY id DESC LIMIT 1",
             owner, child));
}

std::vector<JobRow> list_jobs(Database& db, bool history, int limit) {
  std::vector<JobRow> jobs = select(db, "history_position = 0 ORDER BY id LIMIT ?", limit);
  if (history) {
    std::ranges::move(
        select(db, "history_position > 0 ORDER BY history_position DESC LIMIT ?", limit),
        std::back_inserter(jobs));
    std::ranges::sort(jobs, {}, &JobRow::id);
  }
  return jobs;
}

std::optional<JobRow> first_in_queue(Database& db, const std::string& printer) {
  return first(select(
      db, fmt::format("printer = ? AND {} ORDER BY queue_position LIMIT 1", kInQueue), printer));
}

std::int64_t end_of_queue(Database& db, const std::string& printer) {
  const auto sql =
      fmt::format("SELECT max(queue_position) FROM jobs WHERE printer = ? AND {}", kInQueue);
  return *db.value<std::int64_t>(sql, printer) + 1;
}

std::vector<JobRow> queued_before(Database& db, Time time) {
  return select(db, "history_position = 0 AND state = 'queued' AND queued <= ?", time);
}

std::optional<Time> longest_queued(Database& db) {
  return db.value<Time>("SELECT queued FROM jobs WHERE history_position = 0 AND state = 'queued' "
                        "ORDER BY queued LIMIT 1");
}

std::vector<JobRow> waiting_jobs_of_schedule(Database& db, const std::string& schedule) {
  return select(db, "history_position = 0 AND schedule = ?", schedule);
}

std::optional<JobRow> abandoned_remote_job(Database& db, const std::string& printer) {
  return first(
      select(db, "printer = ? AND remote_job != 0 AND history_position != 0 LIMIT 1", printer));
}

} // namespace mazespool::daemon
