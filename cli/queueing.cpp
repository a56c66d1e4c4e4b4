#include "cli/queueing.hpp"

#include "cli/options.hpp"
#include "renderers/spec/limits.hpp"

#include <fmt/core.h>

namespace mazespool::cli {
namespace {

using api::JobState;

std::string summary_of(const api::Job& job) {
  std::string text = fmt::format("Job {} is {} on {}: {}", job.id, api::kJobStates[job.state],
                                 job.printer, job.title);
  if (job.sheets > 1) {
    text += ", " + counted(job.sheets, "sheet");
  }
  if (job.codes.size() == 1) {
    text += ", code " + job.codes.front();
  }
  return job.estimate.empty() ? text : text + "\n  " + job.estimate;
}

/// Says why the job is stuck, unless that is what it said last.
void explain(const api::Job& job, std::string& last) {
  std::string reason = job.reason;
  if (reason.empty() && job.state == JobState::held) {
    reason = fmt::format("'mazespool release {}' prints it", job.id);
  }
  if (!reason.empty() && reason != last && !has_ended(job.state)) {
    note("  " + reason);
  }
  last = reason;
}

void say_done(const api::Job& job) {
  const char* how =
      job.confirmed ? "the printer confirms that it is on paper" : "all of it was sent";
  say(fmt::format("Job {} is done: {}", job.id, job.output.empty() ? how : job.output));
}

} // namespace

api::JobOrder order_of(const Invocation& invocation, Settings settings) {
  return {.printer = invocation.text("printer"),
          .settings = std::move(settings),
          .copies = invocation.number("copies", 1, spec::kMostSheets).value_or(1),
          .hold = invocation.has("hold"),
          .yes = invocation.has("yes"),
          .locale = users_locale()};
}

OptionGroup queueing_group() {
  return {"OPTIONS",
          {printer_option(),
           copies_option(),
           {"hold", OptionKind::flag, "", "keep the job until 'mazespool release'"},
           wait_option(),
           yes_option()}};
}

void report_job(const Invocation& invocation, const api::Client& client, api::Job job) {
  std::string reason;
  if (!invocation.has("json")) {
    say(summary_of(job));
    explain(job, reason);
  }
  if (!invocation.has("wait")) {
    said_as_json(invocation, job);
    return;
  }
  job = client.follow(job.id, [&](const api::Job& now) {
    explain(now, reason);
    show_status(fmt::format("{}: {}", api::kJobStates[now.state], progress_of(now)));
    return true;
  });
  job.output = api::readable_output(client, job);
  if (!said_as_json(invocation, job) && job.state == JobState::done) {
    say_done(job);
  }
  if (job.state != JobState::done) {
    throw Refusal(fmt::format("job {} ended as {}", job.id, api::kJobStates[job.state]),
                  job.reason);
  }
}

std::string progress_of(const api::Job& job) {
  std::string text;
  if (job.state == JobState::printing) {
    text = fmt::format("sheet {} of {}, {}%", std::min(job.sheets_done + 1, job.sheets), job.sheets,
                       job.percent);
  } else if (job.sheets_done > 0 && job.sheets_done < job.sheets) {
    text = fmt::format("{} of {} sheets", job.sheets_done, job.sheets);
  } else {
    text = counted(job.sheets, "sheet");
  }
  if (const int left = job.seconds_left.value_or(0); left > 0 && !has_ended(job.state)) {
    text += left < 100 ? fmt::format(", {} s left", left)
                       : fmt::format(", {} min left", (left + 30) / 60);
  }
  return text;
}

std::string short_time(std::string_view iso) {
  std::string time(iso.substr(0, std::string_view("2027-01-31T19:00").size()));
  std::ranges::replace(time, 'T', ' ');
  return time;
}

} // namespace mazespool::cli
