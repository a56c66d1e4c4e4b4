#include "daemon/printers/deliveries.hpp"
#include "daemon/queue/content.hpp"
#include "drivers/ipp_queue.hpp"

#include <fmt/core.h>

namespace mazespool::daemon {
namespace {

using namespace std::chrono_literals;
using State = drivers::RemoteJob::State;

/// Another spooler's queue is open to others, so the name tells nothing about the job.
std::string remote_name(const JobRow& job) {
  return fmt::format("mazespool job {}", job.id);
}

event::Concluded outcome_of(const drivers::RemoteJob& remote) {
  event::Concluded outcome{.confirmed = remote.state == State::completed, .remote_ended = true};
  if (remote.state == State::aborted) {
    outcome.outcome = JobState::failed;
    outcome.reason =
        "the printer gave it up" + (remote.message.empty() ? "" : ": " + remote.message);
  } else if (remote.state == State::cancelled) {
    outcome.outcome = JobState::cancelled;
    outcome.reason = "at the printer";
  } else if (remote.state == State::unknown) {
    outcome.reason = "the printer has forgotten it; check that it came out";
  }
  return outcome;
}

/// Hands jobs to another spooler, and follows each to its end.
class Handover {
public:
  Handover(PrinterWorker& worker, const PrinterRow& printer, const drivers::QueueAddress& address)
      : worker_(worker), printer_(printer),
        queue_(address, [&worker] { return worker.stop_request() == drivers::StopRequest::none; }) {
  }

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
      if (job.remote_job != 0 && !job.remote_sent && !document_arrived(job)) {
        withdraw(job);
      }
      if (job.remote_job == 0) {
        hand_over(job);
      }
      follow(job);
    } catch (const drivers::QueueRefusal& refusal) {
      worker_.conclude({JobState::failed, refusal.what()});
    }
  }

private:
  void withdraw(JobRow& job) {
    const State state = queue_.look_up(job.remote_job, remote_name(job)).state;
    if (state == State::active || state == State::awaiting_document) {
      queue_.cancel(job.remote_job);
    }
    job.remote_job = 0;
    worker_.note_remote(job.id, 0, false);
  }

  /// For a job whose sending was cut short, perhaps only in the reply.
  bool document_arrived(const JobRow& job) {
    const State state = queue_.look_up(job.remote_job, remote_name(job)).state;
    return state == State::active || state == State::completed;
  }

  void hand_over(JobRow& job) {
    const spec::Model model = printer_.facts();
    const std::string document = gather(stored_document(worker_.spool, job));
    job.remote_job = queue_.create_job(remote_name(job), std::string(model.ipp_medium()));
    // Stored before the document is sent, so that a restart finds the job and does not repeat it.
    worker_.record(event::HandedOver{job.remote_job});
    if (worker_.stop_request() != drivers::StopRequest::none) {
      throw drivers::Aborted();
    }
    queue_.send_document(job.remote_job, document, model.takes_one_document());
    worker_.note_remote(job.id, job.remote_job, true);
  }

  void follow(const JobRow& job) {
    drivers::RemoteJob remote;
    for (auto pause = 50ms;; pause = std::min(2 * pause, 2000ms)) {
      remote = queue_.look_up(job.remote_job, remote_name(job));
      if (remote.state != State::active && remote.state != State::awaiting_document) {
        break;
      }
      worker_.on_status(queue_.condition(), false);
      worker_.report_progress(std::min(1.0, static_cast<double>(remote.pages_done) / job.pages));
      worker_.rest(pause);
      if (worker_.stop_request() != drivers::StopRequest::none) {
        throw drivers::Aborted();
      }
    }
    worker_.conclude(outcome_of(remote));
  }

  PrinterWorker& worker_;
  const PrinterRow& printer_;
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
