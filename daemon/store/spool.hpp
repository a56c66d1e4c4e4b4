#pragma once

#include "base/descriptor.hpp"
#include "daemon/store/activity.hpp"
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

class Spool;

/// What tells a jump of the clock from time that has passed.
struct WaitingTimes {
  /// The clock less the uptime, when that was last looked at.
  std::optional<Time> boot;
  /// For jobs that have joined a queue, or ended a sheet, since this daemon started.
  std::map<JobId, std::chrono::seconds> uptime_when_queued;
};

/// The spool's one lock, held, and the only way to what it guards. It is never held while drawing,
/// or while waiting for a device or a client. A function that takes a Locked needs the lock; one
/// that takes a Spool takes the lock itself.
class Locked {
public:
  Locked(const Locked&) = delete;
  Locked& operator=(const Locked&) = delete;

  // Not from a temporary, whose lock would be gone before the reference.
  [[nodiscard]] Database& db() &;
  [[nodiscard]] Activity& activity(const std::string& printer) &;
  [[nodiscard]] WaitingTimes& waiting_times() &;

  [[nodiscard]] const Spool& spool() const { return spool_; }
  [[nodiscard]] bool has_workers() const;
  JobId new_job_id();

  /// Tells those who wait that something has changed and, if one is named, that this printer may
  /// have work.
  void changed(const std::string& printer = {});
  /// After a change of printers, children or schedules: also updates the mark that clients find the
  /// spool by.
  void setup_changed();
  [[nodiscard]] std::int64_t revision() const;

  /// Lets the lock go and waits for changes: until `done`, until `patience` is over, or until the
  /// daemon stops.
  void wait(Milliseconds patience, const std::function<bool()>& done);

  /// Each is called with the lock held, and may be empty.
  void on_work(std::function<void(Locked&, const std::string& printer)> start_worker);
  void on_setup_changed(std::function<void()> wake_timekeeper);

private:
  friend class Spool;
  explicit Locked(Spool& spool);

  Spool& spool_;
  std::unique_lock<std::mutex> lock_;
};

/// Everything that the daemon's threads share.
class Spool {
public:
  /// Opens or makes the spool. Throws SpoolTaken or Refusal.
  Spool(const std::filesystem::path& state_directory, const WallClock& wall_clock);

  [[nodiscard]] Locked lock() { return Locked(*this); }

  /// Holds the lock for one look, and returns a copy of what `look` finds.
  template <class Look>
  auto with_lock(Look look) {
    Locked locked = lock();
    return look(locked);
  }

  /// Returns once all that has been stored is on the disk. Throws CannotStore.
  void sync() const { db_.sync(); }

  /// After much was deleted: shrinks the file, taking the lock for a little at a time.
  void give_space_back();
  /// For a caller who waits. While the disk has plenty, that is left to the printers' workers.
  void make_room_for_next_job();

  void stop();
  [[nodiscard]] bool stopping() const { return stopping_; }

  /// Tells those who wait that a worker's progress has moved on.
  void note_progress();

  /// Where the built-in printer puts its PDFs. They are deleted as their jobs leave the history.
  [[nodiscard]] std::filesystem::path previews() const { return directory / "previews"; }

  const std::filesystem::path directory;
  const WallClock& clock;

private:
  friend class Locked;

  Descriptor claim_;
  std::atomic<bool> stopping_ = false;
  std::atomic<unsigned> progress_notes_ = 0;
  std::condition_variable changes_;

  std::mutex mutex_;
  Database db_;
  /// By printer.
  std::map<std::string, Activity> activity_;
  WaitingTimes waiting_times_;
  std::int64_t revision_;
  JobId last_job_ = 0;
  std::function<void(Locked&, const std::string&)> on_work_;
  std::function<void()> on_setup_changed_;
};

} // namespace mazespool::daemon
