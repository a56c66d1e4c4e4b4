#include "cli/commands/commands.hpp"
#include "cli/options.hpp"
#include "cli/queueing.hpp"

#include <fmt/core.h>
#include <unistd.h>

namespace mazespool::cli {
namespace {

/// Jobs that wait for one reason share a line under the table.
void say_reasons(const std::vector<api::Job>& jobs) {
  std::map<std::string, std::vector<api::JobId>> stuck;
  for (const api::Job& job : jobs) {
    if (!job.reason.empty() && !has_ended(job.state)) {
      stuck[job.reason].push_back(job.id);
    }
  }
  for (const auto& [reason, ids] : stuck) {
    const std::string others = ids.size() > 1 ? fmt::format(" and {} more", ids.size() - 1) : "";
    say(fmt::format("Job {}{}: {}", ids.front(), others, reason));
  }
}

Row row_of(const api::Job& job) {
  std::string what = job.hidden ? fmt::format("({}'s)", job.owner) : job.title;
  if (job.codes.size() == 1) {
    what += ", code " + job.codes.front();
  }
  // The machine's spool keeps its own files to itself.
  if (::access(job.output.c_str(), R_OK) == 0) {
    what += fmt::format(" ({})", job.output);
  } else if (has_ended(job.state) && !job.reason.empty()) {
    what += fmt::format(" ({})", job.reason);
  }
  const std::string state =
      fmt::format("{}{}", api::kJobStates[job.state], job.confirmed ? ", confirmed" : "");
  return {std::to_string(job.id),  job.printer, state, progress_of(job),
          short_time(job.created), what};
}

void list_jobs(const Invocation& invocation) {
  std::vector<api::Job> jobs = invocation.client().jobs(invocation.has("all"));
  if (const std::string printer = invocation.text("printer"); !printer.empty()) {
    const std::string name = invocation.client().printer(printer).name;
    std::erase_if(jobs, [&](const api::Job& job) { return job.printer != name; });
  }
  if (said_as_json(invocation, jobs)) {
    return;
  }
  if (jobs.empty()) {
    return note(invocation.has("all") ? "There are no jobs yet."
                                      : "No job is waiting. --all shows those that have ended.");
  }
  std::vector<Row> rows{{"JOB", "PRINTER", "STATE", "PROGRESS", "QUEUED", "WHAT"}};
  std::ranges::transform(jobs, std::back_inserter(rows), row_of);
  say_table(rows);
  say_reasons(jobs);
}

void say_state(const api::Job& job) {
  say(fmt::format("Job {} is {}.", job.id, api::kJobStates[job.state]));
}

template <api::JobAction Action>
void change(const Invocation& invocation) {
  std::vector<api::JobId> ids;
  std::ranges::transform(invocation.operands(), std::back_inserter(ids), parse_job_id);
  const api::Client client = invocation.client();
  std::vector<api::Job> jobs;
  for (const api::JobId id : ids) {
    jobs.push_back(client.change_job(id, Action));
    if (!invocation.has("json")) {
      say_state(jobs.back());
    }
  }
  jobs.size() == 1 ? said_as_json(invocation, jobs.front()) : said_as_json(invocation, jobs);
}

void cancel(const Invocation& invocation) {
  if (invocation.has("all") != invocation.operands().empty()) {
    invocation.refuse("cancel needs either a job number or --all");
  }
  if (!invocation.has("all")) {
    return change<api::JobAction::cancel>(invocation);
  }
  const std::vector<api::Job> jobs = invocation.client().cancel_all(invocation.text("printer"));
  if (!said_as_json(invocation, jobs)) {
    say(fmt::format("Cancelled {}.", counted(std::ssize(jobs), "job")));
  }
}

OptionGroup selection(std::string_view help_for_all) {
  return {"OPTIONS",
          {{"all", OptionKind::flag, "", help_for_all},
           {"printer", OptionKind::value, "NAME", "only the jobs of this printer"}}};
}

} // namespace

Command jobs_command() {
  return {
      .name = "jobs",
      .summary = "list the jobs, their progress, and why any is stuck",
      .usage = {"[--all] [-P PRINTER]"},
      .description = "Lists the jobs that have not ended, oldest first. A finished job is "
                     "confirmed only if the printer itself said that it is on paper.",
      .groups = {selection("also the last 1,000 jobs that have ended"), spool_group()},
      .examples = {{"jobs", "what is waiting"}, {"jobs --all --json", "the history, for a script"}},
      .run = list_jobs};
}

Commands job_change_commands() {
  return {{.name = "cancel",
           .summary = "give a job up",
           .usage = {"ID...", "--all [-P PRINTER]"},
           .description =
               "A job that is printing stops after the printer's current command; then the "
               "receipt is cut off, or the pen is lifted and sent home.",
           .operands = {Operand::job, 0, kAnyNumber},
           .groups = {selection("every job that you may cancel"), spool_group()},
           .examples = {{"cancel 12", "one job"}, {"cancel --all -P kitchen", "empty that queue"}},
           .run = cancel},
          {.name = "hold",
           .summary = "keep a waiting job from printing",
           .usage = {"ID..."},
           .description = "The job stays in the spool until it is released or cancelled.",
           .operands = {Operand::job, 1, kAnyNumber},
           .groups = {spool_group()},
           .examples = {{"hold 12", "let the jobs behind it go first"}},
           .run = change<api::JobAction::hold>},
          {.name = "release",
           .summary = "let a held job print",
           .usage = {"ID..."},
           .description = "Queues a job that was held by you, or because it had waited three days.",
           .operands = {Operand::job, 1, kAnyNumber},
           .groups = {spool_group()},
           .examples = {{"release 12", "print it, after a look with 'preview --job 12'"}},
           .run = change<api::JobAction::release>}};
}

} // namespace mazespool::cli
