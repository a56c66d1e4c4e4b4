#include "cli/hints.hpp"

#include "base/text.hpp"
#include "cli/console.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace mazespool::cli {
namespace {

struct Meaning {
  /// With | between them.
  std::string_view guesses;
  std::string_view proper;
  /// For an option: what to say, if that is more than its name.
  std::string_view advice;

  [[nodiscard]] bool is_of(std::string_view typed) const {
    return std::ranges::count(split(guesses, '|'), typed) > 0;
  }
};

/// None of these prints paper.
constexpr std::array kCommands = std::to_array<Meaning>({
    {"status|printer list|printer ls|printer status", "printers"},
    {"solve|solution", "answer"},
    {"queue|job list|job ls", "jobs"},
    {"schedules|schedule ls", "schedule list"},
    {"children|child ls", "child list"},
    {"printer rm|printer delete", "printer remove"},
    {"schedule rm|schedule delete", "schedule remove"},
    {"child rm|child delete", "child remove"},
    {"printer edit", "printer set"},
    {"child edit", "child set"},
    {"schedule set", "schedule edit"},
});

/// The first counts whose proper option the command has. Only those that queue a job have --hold.
constexpr std::array kOptions = std::to_array<Meaning>({
    {"name|child|kid", "for", "a child is named with --for, as in --for Mia:5"},
    {"easy|hard|medium|difficulty", "level", "give --level, from 1 (easy) to 10 (hard), or --age"},
    {"width|height|rows|columns|cols", "size", "give --size, as in --size 10x15"},
    {"outline", "mask"},
    {"solve|solved", "solution"},
    {"time", "at"},
    {"birthday|birth", "born"},
    {"pages|sheets|number", "count"},
    {"pdf|png|file|out", "output", "give -o FILE.pdf or -o FILE.png"},
    {"o|output|pdf|png|file|out", "hold",
     "'mazespool preview -o FILE.pdf' makes a file, with the same options"},
    {"paper|model", "hold",
     "the paper is the printer's own; choose one with -P, or make a PDF with 'mazespool preview "
     "--paper a4 -o FILE.pdf'"},
});

/// A letter that is left out, added or wrong, or two that have changed places.
bool is_one_slip(std::string_view typed, std::string_view word) {
  while (!typed.empty() && !word.empty() && typed.front() == word.front()) {
    typed.remove_prefix(1);
    word.remove_prefix(1);
  }
  while (!typed.empty() && !word.empty() && typed.back() == word.back()) {
    typed.remove_suffix(1);
    word.remove_suffix(1);
  }
  return (typed.size() <= 1 && word.size() <= 1) ||
         (typed.size() == 2 && word.size() == 2 && typed[0] == word[1] && typed[1] == word[0]);
}

/// The one word that `typed` is a slip for or the beginning of; empty if there is not just one.
std::string_view meant(std::string_view typed, std::vector<std::string_view> words) {
  constexpr std::size_t kShortest = 3;
  // With another first letter it is most often another word: --name is not --game.
  std::erase_if(words, [&](std::string_view word) {
    const std::size_t last_word = typed.rfind(' ') + 1;
    return typed.size() < last_word + kShortest ||
           word.substr(0, last_word + 1) != typed.substr(0, last_word + 1) ||
           !(is_one_slip(typed, word) || word.starts_with(typed));
  });
  if (words.size() > 1) {
    std::erase_if(words, [&](std::string_view word) { return !is_one_slip(typed, word); });
  }
  return words.size() == 1 ? words.front() : "";
}

bool takes(const Command& command, std::string_view option) {
  return std::ranges::count(command.options(), option, &OptionInfo::name) > 0;
}

} // namespace

std::string proper_name(const std::string& words) {
  const auto* meaning =
      std::ranges::find_if(kCommands, [&](const Meaning& each) { return each.is_of(words); });
  return meaning == kCommands.end() ? words : std::string(meaning->proper);
}

std::string hint_for_command(std::string_view typed, const Commands& commands) {
  std::vector<std::string_view> names;
  for (const Command& command : commands) {
    const bool one_word = typed.find(' ') == std::string_view::npos;
    const std::string_view name = one_word ? command.first_word() : command.name;
    if (std::ranges::count(names, name) == 0) {
      names.push_back(name);
    }
  }
  const std::string_view name = meant(lower_case(typed), names);
  return name.empty() ? "" : fmt::format("did you mean {}?", name);
}

std::string hint_for_option(std::string_view typed, const Command& command) {
  const std::string bare =
      lower_case(typed.substr(std::min(typed.find_first_not_of('-'), typed.size())));
  const auto* meaning = std::ranges::find_if(kOptions, [&](const Meaning& each) {
    return each.is_of(bare) && takes(command, each.proper);
  });
  if (meaning != kOptions.end() && !meaning->advice.empty()) {
    return std::string(meaning->advice);
  }
  std::vector<std::string_view> names;
  std::ranges::transform(command.options(), std::back_inserter(names), &OptionInfo::name);
  const std::string_view name = meaning != kOptions.end() ? meaning->proper : meant(bare, names);
  return name.empty() ? "" : fmt::format("did you mean --{}?", name);
}

std::string hint_for_operand(const std::string& typed, const Command& command) {
  const std::size_t colon = typed.rfind(':');
  const bool has_age =
      colon != std::string::npos && colon + 1 < typed.size() && is_digit(typed[colon + 1]);
  const bool is_name = !typed.empty() && typed.front() >= 'A' && typed.front() <= 'Z';
  if (typed.find('.') != std::string::npos && takes(command, "raw")) {
    return fmt::format("a maze of your own is --from {0}, a class list --for-file {0}, and a file "
                       "in the printer's language --raw {0}",
                       shell_word(typed));
  }
  if ((has_age || is_name) && takes(command, "for")) {
    return "for a child, write --for " + shell_word(typed);
  }
  return "";
}

} // namespace mazespool::cli
