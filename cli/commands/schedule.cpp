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
          .yes = invocation.has("yes"),
          .locale = users_locale(),
          .add_children = invocation.texts("add-child"),
          .remove_children = invocation.texts("remove-child"),
          .unset = invocation.texts("unset")};
}

std::string children_of(const api::Schedule& schedule) {
  constexpr std::size_t kMostNames = 4;
  return schedule.children.size() > kMostNames
             ? fmt::format("{} children", schedule.children.size())
             : fmt::format("{}", fmt::join(schedule.children, ", "));
}

std::string next_in_words(const api::Schedule& schedule) {
  if (schedule.next.empty()) {
    return "It is paused.";
  }
  const std::string next =
      fmt::format("Next: {} ({})", short_time(schedule.next), schedule.timezone);
  return schedule.paused ? fmt::format("It is paused until {}. {}", schedule.paused_until, next)
                         : next;
}

void report(const Invocation& invocation, const api::Schedule& schedule) {
  if (said_as_json(invocation, schedule)) {
    return;
  }
  std::ranges::for_each(schedule.changes, say);
  say(fmt::format("{} prints on {} at {}, {}{}{}.", schedule.name, schedule.printer, schedule.at,
                  schedule.days, schedule.children.empty() ? "" : ", for ", children_of(schedule)));
  say(schedule.problem.empty() ? next_in_words(schedule) : schedule.problem);
}

std::vector<Row> option_rows(const api::Schedule& schedule) {
  const std::chrono::seconds cooldown(schedule.cooldown_seconds);
  std::vector<Row> rows{
      {"OPTION", "VALUE"},
      {"--printer", schedule.printer},
      {"--at", schedule.at},
      {"--days", schedule.days},
      {"--timezone", schedule.timezone},
      {"--level-up",
       schedule.level_up_days > 0 ? fmt::format("{}d", schedule.level_up_days) : "never"},
      {"--yesterday", schedule.yesterday ? "yes" : "no"},
      {"--cooldown", cooldown.count() > 0 ? api::format_duration(cooldown) : "never"},
      {"--copies", std::to_string(schedule.copies)},
      {"--language", schedule.language}};
  for (const auto& [option, values] : schedule.settings) {
    if (option == "mask-image") {
      rows.push_back({"--" + option, "a picture"});
    } else if (values == std::vector<std::string>{"true"}) {
      rows.push_back({"--" + option, "yes"});
    } else if (option != "for" && option != "for-file" && option != "language") {
      rows.push_back({"--" + option, fmt::format("{}", fmt::join(values, ", "))});
    }
  }
  return rows;
}

void show(const Invocation& invocation) {
  const api::Schedule schedule = invocation.client().schedule(schedule_in(invocation));
  report(invocation, schedule);
  if (invocation.has("json") || !schedule.problem.empty()) {
    return;
  }
  if (const auto& last = schedule.last) {
    say(fmt::format("Last: {}, {}{}{}", short_time(last->due), last->outcome,
                    last->reason.empty() ? "" : ": ", last->reason));
  }
  say("");
  say_table(option_rows(schedule));
  std::vector<Row> levels{{"CHILD", "LEVEL", ""}};
  for (const auto& [name, level, own] : schedule.levels) {
    levels.push_back({name.empty() ? "anyone" : name, level > 0 ? std::to_string(level) : "none",
                      own ? "from the child's record" : ""});
  }
  say("");
  say_table(levels);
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
          schedule.paused
              ? "paused" + (schedule.paused_until.empty() ? "" : " until " + schedule.paused_until)
              : short_time(schedule.next),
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
  report(invocation, invocation.client().change_schedule(schedule_in(invocation), Action,
                                                         {invocation.text("until")}));
}

void run(const Invocation& invocation) {
  const api::Client client = invocation.client();
  const auto schedules = [&] {
    std::vector<std::string> names;
    std::ranges::transform(client.schedules(), std::back_inserter(names), &api::Schedule::name);
    return names;
  };
  report_job(invocation, client,
             client.run_schedule(invocation.name_or_only(schedules, "schedule")));
}

Commands setup_commands() {
  const std::vector<OptionGroup> groups{
      {"TIMING", api::timing_options()},
      {"OPTIONS", {printer_option(), copies_option(), yes_option()}},
      maze_group(),
      sheet_group(),
      spool_group()};
  using enum OptionKind;
  std::vector<OptionGroup> edit_groups{
      {"CHANGES",
       {{"add-child", repeated, "NAME[:AGE]", "add this child, or give this child another age"},
        {"remove-child", repeated, "NAME", "print no more sheets for this child"},
        {"unset", repeated, "OPTION", "take an option back, such as theme or answers"}}}};
  edit_groups.insert(edit_groups.end(), groups.begin(), groups.end());
  Commands commands{
      {.name = "schedule add",
       .summary = "print new mazes at the same time every day",
       .usage = {"NAME --at HH:MM [--days DAYS] [MAZE] [SHEET] [-P PRINTER]"},
       .description =
           "Unless you name a sort of maze, each night brings a surprise. Each sheet carries a "
           "small answer to the "
           "one before. If the machine was off, the sheets print late: within 18 hours, but not at "
           "night.",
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
       .description = "What is not named stays as it is, and each child's record is kept. --for "
                      "replaces the whole list of children.",
       .operands = {Operand::schedule, 1, 1},
       .groups = edit_groups,
       .examples = {{"schedule edit bedtime --add-child Ida:3", "one more sheet each night"},
                    {"schedule edit bedtime --at 7:30pm --unset theme",
                     "later, and with all themes again"}},
       .run = edit}};
  for (Command& command : commands) {
    command = unlisting(command, {"code", "from", "deal"});
  }
  return commands;
}

} // namespace

Commands schedule_commands() {
  const Operands one{Operand::schedule, 1, 1};
  return joined(
      {setup_commands(),
       {{"schedule list",
         "list the schedules",
         {""},
         "Shows when each runs next, and how its last run went.",
         {},
         {spool_group()},
         {{"schedule list", "did last night's mazes print?"}},
         list},
        {"schedule show",
         "show all about a schedule",
         {"NAME"},
         "Gives each of its options, and each child's level.",
         one,
         {spool_group()},
         {{"schedule show bedtime", "why is it always hexagons?"}},
         show},
        {"schedule run",
         "print a schedule's next sheets now",
         {"[NAME] [--wait]"},
         "The regular runs still follow. With only one schedule, it needs no name. This also "
         "serves a button or a systemd timer.",
         {Operand::schedule, 0, 1},
         {{"OPTIONS", {wait_option()}}, spool_group()},
         {{"schedule run bedtime", "an early night"}},
         run},
        {"schedule pause",
         "skip a schedule's runs",
         {"NAME [--until DATE]"},
         "It prints nothing until that day or 'schedule resume', and does not catch up afterwards.",
         one,
         {{"OPTIONS",
           {{"until", OptionKind::value, "DATE",
             "the day on which it prints again, such as 2027-08-16"}}},
          spool_group()},
         {{"schedule pause bedtime --until 2027-08-16", "for the holidays"}},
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
         "Saved children keep their levels and their records of mazes.",
         one,
         {spool_group()},
         {{"schedule remove bedtime", "stop for good"}},
         remove}}});
}

} // namespace mazespool::cli
