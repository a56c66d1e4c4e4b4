#include "daemon/store/history.hpp"

#include "daemon/store/sheet_table.hpp"

#include <unistd.h>

namespace mazespool::daemon {
namespace {

namespace fs = std::filesystem;

constexpr int kMostJobs = 1000;
constexpr std::int64_t kMostBytes = 4 << 20;
/// Jobs with less are bounded well enough by their count, and cost no time here.
constexpr std::int64_t kLeastCounted = 2 << 10;

bool is_own_pdf(const std::string& output, const fs::path& previews) {
  return !output.empty() && fs::path(output).parent_path() == previews;
}

void unlink_after_commit(Database& db, const std::string& file) {
  db.after_commit([file] { ::unlink(file.c_str()); });
}

void forget_content(Database& db, const JobRow& job, const fs::path& previews) {
  db.run("DELETE FROM plans WHERE job = ?", job.id);
  delete_sheets(db, job.id);
  if (is_own_pdf(job.output, previews)) {
    db.run("UPDATE jobs SET output = '' WHERE id = ?", job.id);
    unlink_after_commit(db, job.output);
  }
}

/// Their plans go with them.
void forget_up_to(Database& db, std::int64_t history_position, const fs::path& previews) {
  struct Old {
    JobId id = 0;
    std::string output;

    auto members() { return std::tie(id, output); }
  };
  for (const Old& old :
       db.load<Old>("SELECT id, output FROM jobs WHERE history_position BETWEEN 1 AND ?",
                    history_position)) {
    db.run("DELETE FROM jobs WHERE id = ?", old.id);
    delete_sheets(db, old.id);
    if (is_own_pdf(old.output, previews)) {
      unlink_after_commit(db, old.output);
    }
  }
}

std::int64_t trim_content(Database& db, const JobRow& job, const fs::path& previews) {
  std::int64_t bytes =
      db.value<std::int64_t>("SELECT length(plan) FROM plans WHERE job = ?", job.id).value_or(0);
  if (bytes > 0) {
    delete_sheets(db, job.id);
  } else {
    bytes = static_cast<std::int64_t>(stored_bytes(db, job.id));
  }
  if (std::error_code absent; is_own_pdf(job.output, previews) && fs::exists(job.output, absent)) {
    bytes += static_cast<std::int64_t>(fs::file_size(job.output, absent));
  }
  return bytes;
}

void keep_within_bytes(Database& db, const JobRow& latest, const fs::path& previews) {
  // Someone may be waiting to open what the latest job made.
  const JobId spared = latest.state == JobState::done ? latest.id : 0;
  while (*db.value<std::int64_t>(
             "SELECT total(kept_bytes) FROM plans WHERE kept_bytes > 0 AND job != ?", spared) >
         kMostBytes) {
    // One that is too large by itself goes before all that it would push out.
    const JobId next = *db.value<JobId>("SELECT job FROM plans WHERE kept_bytes > 0 AND job != ? "
                                        "ORDER BY kept_bytes > ? DESC, job LIMIT 1",
                                        spared, kMostBytes);
    forget_content(db, find_job(db, next).value_or(JobRow{next}), previews);
  }
}

} // namespace

void move_to_history(Database& db, JobRow& job, const fs::path& previews) {
  job.history_position = *db.value<std::int64_t>("SELECT max(history_position) FROM jobs") + 1;
  save(db, job);
  forget_up_to(db, job.history_position - kMostJobs, previews);
  if (const std::int64_t bytes = trim_content(db, job, previews); bytes >= kLeastCounted) {
    db.run("UPDATE plans SET kept_bytes = ? WHERE job = ?", bytes, job.id);
    keep_within_bytes(db, job, previews);
  }
}

} // namespace mazespool::daemon
