#pragma once

#include "cli/command.hpp"
#include "daemon/api/client.hpp"

#include <initializer_list>
#include <optional>
#include <string>

namespace mazespool::cli {

/// A command and what the user gave it. Whatever is malformed throws UsageError.
class Invocation {
public:
  Invocation(const Command& command, const std::vector<std::string>& arguments);

  [[nodiscard]] const std::vector<std::string>& operands() const { return operands_; }
  /// As they were typed: a file option holds its path.
  [[nodiscard]] const Settings& options() const { return options_; }

  /// The first operand, or else the one of `names` if there is just one. `what` is "printer".
  [[nodiscard]] std::string name_or_only(const std::function<std::vector<std::string>()>& names,
                                         std::string_view what) const;

  [[nodiscard]] bool has(std::string_view option) const { return options_.contains(option); }
  /// Empty if the option was not given.
  [[nodiscard]] std::string text(std::string_view option) const;
  /// Of an option that may be repeated.
  [[nodiscard]] std::vector<std::string> texts(std::string_view option) const;
  [[nodiscard]] std::optional<int> number(std::string_view option, int least, int most) const;

  /// Those of `declared` that were given, with the content of their files.
  [[nodiscard]] Settings settings(const std::vector<OptionInfo>& declared) const;
  /// MAZE and SHEET.
  [[nodiscard]] Settings job_settings() const;
  /// The same for the corrections of a model.
  [[nodiscard]] Settings corrections() const;

  void allow_one_of(std::initializer_list<std::string_view> options) const;
  /// If `option` was given, refuses any of `others`.
  void forbid_with(std::string_view option, const std::vector<OptionInfo>& others) const;
  /// A usage error. Without a hint, it points to the command's help.
  [[noreturn]] void refuse(const std::string& cause, const std::string& hint = {}) const;

  /// For the spool that the options ask for. No daemon is started before its first call.
  [[nodiscard]] api::Client client() const;
  /// " --user" or " --system" if it was given, for a command that is offered.
  [[nodiscard]] std::string scope_option() const;

private:
  void parse(const std::vector<std::string>& arguments);
  void check_operands() const;

  const Command& command_;
  Settings options_;
  std::vector<std::string> operands_;
};

/// The user's own, by LC_ALL, LC_MESSAGES or LANG; it need not be installed.
std::string users_locale();

api::JobId parse_job_id(std::string_view text);

} // namespace mazespool::cli
