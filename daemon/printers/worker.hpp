#pragma once

#include "daemon/queue/job_changes.hpp"

namespace mazespool::daemon {

/// A worker's dealings with the spool, from when its printer gets work until there is none.
/// While a sheet is sent it takes the lock only to record the sheet, or a change of the device's
/// condition. Calls that record something keep trying on a full disk, and throw Aborted if the
/// daemon stops meanwhile.
class PrinterWorker final : public drivers::SendObserver {
public:
  PrinterWorker(Spool& its_spool, std::string printer, std::shared_ptr<WorkerSignals> signals);

  /// The printer as it now is, if it has work. Otherwise the worker's time is over.
  std::optional<PrinterRow> resume();

  /// Takes the next job in hand, if the printer may go on as it is.
  std::optional<JobRow> take_job();
  /// Its next sheet, which is what the calls of SendObserver are then about. Throws Aborted or
  /// DamagedRecord.
  const spec::Sheet& take_sheet();

  /// Waits for at most `time`, and returns whether another job has come.
  bool await_job(drivers::Duration time);

  /// The sheet is over, in whichever way.
  void end_sheet(const drivers::SheetResult& result);
  /// The port is closed after trouble. Returns the job to the queue.
  void break_off(const std::string& cause);
  void note_in_step();
  /// The bytes that should bring the device back in step have ended the connection.
  void note_failed_resync(const std::string& cause);

  /// Records news of the job in hand.
  void record(const JobEvent& event);
  /// The same for its end, after which the printer counts as well again.
  void conclude(const event::Concluded& outcome);
  /// Stores how far a job has got at another spooler, and nothing else of it.
  void note_remote(const JobRow& job);

  /// Whether there has been trouble since the last sheet that went through.
  [[nodiscard]] bool in_trouble() const { return !trouble_.empty(); }
  [[nodiscard]] bool job_withdrawn() const { return signals_->job_withdrawn; }
  /// Whether a document that is on its way must be given up. A pause lets it finish.
  [[nodiscard]] bool must_break_off() const {
    return job_withdrawn() || signals_->release_device || spool.stopping();
  }
  void report_fault(drivers::Condition condition, const std::string& fault);
  void report_progress(double progress);
  /// Returns early if the job in hand is withdrawn or the printer is changed.
  void rest(Milliseconds time);

  drivers::StopRequest stop_request() override;
  void on_status(drivers::Condition condition, bool paper_low) override;
  void on_begin() override;
  void on_sent(std::size_t bytes) override;
  void on_resync_cut() override;

  Spool& spool;
  /// What has been learned about the device; stored with each sheet.
  drivers::StatusCapabilities capabilities;
  /// Unless the device confirms it, the sheet in hand does not end sooner than this.
  drivers::Duration least_sheet_time{};

private:
  using Steady = std::chrono::steady_clock;

  struct Status {
    drivers::Condition condition = drivers::Condition::ready;
    bool paper_low = false;
    std::string fault;

    bool operator==(const Status&) const = default;
  };

  [[nodiscard]] std::optional<PrinterRow> printer_with_work(Locked& locked) const;
  void persist(Locked& locked, const std::function<void()>& changes);
  JobRow apply(Locked& locked, const JobEvent& event) const;
  void record_for_next_job(const JobEvent& event);
  void store_capabilities(Locked& locked);
  void set_in_sheet(Locked& locked, bool in_sheet);
  void publish(Locked& locked, Status status);
  [[nodiscard]] double part_by_time() const;
  void await_least_sheet_time();
  void note_trouble(const std::string& trouble);

  std::shared_ptr<WorkerSignals> signals_;
  PrinterRow printer_;
  JobRow job_;
  spec::Sheet sheet_;
  bool had_job_ = false;
  bool in_sheet_ = false;
  /// Of the sheet in hand.
  std::size_t sent_ = 0;
  std::string last_break_ = "the daemon stopped in the middle of a sheet";
  int failed_resyncs_ = 0;
  /// As last published.
  std::optional<Status> status_;
  std::string trouble_;
  std::optional<Steady::time_point> stopping_since_;
  Steady::time_point sheet_begun_;
  Steady::time_point last_sent_;
  Steady::time_point last_shown_;
  double seconds_sending_ = 0;
  double progress_made_ = 0;
};

} // namespace mazespool::daemon
