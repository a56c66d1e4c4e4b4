#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace mazespool {

/// Options as a person gave them: each long name, without dashes, and its values. A flag holds
/// "true" or "false", and a file option the file's content. This is the form that travels over the
/// API and that the spool keeps.
using Settings = std::map<std::string, std::vector<std::string>, std::less<>>;

enum class OptionKind { flag, value, repeated, text_file, binary_file };

/// What parsing, help, completion and the API know about an option.
struct OptionInfo {
  std::string_view name;
  OptionKind kind;
  std::string_view value_name;
  std::string_view help;
  /// The only values allowed, if it is that kind of option.
  std::vector<std::string_view> choices;
};

} // namespace mazespool
