#include "daemon/queue/view.hpp"

#include "base/text.hpp"
#include "daemon/queue/transitions.hpp"
#include "drivers/status_capabilities.hpp"

#include <fmt/core.h>

#include <cmath>

namespace mazespool::daemon {
namespace {

using api::PrinterState;

PrinterState state_for(drivers::Condition condition) {
  switch (condition) {
  case drivers::Condition::paper_out:
    return PrinterState::paper_out;
  case drivers::Condition::cover_open:
    return PrinterState::cover_open;
  case drivers::Condition::error:
    return PrinterState::error;
  case drivers::Condition::ready:
  case drivers::Condition::busy:
  case drivers::Condition::offline:
  case drivers::Condition::paused:
  case drivers::Condition::silent:
    return PrinterState::offline;
  }
  no_such_case();
}

std::string warning_for(const PrinterRow& printer, const Activity& activity) {
  if (drivers::StatusCapabilities::from_text(printer.capabilities).has(drivers::fact::kGarbled)) {
    return fmt::format("{}'s replies make no sense, so it is printed to without asking; an empty "
                       "roll will go unnoticed",
                       printer.name);
  }
  if (activity.last_trouble && !activity.has_worker) {
    return fmt::format("{} was not ready when it was last tried; check it before you print",
                       printer.name);
  }
  if (activity.paper_low) {
    return fmt::format("{} is low on paper; have a new roll ready", printer.name);
  }
  return "";
}

std::pair<PrinterState, std::string> state_of(const PrinterRow& printer, const Activity& activity,
                                              bool remote) {
  const std::string& name = printer.name;
  if (printer.paused) {
    return {PrinterState::paused,
            fmt::format("{} is paused; 'mazespool printer resume {}' starts it", name, name)};
  }
  if (printer.needs_paper && !activity.in_sheet) {
    const bool has_no_home = printer.problem().empty() && printer.facts().starts_where_pen_stands();
    return {PrinterState::load_paper,
            fmt::format("put fresh paper in {0}{1}, then run 'mazespool printer loaded {0}'", name,
                        has_no_home ? " and see that its pen is over the front left corner" : "")};
  }
  if (!activity.fault.empty()) {
    return {state_for(activity.condition),
            remote ? advice_for(activity.condition, name) : activity.fault};
  }
  if (activity.stuck()) {
    return {state_for(activity.condition), advice_for(activity.condition, name)};
  }
  return {activity.job != 0 || activity.in_sheet ? PrinterState::printing : PrinterState::idle,
          warning_for(printer, activity)};
}

std::vector<std::string> abilities_of(const PrinterRow& printer) {
  const spec::Model model = printer.facts();
  const bool makes_files = std::holds_alternative<drivers::FolderAddress>(printer.uri().address);
  std::vector<std::string> abilities;
  for (const auto& [ability, has_it] : {std::pair{"paper", !makes_files},
                                        {"pen", model.draws_with_pen()},
                                        {"pages", model.takes_one_document()},
                                        {"fed-by-hand", model.fed_by_hand()},
                                        {"starts-at-pen", model.starts_where_pen_stands()}}) {
    if (has_it) {
      abilities.emplace_back(ability);
    }
  }
  return abilities;
}

std::vector<std::string> parts_of(std::string_view list, char separator) {
  if (list.empty()) {
    return {};
  }
  const std::vector<std::string_view> parts = split(list, separator);
  return {parts.begin(), parts.end()};
}

} // namespace

std::string reason_for(const Caller& caller, const JobRow& job) {
  if (!caller.remote) {
    return job.reason;
  }
  if (job.state == JobState::interrupted) {
    return "its sheet broke off";
  }
  if (job.state == JobState::failed) {
    return "it could not be printed; 'mazespool jobs --all' says why";
  }
  if (job.reason_code == kKeptBreaking) {
    return "its sheets keep breaking off; check the printer's power supply and its cable or "
           "network, then release it";
  }
  return job.reason;
}

std::string advice_for(drivers::Condition condition, const std::string& printer) {
  switch (condition) {
  case drivers::Condition::ready:
    return "";
  case drivers::Condition::busy:
    return printer + " takes no data; check that it is on, has paper and is plugged in";
  case drivers::Condition::paper_out:
    return printer + " is out of paper; load some, and printing goes on by itself";
  case drivers::Condition::cover_open:
    return printer + " has its cover open; close it, and printing goes on by itself";
  case drivers::Condition::error:
    return printer + " reports an error; look for an open cover or jammed paper";
  case drivers::Condition::offline:
    return printer + " is off line; check that it is on and plugged in";
  case drivers::Condition::paused:
    return printer + " was stopped with its own VIEW, PAUSE or hold button; let it go on there";
  case drivers::Condition::silent:
    return printer + " has stopped answering; check that it is on and has paper";
  }
  return "";
}

const api::Printer& View::printer(const std::string& name) {
  if (!printers_.contains(name)) {
    const PrinterRow row = require_printer(locked_.db(), name);
    const Activity& activity = locked_.activity(row.name);
    api::Printer printer{.name = row.name,
                         .model = row.model,
                         .device = caller_.remote ? "" : row.device,
                         .is_default = row.name == default_printer(locked_.db()),
                         .state = PrinterState::error,
                         .message = row.problem(),
                         .paper_low = activity.paper_low,
                         .jobs = waiting_jobs(locked_.db(), row.name),
                         .reason_code = "record-lost"};
    if (printer.message.empty()) {
      printer.language = name_of(row.facts().language);
      printer.overrides = row.overrides.read();
      printer.abilities = abilities_of(row);
      printer.reason_code =
          activity.condition == drivers::Condition::paused ? "stopped-by-button" : "";
      if (activity.last_trouble) {
        printer.last_trouble = state_for(*activity.last_trouble);
      }
      std::tie(printer.state, printer.message) = state_of(row, activity, caller_.remote);
    }
    printers_[name] = std::move(printer);
  }
  return printers_[name];
}

void View::add_progress(const JobRow& row, api::Job& job) {
  const Activity& activity = locked_.activity(row.printer);
  const bool in_hand = activity.job == row.id;
  const double progress = std::max(in_hand ? activity.signals->progress.load() : 0.0,
                                   static_cast<double>(row.sheets_done) / row.sheets);
  const bool done = row.state == JobState::done;
  job.percent = done ? 100 : std::min(static_cast<int>(100 * progress), 99);
  job.sheets_done = row.pages == row.sheets ? row.sheets_done
                                            : static_cast<int>(std::lround(progress * row.pages));
  if (api::has_ended(row.state)) {
    return;
  }
  if (row.seconds > 0) {
    job.seconds_left = std::ceil((1 - progress) * row.seconds);
  } else if (const double pace = activity.signals->pace; in_hand && pace > 0) {
    job.seconds_left = std::ceil((1 - progress) / pace);
  }
  if (!printers_.contains(row.printer) && !find_printer(locked_.db(), row.printer)) {
    job.reason = "its printer is missing from the spool; reprint it on another, or cancel it";
    job.reason_code = "printer-missing";
    return;
  }
  const api::Printer& its = printer(row.printer);
  const bool well = its.state == PrinterState::idle || its.state == PrinterState::printing;
  if (!well && row.state != JobState::held) {
    job.reason += (job.reason.empty() ? "" : "; ") + its.message;
  }
}

api::Job View::job(const JobRow& row) {
  if (!owners_.contains(row.owner)) {
    owners_[row.owner] = user_name(row.owner);
  }
  api::Job job{.id = row.id,
               .printer = row.printer,
               .state = row.state,
               .confirmed = row.state == JobState::done && !row.unconfirmed,
               .reason = reason_for(caller_, row),
               .reason_code = row.reason_code,
               .owner = owners_[row.owner],
               .hidden = !caller_.may_touch(row.owner),
               .copies = row.copies,
               .sheets = row.pages,
               .estimate = row.estimate,
               .created = zone_.format(row.created),
               .ended = api::has_ended(row.state) ? zone_.format(row.ended) : ""};
  add_progress(row, job);
  if (!job.hidden) {
    job.title = row.title;
    job.subject = row.subject;
    job.children = parts_of(row.children, '\n');
    job.schedule = row.schedule;
    job.codes = parts_of(row.codes, ' ');
    job.output = caller_.remote ? "" : row.output;
  }
  return job;
}

std::vector<api::Job> View::jobs(const std::vector<JobRow>& rows) {
  std::vector<api::Job> jobs;
  jobs.reserve(rows.size());
  for (const JobRow& row : rows) {
    jobs.push_back(job(row));
  }
  return jobs;
}

} // namespace mazespool::daemon
