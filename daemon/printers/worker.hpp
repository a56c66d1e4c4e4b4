#pragma once

#include "daemon/store/spool.hpp"
#include "drivers/sheet_sender.hpp"

namespace mazespool::daemon {

/// A worker's dealings with the spool, from when its printer gets work until there is none.
/// Every call takes the lock itself. Those that record something keep trying on a full disk, and
/// throw Aborted if the daemon stops meanwhile.
class PrinterWorker final : public drivers::SendObserver {
public:
  /// The lock is held.
  PrinterWorker(Spool& its_spool, const std::string& printer);

  /// The printer as it now is, if it has work. Otherwise the worker is over.
  std::optional<PrinterRow> resume();

  /// Takes the job whose turn it is in hand, if the printer may go on as it is.
  std::optional<JobRow> take_job();
  /// Its next sheet, which is what the calls of SendObserver are then about. Throws Aborted.
  const spec::Sheet& take_sheet();

  /// The sheet is over, in whichever way, and the device is in step.
  void end_sheet(drivers::Delivery delivery);
  /// The port is closed after trouble. Returns the job to the queue.
  void break_off(const std::string& cause);
  void note_in_step();

  /// Changes the job with that id, if the spool still has it.
  void update_job(JobId id, const std::function<void(JobRow&)>& change);
  /// Ends the job, unless it has ended already.
  void conclude(JobId id, JobState state, const std::string& reason,
                const std::function<void(JobRow&)>& change = {});

  /// Whether there has been trouble since the last sheet that went through.
  [[nodiscard]] bool in_trouble() const { return !trouble_.empty(); }
  void report_fault(drivers::Condition condition, const std::string& fault);
  void report_progress(double progress);
  /// Returns early if the job in hand is taken away or the printer is changed.
  void rest(Milliseconds time);

  drivers::StopRequest stop_request() override;
  void on_status(drivers::Condition condition, bool paper_low) override;
  void on_begin() override;
  void on_sent(std::size_t bytes) override;

  Spool& spool;
  /// What has been learned about the device; stored with each sheet.
  drivers::StatusCapabilities capabilities;

private:
  [[nodiscard]] std::optional<PrinterRow> printer_with_work() const;
  void record(Spool::Lock& lock, const std::function<void()>& changes);
  void update_printer(const std::function<void(PrinterRow&)>& change);
  void note_trouble(const std::string& trouble);

  Activity& activity_;
  PrinterRow printer_;
  JobRow job_;
  spec::Sheet sheet_;
  bool had_job_ = false;
  bool sheet_touched_ = false;
  int breaks_ = 0;
  std::string trouble_;
  Spool::Steady::time_point last_sent_;
  Spool::Steady::time_point last_shown_;
  double seconds_sending_ = 0;
  double progress_made_ = 0;
};

} // namespace mazespool::daemon
