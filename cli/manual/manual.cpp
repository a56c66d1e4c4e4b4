#include "cli/manual/manual.hpp"

#include "cli/help.hpp"
#include "cli/options.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include <algorithm>

namespace mazespool::cli {
namespace {

constexpr std::string_view kEnding = R"(.SH ENVIRONMENT
.TP
.B MAZESPOOL_SOCKET
The socket of the spool to use.
\fBmazespool printers\fR says which spool is in use.
.TP
.B XDG_STATE_HOME
Your own spool and best times are in \fImazespool\fR under this directory,
by default \fI~/.local/state\fR.
.TP
.B NO_COLOR
If it is set, nothing is shown in colour.
.SH EXIT STATUS
0 on success, 1 on failure, 2 on wrong usage.
.SH SEE ALSO
.BR mazespoold (8))";

/// A line of text that roff takes for nothing else.
std::string line(std::string_view text) {
  std::string escaped(text);
  boost::replace_all(escaped, "\\", "\\e");
  boost::replace_all(escaped, "-", "\\-");
  boost::replace_all(escaped, "'", "\\(aq");
  return "\\&" + escaped + '\n';
}

std::string entry(std::string_view term, std::string_view meaning) {
  return ".TP\n.B\n" + line(term) + line(meaning);
}

std::string entries(const OptionGroup& group) {
  std::string text;
  for (const OptionInfo& option : group.options) {
    text += entry(synopsis_of(option), explanation_of(option));
  }
  return text;
}

std::string entries(const std::vector<Example>& examples) {
  std::string text;
  for (const auto& [arguments, effect] : examples) {
    text += ".TP\n" + line(fmt::format("$ mazespool {}", arguments)) + line(effect);
  }
  return text;
}

std::string section_of(const Command& command, const std::vector<OptionGroup>& shared) {
  std::string text = fmt::format(".SS \"{}\"\n", command.name);
  for (const std::string_view form : command.usage) {
    text += ".B\n" + line(fmt::format("mazespool {} {}", command.name, form)) + ".br\n";
  }
  text += ".sp\n" + line(command.description);
  std::string own;
  std::vector<std::string_view> others;
  for (const OptionGroup& group : command.groups) {
    if (std::ranges::count(shared, group.heading, &OptionGroup::heading) == 0) {
      own += entries(group);
    } else {
      others.push_back(group.heading);
    }
  }
  if (!others.empty()) {
    text += line(fmt::format("It takes the options under {}.", fmt::join(others, ", ")));
  }
  return text + own + entries(command.examples);
}

} // namespace

std::string manual_of(const Commands& commands) {
  const std::vector<OptionGroup> shared{maze_group(), sheet_group(), model_group(), spool_group()};
  std::string page = ".TH MAZESPOOL 1 \"\" \"mazespool " MAZESPOOL_VERSION "\"\n.nh\n.ad l\n"
                     ".SH NAME\nmazespool \\- make mazes and print them\n"
                     ".SH SYNOPSIS\n.B mazespool\n.I COMMAND\n.RI [ OPTION ...]\n"
                     ".SH DESCRIPTION\n";
  page += line(kPurpose) + entries(first_steps()) + ".SH COMMANDS\n";
  for (const Command& command : commands) {
    page += section_of(command, shared);
  }
  for (const OptionGroup& group : shared) {
    page += fmt::format(".SH {}\n", group.heading) + entries(group);
  }
  return page + std::string(kEnding);
}

} // namespace mazespool::cli
