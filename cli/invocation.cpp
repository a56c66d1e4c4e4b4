#include "cli/invocation.hpp"

#include "base/numbers.hpp"
#include "base/option_table.hpp"
#include "base/text.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"
#include "cli/hints.hpp"
#include "cli/input_files.hpp"
#include "renderers/spec/request.hpp"

#include <fmt/format.h>

#include <cstdlib>

namespace mazespool::cli {

Invocation::Invocation(const Command& command, const std::vector<std::string>& arguments)
    : command_(command) {
  parse(arguments);
  if (!has("help")) {
    check_operands();
    allow_one_of({"user", "system"});
  }
}

void Invocation::check_operands() const {
  const auto& [kind, least, most] = command_.operands;
  if (operands_.size() < least) {
    throw UsageError(
        fmt::format("{} needs {}", command_.name, kind == Operand::job ? "a job number" : "a name"),
        fmt::format("usage: mazespool {} {}", command_.name, command_.usage.front()));
  }
  if (operands_.size() > most) {
    refuse(fmt::format("{} does not expect {}", command_.name, in_quotes(operands_[most])),
           hint_for_operand(operands_[most], command_));
  }
}

std::string Invocation::name_or_only(const std::function<std::vector<std::string>()>& names,
                                     std::string_view what) const {
  const std::vector<std::string> known = operands_.empty() ? names() : operands_;
  if (known.empty()) {
    throw Refusal(fmt::format("there is no {} yet", what),
                  fmt::format("'mazespool {} add --help' shows how to add one", what));
  }
  if (known.size() > 1) {
    refuse(fmt::format("{} needs a name, since there are several", command_.name),
           fmt::format("add one of {}", fmt::join(known, ", ")));
  }
  return known.front();
}

std::string Invocation::text(std::string_view option) const {
  const auto found = options_.find(option);
  return found == options_.end() ? "" : found->second.front();
}

std::vector<std::string> Invocation::texts(std::string_view option) const {
  return has(option) ? options_.find(option)->second : std::vector<std::string>();
}

std::optional<int> Invocation::number(std::string_view option, int least, int most) const {
  if (!has(option)) {
    return std::nullopt;
  }
  return OptionValue{{option}, text(option)}.whole(least, most);
}

Settings Invocation::settings(const std::vector<OptionInfo>& declared) const {
  Settings settings;
  for (const OptionInfo& option : declared) {
    if (const auto found = options_.find(option.name); found != options_.end()) {
      const bool file =
          option.kind == OptionKind::text_file || option.kind == OptionKind::binary_file;
      settings[found->first] =
          file ? std::vector{read_input(found->second.front())} : found->second;
    }
  }
  return settings;
}

Settings Invocation::job_settings() const {
  Settings both = settings(spec::maze_options());
  both.merge(settings(spec::sheet_options()));
  prepare_input_files(both);
  return both;
}

Settings Invocation::corrections() const {
  Settings given = settings(spec::model_options());
  prepare_input_files(given);
  return given;
}

void Invocation::allow_one_of(std::initializer_list<std::string_view> options) const {
  for (const auto* one = options.begin(); one != options.end(); ++one) {
    for (const auto* other = one + 1; other != options.end(); ++other) {
      forbid_with(*one, {{*other}});
    }
  }
}

void Invocation::forbid_with(std::string_view option, const std::vector<OptionInfo>& others) const {
  for (const OptionInfo& other : others) {
    if (has(option) && has(other.name)) {
      throw UsageError(fmt::format("--{} and --{} do not go together", option, other.name),
                       "leave one of them out");
    }
  }
}

void Invocation::refuse(const std::string& cause, const std::string& hint) const {
  throw UsageError(cause,
                   hint.empty() ? fmt::format("see 'mazespool {} --help'", command_.name) : hint);
}

api::Client Invocation::client() const {
  api::Client client(api::locate(api::scope_of(has("user"), has("system"))));
  client.on_progress = progress_meter("Making sheets");
  return client;
}

std::string Invocation::scope_option() const {
  if (has("user")) {
    return " --user";
  }
  return has("system") ? " --system" : "";
}

std::string users_locale() {
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (const char* value = std::getenv(variable); value != nullptr && *value != 0) {
      return value;
    }
  }
  return "";
}

api::JobId parse_job_id(std::string_view text) {
  const api::JobId id = parse_number<api::JobId>(text).value_or(0);
  if (id < 1) {
    throw UsageError(in_quotes(text) + " is not a job number", "'mazespool jobs --all' lists them");
  }
  return id;
}

} // namespace mazespool::cli
