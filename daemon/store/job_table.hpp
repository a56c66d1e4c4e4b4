#pragma once

#include "daemon/store/database.hpp"

#include <sys/types.h>

namespace mazespool::daemon {

using api::JobId;
using api::JobState;

/// For a job on its way to a spooler that numbers it only once it has the document.
inline constexpr int kUnnumbered = -1;

struct JobRow {
  JobId id = 0;
  std::string printer;
  /// Changed by next_state() alone.
  JobState state = JobState::queued;
  /// 0 while it has yet to join the end of its printer's queue.
  std::int64_t queue_position = 0;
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
  /// Its number at another spooler, for as long as something remains to be done there; or
  /// kUnnumbered.
  int remote_job = 0;
  /// That spooler has said that it has the whole document.
  bool remote_sent = false;
  /// As in drivers::RemoteJob.
  std::string remote_identity;
  /// Stubs, repeats and blank pieces that its next sheet has cost so far.
  int extra_pieces = 0;
  Time created;
  Time queued;
  Time ended;
  /// 0 until it ends.
  std::int64_t history_position = 0;
  /// These three are as in api::Job. The children are one to a line.
  std::string reason_code;
  std::string subject;
  std::string children;

  bool operator==(const JobRow&) const = default;

  auto members() {
    return std::tie(id, printer, state, queue_position, owner, title, schedule, codes, copies,
                    pages, sheets, sheets_per_copy, sheets_done, seconds, estimate, unconfirmed,
                    reason, output, remote_job, remote_sent, remote_identity, extra_pieces, created,
                    queued, ended, history_position, reason_code, subject, children);
  }
};

void save(Database& db, const JobRow& job);
std::optional<JobRow> find_job(Database& db, JobId id);
std::optional<JobRow> latest_job(Database& db, std::optional<uid_t> owner);
/// The latest whose plan has a sheet for that child, in any letter case.
std::optional<JobRow> latest_job_for(Database& db, uid_t owner, const std::string& child);

/// The first `limit` that have not ended and, with `history`, the last `limit` that have; by id.
std::vector<JobRow> list_jobs(Database& db, bool history, int limit);

/// The job whose turn it is: queued, printing or interrupted.
std::optional<JobRow> first_in_queue(Database& db, const std::string& printer);
std::int64_t end_of_queue(Database& db, const std::string& printer);

std::vector<JobRow> queued_before(Database& db, Time time);
std::optional<Time> longest_queued(Database& db);
std::vector<JobRow> waiting_jobs_of_schedule(Database& db, const std::string& schedule);
/// One that has ended here, and is still to be cancelled at another spooler.
std::optional<JobRow> abandoned_remote_job(Database& db, const std::string& printer);

} // namespace mazespool::daemon
