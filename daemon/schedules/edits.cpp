#include "daemon/schedules/edits.hpp"

#include "base/text.hpp"
#include "renderers/spec/children.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mazespool::daemon {
namespace {

bool declares(const std::vector<OptionInfo>& options, std::string_view name) {
  return std::ranges::count(options, name, &OptionInfo::name) > 0;
}

std::string without_dashes(const std::string& option) {
  return option.substr(std::min(option.find_first_not_of('-'), option.size()));
}

void unset_options(Settings& settings, const api::ScheduleOrder& order) {
  for (const std::string& given : order.unset) {
    const std::string option = without_dashes(given);
    if (order.settings.contains(option) || order.timing.contains(option)) {
      throw UsageError(fmt::format("--{0} and --unset {0} do not go together", option),
                       "leave one of them out");
    }
    if (option == "at" || option == "printer") {
      throw UsageError(fmt::format("a schedule always has its --{}", option),
                       "give it another instead");
    }
    const bool known = declares(spec::maze_options(), option) ||
                       declares(spec::sheet_options(), option) ||
                       declares(api::timing_options(), option) || option == "copies";
    if (settings.erase(option) == 0 && !known) {
      throw UsageError("there is no option " + in_quotes(option) + " to unset",
                       "'mazespool schedule show' lists those that are set");
    }
    if (option == "for" || option == "for-file") {
      std::erase_if(settings, spec::names_children);
    }
  }
}

std::vector<spec::Child> children_in(const Settings& settings) {
  Settings lists;
  std::ranges::copy_if(settings, std::inserter(lists, lists.end()), spec::names_children);
  return spec::parse_request(lists).children;
}

std::vector<std::string> names_in(const Settings& settings) {
  std::vector<std::string> names;
  std::ranges::transform(children_in(settings), std::back_inserter(names), spec::format_child);
  return names;
}

auto is_named(std::string_view name) {
  return [lower = lower_case(trim(name))](const spec::Child& child) {
    return lower_case(child.name) == lower;
  };
}

void edit_children(Settings& settings, const api::ScheduleOrder& order) {
  std::vector<spec::Child> children = children_in(settings);
  for (const std::string& name : order.remove_children) {
    if (std::erase_if(children, is_named(name.substr(0, name.rfind(':')))) == 0) {
      throw UsageError("the schedule has no child " + in_quotes(name),
                       "'mazespool schedule show' lists its children");
    }
  }
  for (const std::string& text : order.add_children) {
    for (spec::Child& child : spec::parse_children(text)) {
      if (const auto same = std::ranges::find_if(children, is_named(child.name));
          same != children.end()) {
        *same = std::move(child);
      } else {
        children.push_back(std::move(child));
      }
    }
  }
  if (children.empty()) {
    throw UsageError("that would leave the schedule with no child",
                     "pause it or remove it; for sheets without a name, use --unset for");
  }
  std::erase_if(settings, spec::names_children);
  std::ranges::transform(children, std::back_inserter(settings["for"]), spec::format_child);
}

/// A child's age counts for more than the job's level.
void drop_idle_level(Settings& changes, const Settings& after, std::vector<std::string>& notes) {
  const std::vector<spec::Child> children = children_in(after);
  if (children.empty() || !std::ranges::all_of(children, [](const spec::Child& child) {
        return child.age.has_value();
      })) {
    return;
  }
  for (const char* option : {"level", "age", "grade"}) {
    // It does have an effect if it takes the place of a size.
    if (!after.contains("size") && changes.erase(option) > 0) {
      notes.push_back(
          fmt::format("--{} would change nothing, since each child has an age. Give the child "
                      "another, or save the child and use 'mazespool child easier' or 'harder'.",
                      option));
    }
  }
}

Settings options_in_words(const ScheduleRow& schedule) {
  Settings options = schedule.settings.read();
  std::vector<std::string> names = names_in(options);
  std::erase_if(options, spec::names_children);
  options["for"] = std::move(names);
  std::erase_if(options, [](const auto& option) {
    return option.second.empty() || option.second.front() == "false";
  });
  options.merge(settings_of(schedule.timing()));
  options["printer"] = {schedule.printer};
  options["copies"] = {std::to_string(schedule.copies)};
  return options;
}

std::string sentence_on(const std::string& option, const Settings& before, const Settings& after) {
  const auto value_in = [&](const Settings& options) {
    return fmt::format("{}", fmt::join(options.at(option), ", "));
  };
  const std::string name = option == "for" ? "the children" : "--" + option;
  if (!after.contains(option)) {
    return fmt::format("Took back {}.", name);
  }
  if (option == "mask-image" || value_in(after) == "true") {
    return fmt::format("Set {}.", name);
  }
  if (!before.contains(option)) {
    return fmt::format("Set {} to {}.", name, value_in(after));
  }
  return fmt::format("Changed {} from {} to {}.", name, value_in(before), value_in(after));
}

} // namespace

api::Timing edited_timing(const api::Timing& timing, const api::ScheduleOrder& order) {
  Settings kept = settings_of(timing);
  for (const std::string& option : order.unset) {
    kept.erase(without_dashes(option) == "yesterday" ? "no-yesterday" : without_dashes(option));
  }
  api::Timing edited = api::parse_timing(order.timing, api::parse_timing(kept));
  if (!edited.timezone.empty()) {
    edited.timezone = Zone(edited.timezone).name();
  }
  return edited;
}

Settings edited_settings(Settings settings, const api::ScheduleOrder& order,
                         std::vector<std::string>& notes) {
  unset_options(settings, order);
  Settings changes = order.settings;
  Settings lists;
  std::ranges::copy_if(changes, std::inserter(lists, lists.end()), spec::names_children);
  std::erase_if(changes, spec::names_children);
  settings = spec::merge_settings(std::move(settings), lists);
  if (!order.add_children.empty() || !order.remove_children.empty()) {
    edit_children(settings, order);
  }
  drop_idle_level(changes, settings, notes);
  return spec::merge_settings(std::move(settings), changes);
}

std::vector<std::string> changes_between(const ScheduleRow& before, const ScheduleRow& after) {
  const Settings old_options = options_in_words(before);
  const Settings new_options = options_in_words(after);
  Settings differing;
  std::ranges::set_symmetric_difference(old_options, new_options,
                                        std::inserter(differing, differing.end()));
  std::vector<std::string> sentences;
  for (const auto& [option, values] : differing) {
    sentences.push_back(sentence_on(option, old_options, new_options));
  }
  if (before.seed != after.seed) {
    sentences.push_back(fmt::format("Set --seed to {}.", after.seed));
  }
  return sentences;
}

} // namespace mazespool::daemon
