#pragma once

#include "base/option.hpp"

#include <initializer_list>
#include <string_view>
#include <vector>

namespace mazespool::cli {

class Invocation;

struct OptionGroup {
  std::string_view heading;
  std::vector<OptionInfo> options;
};

struct Example {
  /// What follows "mazespool".
  std::string_view arguments;
  std::string_view effect;
};

/// What the words after a command's name stand for.
enum class Operand { none, word, job, printer, schedule, child };

struct Operands {
  Operand kind = Operand::none;
  std::size_t least = 0;
  std::size_t most = 0;
};

inline constexpr std::size_t kAnyNumber = -1;

/// The one declaration of a command. Parsing, help, the manual page and completion all read it.
struct Command {
  /// One word or two, such as "printer add".
  std::string_view name;
  std::string_view summary;
  /// Its forms, without its name.
  std::vector<std::string_view> usage;
  std::string_view description;
  Operands operands;
  std::vector<OptionGroup> groups;
  std::vector<Example> examples;
  /// Throws UsageError or Refusal.
  void (*run)(const Invocation&) = nullptr;
  /// Options of its groups that it reads only to say why it cannot follow them.
  std::vector<OptionInfo> unlisted;

  /// Those of all its groups, and --help.
  [[nodiscard]] std::vector<OptionInfo> options() const;
  /// "printer" for "printer add".
  [[nodiscard]] std::string_view first_word() const { return name.substr(0, name.find(' ')); }
};

using Commands = std::vector<Command>;

inline Commands joined(std::initializer_list<Commands> lists) {
  Commands all;
  for (const Commands& list : lists) {
    all.insert(all.end(), list.begin(), list.end());
  }
  return all;
}

} // namespace mazespool::cli
