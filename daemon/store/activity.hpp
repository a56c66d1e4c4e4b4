#pragma once

#include "daemon/api/types.hpp"
#include "drivers/port.hpp"

#include <atomic>
#include <memory>

namespace mazespool::daemon {

/// What passes to and from a printer's worker while it sends, without the lock.
struct WorkerSignals {
  /// The job in the worker's hands is no longer to be printed.
  std::atomic<bool> job_withdrawn = false;
  /// The worker is to leave the device, which is no longer this printer's.
  std::atomic<bool> release_device = false;
  std::atomic<bool> paused = false;

  /// How much of the job has gone out, from 0 to 1, and how much more goes each second.
  std::atomic<float> progress = 0;
  std::atomic<float> pace = 0;
};

/// What is going on at one printer. Unlike the rest of the spool, it need not outlast the daemon.
struct Activity {
  bool has_worker = false;
  /// The job in the worker's hands; 0 if none, or if it has been withdrawn.
  api::JobId job = 0;
  /// A sheet is on its way, or the end of a cancelled one.
  bool in_sheet = false;

  drivers::Condition condition = drivers::Condition::ready;
  bool paper_low = false;
  /// Why the device cannot be used, or why the spool cannot be written.
  std::string fault;
  /// What was wrong when the device was last tried. Unlike the above, it outlasts the worker.
  std::optional<drivers::Condition> last_trouble;

  std::shared_ptr<WorkerSignals> signals = std::make_shared<WorkerSignals>();

  [[nodiscard]] bool stuck() const {
    return condition != drivers::Condition::ready || !fault.empty();
  }
};

} // namespace mazespool::daemon
