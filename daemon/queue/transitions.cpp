#include "daemon/queue/transitions.hpp"

#include "base/reason.hpp"

#include <fmt/core.h>

namespace mazespool::daemon {
namespace {

class Transition {
public:
  Transition(JobAndPrinter& rows, Time now) : job_(rows.job), printer_(rows.printer), now_(now) {}

  void operator()(const event::Accepted& accepted) {
    job_.created = now_;
    if (accepted.hold) {
      become(JobState::held);
    } else {
      join_queue();
    }
  }

  void operator()(event::Held /*event*/) {
    refuse_if_ended();
    if (job_.state == JobState::printing) {
      throw Refusal(it_is(), "cancel it, or pause its printer");
    }
    become(JobState::held);
  }

  void operator()(event::Released /*event*/) {
    refuse_if_ended();
    if (job_.state != JobState::held) {
      throw Explained({"job-not-held"},
                      Refusal(it_is() + ", not held",
                              "'mazespool printers' shows what its printer is waiting for"));
    }
    job_.extra_pieces = 0;
    join_queue();
  }

  void operator()(const event::Cancelled& cancelled) {
    refuse_if_ended();
    end(JobState::cancelled, cancelled.by);
  }

  void operator()(const event::SetAside& set_aside) {
    if (!has_ended(job_.state)) {
      hold("record-lost", set_aside.reason);
    }
  }

  void operator()(event::Expired /*event*/) {
    if (!has_ended(job_.state)) {
      end(JobState::expired, "the schedule's next sheets were due");
    }
  }

  void operator()(event::Overdue /*event*/) {
    if (is_to_be_printed(job_.state)) {
      hold("waited-too-long",
           fmt::format("it waited three days; 'mazespool release {}' prints it", job_.id));
    }
  }

  void operator()(event::PaperLoaded /*event*/) {
    printer_.needs_paper = false;
    if (job_.state == JobState::interrupted) {
      become(JobState::queued);
      job_.queued = now_;
    }
  }

  void operator()(const event::SheetBegun& begun) {
    if (is_to_be_printed(job_.state)) {
      become(JobState::printing);
      printer_.pending_resync = {begun.resync};
      printer_.resync_put_off = false;
      printer_.needs_paper = printer_.facts().fed_by_hand();
    }
  }

  void operator()(const event::SheetEnded& ended) {
    if (!ended.needs_resync) {
      printer_.pending_resync = {};
    }
    printer_.needs_paper = printer_.needs_paper && ended.touched;
    if (job_.state != JobState::printing) {
      return;
    }
    if (ended.delivery == drivers::Delivery::cancelled) {
      break_off(ended.touched, "the daemon was stopped in the middle of a sheet");
      return;
    }
    ++job_.sheets_done;
    job_.extra_pieces = 0;
    job_.unconfirmed = job_.unconfirmed || ended.delivery != drivers::Delivery::confirmed;
    if (job_.sheets_done >= job_.sheets) {
      end(JobState::done, "");
    } else if (is_overdue()) {
      (*this)(event::Overdue{});
    } else if (printer_.paused || printer_.needs_paper) {
      become(JobState::queued);
    }
    job_.queued = now_;
  }

  void operator()(const event::LinkBroken& broken) {
    if (broken.untouched) {
      printer_.pending_resync = {};
      printer_.needs_paper = false;
    }
    if (job_.state == JobState::printing) {
      break_off(!printer_.pending_resync.bytes.empty(), broken.cause);
      if (broken.made_piece) {
        count_extra_piece(broken.cause);
      }
    }
  }

  void operator()(const event::ResyncCut& cut) {
    // With no job to count them against, there is one try.
    printer_.resync_put_off = job_.state != JobState::queued;
    count_extra_piece(cut.cause);
  }

  void operator()(const event::ResyncFailed& failed) {
    printer_.resync_put_off = true;
    if (job_.state == JobState::queued) {
      give_up("the printer could not be made ready again after a broken sheet", failed.cause);
    }
  }

  void operator()(const event::HandedOver& handed) {
    // Even a job that has just ended keeps the number, so that it is cancelled there too.
    job_.remote_job = handed.remote_job;
    job_.remote_sent = false;
    job_.remote_identity.clear();
    if (job_.state == JobState::queued) {
      become(JobState::printing);
    }
  }

  void operator()(const event::Concluded& concluded) {
    if (has_ended(job_.state)) {
      return;
    }
    if (concluded.outcome == JobState::done) {
      job_.sheets_done = job_.sheets;
    }
    if (concluded.remote_ended) {
      job_.remote_job = 0;
    }
    job_.unconfirmed = !concluded.confirmed;
    job_.output = concluded.output;
    end(concluded.outcome, concluded.reason);
  }

private:
  void become(JobState state, const std::string& reason = {}) {
    job_.state = state;
    job_.reason = reason;
    job_.reason_code.clear();
  }

  void hold(const std::string& code, const std::string& reason) {
    become(JobState::held, reason);
    job_.reason_code = code;
  }

  void join_queue() {
    become(JobState::queued);
    job_.queue_position = 0;
    job_.queued = now_;
  }

  void end(JobState state, const std::string& reason) {
    become(state, reason);
    job_.ended = now_;
  }

  /// A half-drawn sheet stays in a plotter, so there both wait for a person.
  void break_off(bool mid_sheet, const std::string& cause) {
    if (mid_sheet && printer_.facts().break_spoils_paper()) {
      become(JobState::interrupted, cause);
      printer_.needs_paper = true;
    } else if (is_overdue()) {
      (*this)(event::Overdue{});
    } else {
      become(JobState::queued);
    }
  }

  /// It has been stuck inside a sheet, where the timekeeper leaves it alone.
  [[nodiscard]] bool is_overdue() const { return now_ - job_.queued >= kLongestWait; }

  void count_extra_piece(const std::string& cause) {
    if (job_.state == JobState::queued && ++job_.extra_pieces >= kMostExtraPieces) {
      printer_.resync_put_off = true;
      give_up("one sheet broke off again and again", cause);
    }
  }

  void give_up(std::string_view what, const std::string& cause) {
    // What follows a semicolon is advice for a printer that is away.
    const std::string seen = cause.substr(0, cause.find(';'));
    hold(kKeptBreaking,
         fmt::format("{} ({}); check the printer's power supply and its cable or network, then "
                     "run 'mazespool release {}'",
                     what, seen, job_.id));
  }

  [[nodiscard]] std::string it_is() const {
    return fmt::format("job {} is {}", job_.id, api::kJobStates[job_.state]);
  }

  void refuse_if_ended() const {
    if (has_ended(job_.state)) {
      throw Explained({"job-ended"},
                      Refusal(it_is() + " already",
                              fmt::format("'mazespool reprint {}' prints it again", job_.id)));
    }
  }

  JobRow& job_;
  PrinterRow& printer_;
  Time now_;
};

} // namespace

JobAndPrinter next_state(JobAndPrinter before, const JobEvent& event, Time now) {
  std::visit(Transition(before, now), event);
  return before;
}

} // namespace mazespool::daemon
