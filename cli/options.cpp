#include "cli/options.hpp"

#include "renderers/spec/model.hpp"
#include "renderers/spec/request.hpp"

#include <algorithm>
#include <array>

namespace mazespool::cli {

using enum OptionKind;

std::vector<OptionInfo> Command::options() const {
  std::vector<OptionInfo> all{{"help", flag, "", "explain this command"}};
  for (const OptionGroup& group : groups) {
    all.insert(all.end(), group.options.begin(), group.options.end());
  }
  return all;
}

OptionInfo printer_option() {
  return {"printer", value, "NAME", "use this printer and not the default one"};
}

OptionInfo model_option() {
  OptionInfo option{"model", value, "MODEL", "the kind of printer"};
  std::ranges::transform(spec::models(), std::back_inserter(option.choices), &spec::Model::name);
  return option;
}

OptionInfo copies_option() {
  return {"copies", value, "N", "print the whole job this many times"};
}

OptionInfo yes_option() {
  return {"yes", flag, "", "do not ask before a job of many sheets"};
}

OptionInfo wait_option() {
  return {"wait", flag, "", "show progress until the job has ended"};
}

OptionInfo json_option() {
  return {"json", flag, "", "report in JSON"};
}

OptionInfo output_option(std::string_view help) {
  return {"output", value, "FILE", help};
}

OptionGroup maze_group() {
  return {"MAZE", spec::maze_options()};
}

OptionGroup sheet_group() {
  return {"SHEET", spec::sheet_options()};
}

OptionGroup model_group() {
  return {"CORRECTIONS", spec::model_options()};
}

OptionGroup spool_group() {
  return {"SPOOL",
          {json_option(),
           {"user", flag, "", "use your own spool"},
           {"system", flag, "", "use the machine's shared spool"}}};
}

Command unlisting(Command command, std::initializer_list<std::string_view> names) {
  const auto is_named = [&](const OptionInfo& option) {
    return std::ranges::count(names, option.name) > 0;
  };
  for (OptionGroup& group : command.groups) {
    std::ranges::copy_if(group.options, std::back_inserter(command.unlisted), is_named);
    std::erase_if(group.options, is_named);
  }
  return command;
}

char short_name(std::string_view option) {
  constexpr std::array<std::pair<std::string_view, char>, 6> kLetters{{{"printer", 'P'},
                                                                       {"copies", 'n'},
                                                                       {"output", 'o'},
                                                                       {"help", 'h'},
                                                                       {"all", 'a'},
                                                                       {"yes", 'y'}}};
  const auto* found = std::ranges::find_if(kLetters, [&](auto row) { return row.first == option; });
  return found == kLetters.end() ? '\0' : found->second;
}

} // namespace mazespool::cli
