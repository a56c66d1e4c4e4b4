#pragma once

#include "daemon/store/database.hpp"

#include <sys/types.h>

namespace mazespool::daemon {

using api::JobId;
using api::JobState;

struct JobRow {
  JobId id = 0;
  std::string printer;
  JobState state = JobState::queued;
  /// Its place in the printer's queue.
  std::int64_t turn = 0;
  uid_t owner = 0;
  std::string title;
  std::string schedule;
  /// Separated by blanks.
  std::string codes;
  int copies = 1;
  /// Pieces of paper in all. Differs from `sheets` for a PDF, which is one sheet.
  int pages = 0;
  /// How many are to be sent: the stored ones, round and round.
  int sheets = 0;
  int sheets_per_copy = 0;
  int sheets_done = 0;
  /// The estimate for a whole plot; 0 for other jobs.
  int seconds = 0;
  /// What it takes to print, in words.
  std::string estimate;
  /// A sheet went out without the printer's word that it is on paper.
  bool unconfirmed = false;
  std::string reason;
  std::string output;
  /// Its number at another spooler, for as long as something remains to be done there.
  int remote_job = 0;
  bool remote_sent = false;
  Time created;
  Time queued;
  Time ended;
  /// Its place in the history; 0 until it ends.
  std::int64_t ending = 0;

  auto members() {
    return std::tie(id, printer, state, turn, owner, title, schedule, codes, copies, pages, sheets,
                    sheets_per_copy, sheets_done, seconds, estimate, unconfirmed, reason, output,
                    remote_job, remote_sent, created, queued, ended, ending);
  }
};

void save(Database& db, const JobRow& job);
std::optional<JobRow> find_job(Database& db, JobId id);
std::optional<JobRow> latest_job(Database& db, std::optional<uid_t> owner);

/// The first `limit` that have not ended and, with `history`, the last `limit` that have; by id.
std::vector<JobRow> list_jobs(Database& db, bool history, int limit);

/// The job whose turn it is: queued, printing or interrupted.
std::optional<JobRow> first_in_queue(Database& db, const std::string& printer);
/// Puts the job at the end of its printer's queue, without saving it.
void enqueue(Database& db, JobRow& job, Time now);

std::vector<JobRow> queued_before(Database& db, Time time);
std::optional<Time> longest_queued(Database& db);
std::vector<JobRow> waiting_jobs_of_schedule(Database& db, const std::string& schedule);
/// One that has ended here, and is still to be cancelled at another spooler.
std::optional<JobRow> abandoned_remote_job(Database& db, const std::string& printer);

/// Saves a job that has just ended, and deletes and returns those that it pushes out of the
/// history.
std::vector<JobRow> move_to_history(Database& db, JobRow& job);

/// What a job was made from: its content without the sheets.
void save_source(Database& db, const api::JobContent& source);
api::JobContent load_source(Database& db, JobId id);

void save_sheet(Database& db, JobId id, int number, const spec::Sheet& sheet);
/// Empty if the job has left the history.
std::optional<spec::Sheet> load_sheet(Database& db, JobId id, int number);
void delete_sheets(Database& db, JobId id);
/// Those of jobs that were never accepted.
void delete_stray_sheets(Database& db);

} // namespace mazespool::daemon
