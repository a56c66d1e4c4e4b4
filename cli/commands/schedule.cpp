#include "cli/commands/commands.hpp"
#include "cli/options.hpp"
#include "cli/queueing.hpp"
#include "daemon/api/autostart.hpp"
#include "daemon/api/timing.hpp"
#include "renderers/spec/limits.hpp"

#include <fmt/format.h>

namespace mazespool::cli {
namespace {

using api::ScheduleAction;

const std::string& schedule_in(const Invocation& invocation) {
  return invocation.operands().front();
}

api::ScheduleOrder schedule_order(const Invocation& invocation) {
  return {.name = schedule_in(invocation),
          .printer = invocation.text("printer"),
          .timing = invocation.settings(api::timing_options()),
          .settings = invocation.job_settings(),
          .copies = invocation.number("copies", 1, spec::kMostSheets),
          .yes = invocation.has("yes")};
}

std::string children_of(const api::Schedule& schedule) {
  constexpr std::size_t kMostNames = 4;
  return schedule.children.size() > kMostNames
             ? fmt::format("{} children", schedule.children.size())
             : fmt::format("{}", fmt::join(schedule.children, ", "));
}

void report(const Invocation& invocation, const api::Schedule& schedule) {
  if (said_as_json(invocation, schedule)) {
    return;
  }
  say(fmt::format("{} prints on {} at {}, {}{}{}.", schedule.name, schedule.printer, schedule.at,
                  schedule.days, schedule.children.empty() ? "" : ", for ", children_of(schedule)));
  say(schedule.paused ? "It is paused."
                      : fmt::format("Next: {} ({})", short_time(schedule.next), schedule.timezone));
}

void add(const Invocation& invocation) {
  if (!invocation.has("at")) {
    throw UsageError("schedule add needs the time of day", "add --at 19:00, for one");
  }
  const api::Client client = invocation.client();
  report(invocation, send_confirmed(schedule_order(invocation),
                                    [&](const auto& order) { return client.add_schedule(order); }));
  if (const std::string advice = api::arrange_start_at_boot(client); !advice.empty()) {
    note(advice);
  }
}

void edit(const Invocation& invocation) {
  const api::Client client = invocation.client();
  report(invocation, send_confirmed(schedule_order(invocation), [&](const auto& order) {
           return client.edit_schedule(order);
         }));
}

Row row_of(const api::Schedule& schedule) {
  const auto& last = schedule.last;
  return {schedule.name,
          schedule.printer,
          schedule.at + " " + schedule.days,
          schedule.paused ? "paused" : short_time(schedule.next),
          last ? short_time(last->due) + " " + last->outcome : "not yet",
          children_of(schedule)};
}

void list(const Invocation& invocation) {
  const std::vector<api::Schedule> schedules = invocation.client().schedules();
  if (said_as_json(invocation, schedules)) {
    return;
  }
  if (schedules.empty()) {
    return note("There are no schedules. 'mazespool schedule add --help' shows how to add one.");
  }
  std::vector<Row> rows{{"SCHEDULE", "PRINTER", "WHEN", "NEXT", "LAST", "FOR"}};
  std::ranges::transform(schedules, std::back_inserter(rows), row_of);
  say_table(rows);
  for (const api::Schedule& schedule : schedules) {
    if (!schedule.problem.empty()) {
      say(schedule.problem);
    } else if (schedule.last && !schedule.last->reason.empty()) {
      say(schedule.name + ": " + schedule.last->reason);
    }
  }
}

void remove(const Invocation& invocation) {
  invocation.client().remove_schedule(schedule_in(invocation));
  say(invocation.has("json") ? "{}" : fmt::format("Removed {}.", schedule_in(invocation)));
}

template <ScheduleAction Action>
void change(const Invocation& invocation) {
  report(invocation, invocation.client().change_schedule(schedule_in(invocation), Action));
}

void run(const Invocation& invocation) {
  const api::Client client = invocation.client();
  report_job(invocation, client, client.run_schedule(schedule_in(invocation)));
}

Commands setup_commands() {
  const std::vector<OptionGroup> groups{
      {"TIMING", api::timing_options()},
      {"OPTIONS", {printer_option(), copies_option(), yes_option()}},
      maze_group(),
      sheet_group(),
      spool_group()};
  return {{.name = "schedule add",
           .summary = "print new mazes at the same time every day",
           .usage = {"NAME --at HH:MM [--days DAYS] [MAZE] [SHEET] [-P PRINTER]"},
           .description =
               "No child gets the same maze twice, and each sheet carries a small answer to the "
               "one before. A run that was missed while the machine was off is made up within "
               "18 hours, but not at night.",
           .operands = {Operand::word, 1, 1},
           .groups = groups,
           .examples = {{"schedule add bedtime --at 19:00 --days mon-fri --for Mia:5 --for Leo:9",
                         "a sheet for each child on school nights"},
                        {"schedule add breakfast --at 7:30 --age 6 --shape any --level-up 14d",
                         "a level harder every two weeks"}},
           .run = add},
          {.name = "schedule edit",
           .summary = "change a schedule",
           .usage = {"NAME [--at HH:MM] [--days DAYS] [MAZE] [SHEET] [-P PRINTER]"},
           .description =
               "What is not named stays as it is, and each child's record is kept. --for "
               "replaces the whole list of children.",
           .operands = {Operand::schedule, 1, 1},
           .groups = groups,
           .examples = {{"schedule edit bedtime --for Mia:6 --for Leo:9", "after Mia's birthday"}},
           .run = edit}};
}

} // namespace

Commands schedule_commands() {
  const Operands one{Operand::schedule, 1, 1};
  return joined({setup_commands(),
                 {{"schedule list",
                   "list the schedules",
                   {""},
                   "Shows when each runs next, and how its last run went.",
                   {},
                   {spool_group()},
                   {{"schedule list", "did last night's mazes print?"}},
                   list},
                  {"schedule run",
                   "print a schedule's next sheets now",
                   {"NAME [--wait]"},
                   "The regular runs still follow. This also serves a button or a systemd timer.",
                   one,
                   {{"OPTIONS", {wait_option()}}, spool_group()},
                   {{"schedule run bedtime", "an early night"}},
                   run},
                  {"schedule pause",
                   "skip a schedule's runs",
                   {"NAME"},
                   "It prints nothing until 'schedule resume', and makes nothing up afterwards.",
                   one,
                   {spool_group()},
                   {{"schedule pause bedtime", "for the holidays"}},
                   change<ScheduleAction::pause>},
                  {"schedule resume",
                   "let a paused schedule run again",
                   {"NAME"},
                   "It goes on at its next due time.",
                   one,
                   {spool_group()},
                   {{"schedule resume bedtime", "back to school"}},
                   change<ScheduleAction::resume>},
                  {"schedule remove",
                   "remove a schedule",
                   {"NAME"},
                   "Its record of the mazes that each child has had goes with it.",
                   one,
                   {spool_group()},
                   {{"schedule remove bedtime", "stop for good"}},
                   remove}}});
}

} // namespace mazespool::cli
