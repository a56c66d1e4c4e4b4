#include "daemon/store/job_table.hpp"

#include "daemon/api/json.hpp"

#include <boost/endian/conversion.hpp>
#include <fmt/core.h>

#include <algorithm>

namespace mazespool::daemon {
namespace {

constexpr int kHistory = 1000;

constexpr std::string_view kColumns =
    "id, printer, state, turn, owner, title, schedule, codes, copies, pages, sheets, "
    "sheets_per_copy, sheets_done, seconds, estimate, unconfirmed, reason, output, remote_job, "
    "remote_sent, created, queued, ended, ending";

/// Word for word the condition of the index, or SQLite would not use it.
constexpr std::string_view kInQueue = "state IN ('queued', 'printing', 'interrupted')";

template <class... Arguments>
std::vector<JobRow> select(Database& db, std::string_view which, const Arguments&... arguments) {
  return db.load<JobRow>(fmt::format("SELECT {} FROM jobs WHERE {}", kColumns, which),
                         arguments...);
}

std::optional<JobRow> first(std::vector<JobRow> jobs) {
  return jobs.empty() ? std::nullopt : std::optional(std::move(jobs.front()));
}

api::Binary pack(const std::vector<std::uint32_t>& offsets) {
  std::string bytes(4 * offsets.size(), '\0');
  for (std::size_t i = 0; i < offsets.size(); ++i) {
    boost::endian::store_little_u32(reinterpret_cast<unsigned char*>(&bytes[4 * i]), offsets[i]);
  }
  return {std::move(bytes)};
}

std::vector<std::uint32_t> unpack(const std::string& bytes) {
  std::vector<std::uint32_t> offsets(bytes.size() / 4);
  for (std::size_t i = 0; i < offsets.size(); ++i) {
    offsets[i] =
        boost::endian::load_little_u32(reinterpret_cast<const unsigned char*>(&bytes[4 * i]));
  }
  return offsets;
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

std::vector<JobRow> list_jobs(Database& db, bool history, int limit) {
  std::vector<JobRow> jobs = select(db, "ending = 0 ORDER BY id LIMIT ?", limit);
  if (history) {
    std::ranges::move(select(db, "ending > 0 ORDER BY ending DESC LIMIT ?", limit),
                      std::back_inserter(jobs));
    std::ranges::sort(jobs, {}, &JobRow::id);
  }
  return jobs;
}

std::optional<JobRow> first_in_queue(Database& db, const std::string& printer) {
  return first(
      select(db, fmt::format("printer = ? AND {} ORDER BY turn LIMIT 1", kInQueue), printer));
}

void enqueue(Database& db, JobRow& job, Time now) {
  const auto sql = fmt::format("SELECT max(turn) FROM jobs WHERE printer = ? AND {}", kInQueue);
  job.turn = *db.value<std::int64_t>(sql, job.printer) + 1;
  job.state = JobState::queued;
  job.queued = now;
  job.reason.clear();
}

std::vector<JobRow> queued_before(Database& db, Time time) {
  return select(db, "ending = 0 AND state = 'queued' AND queued <= ?", time);
}

std::optional<Time> longest_queued(Database& db) {
  return db.value<Time>(
      "SELECT queued FROM jobs WHERE ending = 0 AND state = 'queued' ORDER BY queued LIMIT 1");
}

std::vector<JobRow> waiting_jobs_of_schedule(Database& db, const std::string& schedule) {
  return select(db, "ending = 0 AND schedule = ?", schedule);
}

std::optional<JobRow> abandoned_remote_job(Database& db, const std::string& printer) {
  return first(select(db, "printer = ? AND remote_job != 0 AND ending != 0 LIMIT 1", printer));
}

std::vector<JobRow> move_to_history(Database& db, JobRow& job) {
  job.ending = *db.value<std::int64_t>("SELECT max(ending) FROM jobs") + 1;
  save(db, job);
  std::vector<JobRow> old = select(db, "ending BETWEEN 1 AND ?", job.ending - kHistory);
  for (const JobRow& forgotten : old) {
    db.run("DELETE FROM jobs WHERE id = ?", forgotten.id);
    delete_sheets(db, forgotten.id);
  }
  return old;
}

void save_source(Database& db, const api::JobContent& source) {
  db.run("INSERT INTO sources (job, json) VALUES (?, ?)", source.id, api::to_json(source));
}

api::JobContent load_source(Database& db, JobId id) {
  return api::from_json<api::JobContent>(
      db.value<std::string>("SELECT json FROM sources WHERE job = ?", id).value());
}

void save_sheet(Database& db, JobId id, int number, const spec::Sheet& sheet) {
  db.run("INSERT INTO sheets (job, number, printed_end, boundaries, abort, resync, bytes) "
         "VALUES (?, ?, ?, ?, ?, ?, ?)",
         id, number, sheet.printed_end, pack(sheet.boundaries), api::Binary{sheet.abort},
         api::Binary{sheet.resync}, api::Binary{sheet.bytes});
}

std::optional<spec::Sheet> load_sheet(Database& db, JobId id, int number) {
  spec::Sheet sheet;
  std::string boundaries;
  Rows rows = db.query("SELECT printed_end, boundaries, abort, resync, bytes FROM sheets "
                       "WHERE job = ? AND number = ?",
                       id, number);
  if (!rows.next(sheet.printed_end, boundaries, sheet.abort, sheet.resync, sheet.bytes)) {
    return std::nullopt;
  }
  sheet.boundaries = unpack(boundaries);
  return sheet;
}

void delete_sheets(Database& db, JobId id) {
  db.run("DELETE FROM sheets WHERE job = ?", id);
}

void delete_stray_sheets(Database& db) {
  db.run("DELETE FROM sheets WHERE job NOT IN (SELECT id FROM jobs)");
}

} // namespace mazespool::daemon
