#include "daemon/printers/deliveries.hpp"
#include "daemon/printers/remote_order.hpp"

#include <fmt/core.h>

namespace mazespool::daemon {
namespace {

using namespace std::chrono_literals;
using State = drivers::RemoteJob::State;
using Fate = drivers::DocumentError::Fate;

/// A job stops a moment before its printer says that it is the one in trouble.
constexpr auto kTimeToBlamePrinter = 2s;

event::Concluded outcome_of(const drivers::RemoteJob& remote) {
  const std::string why = remote.message.empty() ? "" : ": " + remote.message;
  switch (remote.state) {
  case State::completed:
    return {.confirmed = true, .remote_ended = true};
  case State::cancelled:
    return {.outcome = JobState::cancelled, .reason = "at the printer", .remote_ended = true};
  case State::aborted:
    return {.outcome = JobState::failed,
            .reason = "the printer gave it up" + why,
            .remote_ended = true};
  case State::stopped:
    return {JobState::failed, "the printer's queue stopped it" + why};
  case State::unknown:
  case State::awaiting_document:
  case State::active:
    break;
  }
  return {.reason = "the printer has forgotten it; check that it came out", .remote_ended = true};
}

bool is_under_way(State state) {
  return state == State::awaiting_document || state == State::active || state == State::stopped;
}

/// Hands jobs to another spooler, and follows each to its end.
///
/// A job's number there is stored before its document is sent, and the reply to the document after.
/// In between, the job is *in doubt*: it is sent again only if the other side shows that it lacks
/// the document.
class Handover {
public:
  Handover(PrinterWorker& worker, const PrinterRow& printer, const drivers::QueueAddress& address)
      : worker_(worker), printer_(printer), address_(address),
        queue_(address, [this] { return keep_waiting(); }) {}

  void withdraw_abandoned() {
    for (;;) {
      std::optional<JobRow> job = worker_.spool.with_lock(
          [&](Locked& locked) { return abandoned_remote_job(locked.db(), printer_.name); });
      if (!job) {
        return;
      }
      withdraw(*job);
    }
  }

  void deliver(JobRow job) {
    try {
      if (job.remote_job == 0) {
        hand_over(job);
      } else if (!job.remote_sent && !settle_doubt(job)) {
        return;
      }
      follow(job);
    } catch (const drivers::QueueRefusal& refusal) {
      in_document_ = false;
      worker_.conclude({JobState::failed, refusal.what()});
    }
  }

private:
  bool keep_waiting() {
    if (!in_document_) {
      return worker_.stop_request() == drivers::StopRequest::none;
    }
    ask_why_it_waits();
    return !worker_.must_break_off();
  }

  /// An inkjet without paper just stops reading, and tells why only on another connection.
  void ask_why_it_waits() {
    if (!takes_second_connection_) {
      return;
    }
    try {
      drivers::IppQueue second(address_, [seconds = 0]() mutable { return ++seconds < 3; });
      worker_.on_status(second.printer().condition, false);
    } catch (const drivers::DeviceError&) {
      takes_second_connection_ = false;
    }
  }

  void obey_stop_request() {
    if (worker_.stop_request() != drivers::StopRequest::none) {
      throw drivers::Aborted();
    }
  }

  drivers::RemoteJob look_up(JobRow& job) {
    if (job.remote_job == kUnnumbered) {
      job.remote_job = queue_.find(remote_name(job));
    }
    if (job.remote_job == 0) {
      return {};
    }
    drivers::RemoteJob remote = queue_.look_up(job.remote_job);
    if (job.remote_identity.empty() && !remote.identity.empty()) {
      job.remote_identity = remote.identity;
      worker_.note_remote(job);
    }
    // A printer that is switched off and on counts its jobs anew.
    const bool is_ours = remote.identity.empty() || remote.identity == job.remote_identity;
    return is_ours ? remote : drivers::RemoteJob();
  }

  void forget_remote(JobRow& job) {
    job.remote_job = 0;
    worker_.note_remote(job);
  }

  void withdraw(JobRow& job) {
    if (is_under_way(look_up(job).state)) {
      queue_.cancel(job.remote_job);
    }
    forget_remote(job);
  }

  /// Returns whether the job is there to be followed.
  bool settle_doubt(JobRow& job) {
    const State state = look_up(job).state;
    if (state == State::unknown) {
      forget_remote(job);
      worker_.record(event::SetAside{fmt::format(
          "the printer did not say whether it took the job; if nothing came out, run 'mazespool "
          "release {0}', and otherwise 'mazespool cancel {0}'",
          job.id)});
      return false;
    }
    if (state == State::awaiting_document || state == State::aborted) {
      withdraw(job);
      worker_.record(event::LinkBroken{.cause = "the printer did not get the whole document",
                                       .made_piece = true});
      return false;
    }
    worker_.note_remote(job);
    return true;
  }

  void hand_over(JobRow& job) {
    const drivers::RemoteOrder order = remote_order(worker_, job, printer_.facts(), queue_.offer());
    const std::optional<int> number = queue_.create_job(order);
    job.remote_job = number.value_or(kUnnumbered);
    job.remote_sent = false;
    job.remote_identity.clear();
    worker_.record(event::HandedOver{job.remote_job});
    if (number) {
      look_up(job);
      obey_stop_request();
    }
    try {
      in_document_ = true;
      job.remote_job = queue_.send_document(order, number);
      in_document_ = false;
    } catch (const drivers::DocumentError& error) {
      in_document_ = false;
      if (error.fate != Fate::in_doubt) {
        take_back(job, error);
      }
      throw;
    }
    job.remote_sent = true;
    if (job.remote_job != 0) {
      worker_.note_remote(job);
    }
  }

  void take_back(JobRow& job, const drivers::DocumentError& error) {
    // One that was cancelled here keeps its number until it is cancelled there too.
    if (job.remote_job != kUnnumbered && worker_.job_withdrawn()) {
      throw drivers::Aborted();
    }
    try {
      withdraw(job);
    } catch (const drivers::DeviceError&) {
      // A job without its document times out there.
      forget_remote(job);
    }
    worker_.record(
        event::LinkBroken{.cause = error.what(), .made_piece = error.fate == Fate::broken});
  }

  void follow(JobRow& job) {
    drivers::RemoteJob remote = look_up(job);
    Milliseconds stopped_for{};
    for (auto pause = 50ms; is_under_way(remote.state) && stopped_for < kTimeToBlamePrinter;
         pause = std::min(2 * pause, 2000ms)) {
      const drivers::RemotePrinter printer = queue_.printer();
      // A filter's failure stops the job for good, and leaves the queue running.
      const bool alone = remote.state == State::stopped && !printer.halted;
      stopped_for = alone ? stopped_for + pause : 0ms;
      worker_.on_status(printer.condition, false);
      worker_.report_progress(std::min(1.0, static_cast<double>(remote.pages_done) / job.pages));
      worker_.rest(pause);
      obey_stop_request();
      remote = look_up(job);
      if (remote.state != State::stopped) {
        stopped_for = 0ms;
      }
    }
    worker_.conclude(outcome_of(remote));
  }

  PrinterWorker& worker_;
  const PrinterRow& printer_;
  const drivers::QueueAddress& address_;
  bool in_document_ = false;
  bool takes_second_connection_ = true;
  drivers::IppQueue queue_;
};

} // namespace

void deliver_to_queue(PrinterWorker& worker, const PrinterRow& printer,
                      const drivers::QueueAddress& address) {
  Handover handover(worker, printer, address);
  handover.withdraw_abandoned();
  while (std::optional<JobRow> job = worker.take_job()) {
    handover.deliver(std::move(*job));
    handover.withdraw_abandoned();
  }
}

} // namespace mazespool::daemon
