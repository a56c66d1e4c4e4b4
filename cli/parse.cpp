#include "base/edit_distance.hpp"
#include "base/text.hpp"
#include "cli/hints.hpp"
#include "cli/invocation.hpp"
#include "cli/options.hpp"

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <fmt/core.h>

namespace mazespool::cli {
namespace {

namespace po = boost::program_options;

po::options_description description_of(const std::vector<OptionInfo>& options) {
  po::options_description description;
  for (const OptionInfo& option : options) {
    std::string names(option.name);
    if (const char letter = short_name(option.name)) {
      names += {',', letter};
    }
    description.add_options()(names.c_str(),
                              new po::untyped_value(option.kind == OptionKind::flag));
  }
  return description;
}

std::vector<std::string> with_dashes(const std::vector<OptionInfo>& options) {
  std::vector<std::string> names(options.size());
  std::ranges::transform(options, names.begin(),
                         [](const OptionInfo& option) { return "--" + std::string(option.name); });
  return names;
}

} // namespace

void Invocation::parse(const std::vector<std::string>& arguments) {
  std::vector<OptionInfo> declared = command_.options();
  std::ranges::copy(command_.unlisted, std::back_inserter(declared));
  const po::options_description description = description_of(declared);
  // An abbreviation in a script would break when an option is added.
  const int style = po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
  std::vector<po::option> given;
  try {
    given = po::command_line_parser(arguments).options(description).style(style).run().options;
  } catch (const po::unknown_option& error) {
    const std::string typed = error.get_option_name().substr(0, error.get_option_name().find('='));
    const std::string cause = fmt::format("{} has no option {}", command_.name, in_quotes(typed));
    const std::string hint = hint_for_option(typed, command_);
    refuse(cause, hint);
  } catch (const po::error& error) {
    refuse(error.what());
  }
  for (const po::option& option : given) {
    const auto info = std::ranges::find(declared, option.string_key, &OptionInfo::name);
    if (info == declared.end()) {
      operands_.insert(operands_.end(), option.value.begin(), option.value.end());
    } else if (info->kind == OptionKind::flag) {
      options_[option.string_key] = {"true"};
    } else if (info->kind != OptionKind::repeated && has(info->name)) {
      refuse(fmt::format("--{} is given twice", info->name));
    } else if (option.value.at(0).starts_with("--") &&
               std::ranges::count(with_dashes(declared), option.value[0]) > 0) {
      refuse(fmt::format("--{} needs a value", info->name));
    } else {
      options_[option.string_key].push_back(option.value[0]);
    }
  }
}

} // namespace mazespool::cli
