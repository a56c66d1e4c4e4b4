#pragma once

#include "base/descriptor.hpp"
#include "daemon/store/job_table.hpp"
#include "daemon/store/printer_table.hpp"

#include <atomic>
#include <condition_variable>
#include <mutex>

namespace mazespool::daemon {

/// Another daemon has this spool.
class SpoolTaken : public Refusal {
public:
  SpoolTaken(const std::filesystem::path& directory, pid_t process)
      : Refusal("another mazespoold is using the spool in " + directory.string(),
                "stop that one, or give this one another --state-dir"),
        holder(process) {}

  /// Not above 0 if it cannot be told.
  pid_t holder;
};

/// What is going on at one printer. Unlike the rest of the spool, it need not outlast the daemon.
struct Activity {
  bool has_worker = false;
  /// The job in the worker's hands; 0 if none, or if it has been taken from them.
  JobId job = 0;
  /// A sheet is on its way, or the end of a cancelled one.
  bool in_sheet = false;
  /// The worker is to leave the device, which is no longer this printer's.
  bool release_device = false;
  /// How much of the job has gone out, from 0 to 1, and how much more goes each second.
  double progress = 0;
  double pace = 0;

  drivers::Condition condition = drivers::Condition::ready;
  bool paper_low = false;
  /// Why the device cannot be used, or why the spool cannot be written.
  std::string fault;

  [[nodiscard]] bool stuck() const {
    return condition != drivers::Condition::ready || !fault.empty();
  }
};

/// Everything that the daemon's threads share. All but `directory`, `clock`, new_job_id() and
/// stop() needs lock(), which is never held while drawing or while waiting for a device or client.
class Spool {
public:
  using Lock = std::unique_lock<std::mutex>;
  using Steady = std::chrono::steady_clock;

  /// Opens or makes the spool, and mends what a crash left. Throws SpoolTaken or Refusal.
  Spool(const std::filesystem::path& state_directory, const WallClock& wall_clock);

  [[nodiscard]] Lock lock() { return Lock(mutex_); }

  JobId new_job_id() { return ++last_job_; }

  /// Tells those who wait that something has changed and, if one is named, that this printer may
  /// have work.
  void changed(const std::string& printer = {});
  [[nodiscard]] std::int64_t revision() const { return revision_; }

  /// Waits for changes until `done`, until `patience` is over, or until the daemon stops.
  void wait(Lock& lock, Milliseconds patience, const std::function<bool()>& done);

  void stop();
  /// When stop() was called, if it was.
  [[nodiscard]] std::optional<Steady::time_point> stopped() const { return stopped_; }

  /// After a change of printers or schedules: updates the mark that clients find the spool by.
  void setup_changed();

  /// Where the built-in printer puts its PDFs. They are deleted as their jobs leave the history.
  [[nodiscard]] std::filesystem::path previews() const { return directory / "previews"; }

  const std::filesystem::path directory;
  const WallClock& clock;

private:
  Descriptor claim_;

public:
  Database db;
  /// By printer. Entries are never removed, so a worker may keep a reference.
  std::map<std::string, Activity> activity;
  /// Both are called with the lock held, and may be empty.
  std::function<void(const std::string&)> on_work;
  std::function<void()> on_setup_changed;

private:
  std::mutex mutex_;
  std::condition_variable changes_;
  std::int64_t revision_;
  std::atomic<JobId> last_job_;
  std::optional<Steady::time_point> stopped_;
};

inline constexpr const char* kBuiltInPrinter = "preview";

} // namespace mazespool::daemon
