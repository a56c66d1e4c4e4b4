#include "base/text.hpp"
#include "renderers/spec/lists/class_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace mazespool::spec {

std::string describe(const ClassList& list) {
  constexpr std::size_t kMostChildren = 4;
  constexpr std::size_t kMostLines = 10;
  const std::size_t count = list.children.size();
  std::vector<std::string> firsts;
  for (const Child& child : std::span(list.children).first(std::min(count, kMostChildren))) {
    firsts.push_back(child.age
                         ? fmt::format("{} ({}, level {})", child.name, *child.age, child.level())
                         : child.name);
  }
  std::string text = fmt::format("The list has {} {}: {}{}.", count,
                                 count == 1 ? "child" : "children", fmt::join(firsts, ", "),
                                 count > kMostChildren
                                     ? fmt::format(" and {} more, ending with {}",
                                                   count - kMostChildren, list.children.back().name)
                                     : "");
  if (!list.doubt.empty()) {
    text += '\n' + list.doubt;
  }
  const auto ageless =
      static_cast<std::size_t>(std::ranges::count(list.children, 0, &Child::level));
  if (ageless == count) {
    text +=
        "\nIt gives no ages. --age or --grade sets one for all, and --age-column names a column.";
  } else if (!list.ages_from.empty()) {
    text += fmt::format("\nThe ages are from the column {}.", in_quotes(list.ages_from));
  }
  if (ageless > 0 && ageless < count) {
    text += fmt::format("\n{} of them {} no age.", ageless, ageless == 1 ? "has" : "have");
  }
  if (const std::size_t lines = list.passed_over.size(); lines > 0) {
    text +=
        fmt::format("\nPassed over: line{} {}{}.", lines == 1 ? "" : "s",
                    fmt::join(std::span(list.passed_over).first(std::min(lines, kMostLines)), ", "),
                    lines > kMostLines ? " and more" : "");
  }
  return text;
}

} // namespace mazespool::spec
