#include "cli/commands/commands.hpp"
#include "cli/options.hpp"
#include "cli/queueing.hpp"
#include "daemon/api/children.hpp"

#include <fmt/format.h>

namespace mazespool::cli {
namespace {

/// A name of several words needs no quotes.
std::string name_in(const Invocation& invocation) {
  return fmt::format("{}", fmt::join(invocation.operands(), " "));
}

api::ChildOrder order_in(const Invocation& invocation) {
  return {name_in(invocation), invocation.settings(api::child_options())};
}

void report(const Invocation& invocation, const api::Child& child) {
  if (said_as_json(invocation, child)) {
    return;
  }
  std::string text = fmt::format("{} is {}, and at level {}", child.name, child.age, child.level);
  if (!child.language.empty()) {
    text += ", with sheets in " + child.language;
  }
  if (!child.themes.empty()) {
    text += fmt::format("; favourites: {}", fmt::join(child.themes, ", "));
  }
  if (!child.paused_until.empty()) {
    text += "; paused until " + child.paused_until;
  }
  say(text + '.');
  for (const std::string& schedule : child.other_schedules) {
    note(fmt::format(
        "Schedule {0} gives {1} an age, level or size of its own. For this level, run "
        "'mazespool schedule edit {3} --add-child {2}', with --unset for any of those options.",
        schedule, child.name, shell_word(child.name), shell_word(schedule)));
  }
}

void add(const Invocation& invocation) {
  const api::Child child = invocation.client().add_child(order_in(invocation));
  report(invocation, child);
  if (!invocation.has("json") && child.schedules.empty() && child.other_schedules.empty()) {
    note(fmt::format("'mazespool preview --for {}' shows a sheet.", shell_word(child.name)));
  }
}

void set(const Invocation& invocation) {
  const api::ChildOrder order = order_in(invocation);
  if (order.settings.empty()) {
    invocation.refuse("child set needs something to change, such as --level 4");
  }
  report(invocation, invocation.client().set_child(order));
}

template <api::LevelChange Change>
void change_level(const Invocation& invocation) {
  report(invocation, invocation.client().change_level(name_in(invocation), Change));
}

void remove(const Invocation& invocation) {
  invocation.client().remove_child(name_in(invocation));
  say(invocation.has("json") ? "{}" : fmt::format("Removed {}.", name_in(invocation)));
}

void list(const Invocation& invocation) {
  const std::vector<api::Child> children = invocation.client().children();
  if (said_as_json(invocation, children)) {
    return;
  }
  if (children.empty()) {
    return note("No child is saved. 'mazespool child add Mia --age 5' saves one.");
  }
  std::vector<Row> rows{
      {"CHILD", "AGE", "LEVEL", "BORN", "LANGUAGE", "PAUSED UNTIL", "FAVOURITES"}};
  for (const api::Child& child : children) {
    rows.push_back({child.name, std::to_string(child.age), std::to_string(child.level), child.born,
                    child.language, child.paused_until,
                    fmt::format("{}", fmt::join(child.themes, ", "))});
  }
  say_table(rows);
}

} // namespace

Commands child_commands() {
  const Operands name{Operand::child, 1, kAnyNumber};
  const std::vector<OptionGroup> details{{"CHILD", api::child_options()}, spool_group()};
  return {
      {"child add",
       "save a child",
       {"NAME --born DATE | --age N [--level N] [--language TAG] [--theme NAME]..."},
       "After this, --for NAME needs no age. The level rises with each birthday, and with --born "
       "the "
       "sheet of that day is a birthday sheet.",
       {Operand::word, 1, kAnyNumber},
       details,
       {{"child add Mia --born 2022-03-14", "then 'print --for Mia'"},
        {"child add Leo --age 8 --language fr --theme rocket", "in French, and often in space"}},
       add},
      {"child list",
       "list the saved children",
       {""},
       "Shows each child's age and level.",
       {},
       {spool_group()},
       {{"child list", "which level is Mia at?"}},
       list},
      {"child set",
       "change a saved child",
       {"NAME [--born DATE | --age N] [--level N] [--language TAG] [--theme NAME]..."},
       "What is not named stays as it is. A new age brings the level for that age, and --theme "
       "replaces all the favourites.",
       name,
       details,
       {{"child set Mia --language de", "her sheets in German"}},
       set},
      {"child harder",
       "raise a child's level by one",
       {"NAME"},
       "It counts from the child's next sheet on.",
       name,
       {spool_group()},
       {{"child harder Leo", "he is done in a minute"}},
       change_level<api::LevelChange::harder>},
      {"child easier",
       "lower a child's level by one",
       {"NAME"},
       "It counts from the child's next sheet on.",
       name,
       {spool_group()},
       {{"child easier Mia", "last night's was too hard"}},
       change_level<api::LevelChange::easier>},
      {"child remove",
       "forget a saved child",
       {"NAME"},
       "The record of the mazes that the child has had goes too.",
       name,
       {spool_group()},
       {{"child remove Mia", "she has outgrown them"}},
       remove}};
}

} // namespace mazespool::cli
