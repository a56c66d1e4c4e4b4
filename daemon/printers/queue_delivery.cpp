#include "daemon/printers/deliveries.hpp"
#include "daemon/queue/intake.hpp"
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

std::string media_of(const spec::Model& model) {
  if (model.language != spec::Language::pdf) {
    return "";
  }
  return model.name == "letter" ? "na_letter_8.5x11in" : "iso_a4_210x297mm";
}

std::string document_of(const Draft& draft) {
  std::string document;
  for (int i = 0; i < draft.job.sheets; ++i) {
    document += draft.sheets[i % draft.sheets.size()].bytes;
  }
  return document;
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
      Spool::Lock lock = worker_.spool.lock();
      std::optional<JobRow> job = abandoned_remote_job(worker_.spool.db, printer_.name);
      lock.unlock();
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
      worker_.conclude(job.id, JobState::failed, refusal.what());
    }
  }

private:
  void withdraw(JobRow& job) {
    const State state = queue_.look_up(job.remote_job, remote_name(job)).state;
    if (state == State::active || state == State::awaiting_document) {
      queue_.cancel(job.remote_job);
    }
    job.remote_job = 0;
    worker_.update_job(job.id, [](JobRow& stored) { stored.remote_job = 0; });
  }

  /// For a job whose sending was cut short, perhaps only in the reply.
  bool document_arrived(const JobRow& job) {
    const State state = queue_.look_up(job.remote_job, remote_name(job)).state;
    return state == State::active || state == State::completed;
  }

  void hand_over(JobRow& job) {
    const spec::Model model = printer_.facts();
    const std::string document = document_of(load_draft(worker_.spool, job));
    job.remote_job = queue_.create_job(remote_name(job), media_of(model));
    // Stored before the document is sent, so that a restart finds the job and does not repeat it.
    worker_.update_job(job.id, [&](JobRow& stored) {
      stored.remote_job = job.remote_job;
      stored.state = stored.state == JobState::queued ? JobState::printing : stored.state;
    });
    if (worker_.stop_request() != drivers::StopRequest::none) {
      throw drivers::Aborted();
    }
    queue_.send_document(job.remote_job, document, model.language == spec::Language::pdf);
    worker_.update_job(job.id, [](JobRow& stored) { stored.remote_sent = true; });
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
    const auto forget = [&](JobRow& ended) {
      ended.remote_job = 0;
      ended.unconfirmed = remote.state != State::completed;
    };
    if (remote.state == State::aborted) {
      const std::string why = remote.message.empty() ? "" : ": " + remote.message;
      worker_.conclude(job.id, JobState::failed, "the printer gave it up" + why, forget);
    } else if (remote.state == State::cancelled) {
      worker_.conclude(job.id, JobState::cancelled, "at the printer", forget);
    } else {
      worker_.conclude(job.id, JobState::done,
                       remote.state == State::unknown
                           ? "the printer has forgotten it; check that it came out"
                           : "",
                       forget);
    }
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
