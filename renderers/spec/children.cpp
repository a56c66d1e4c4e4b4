#include "renderers/spec/children.hpp"

#include "base/numbers.hpp"
#include "base/refusal.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

namespace mazespool::spec {
namespace {

constexpr auto kNowhere = std::string_view::npos;

Child parse_child(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  Child child{clean_text(text.substr(0, colon), "a name")};
  if (child.name.empty()) {
    throw UsageError("--for needs a name", "such as --for Mia or --for Mia:5");
  }
  if (colon != kNowhere) {
    child.age = parse_age(trim(text.substr(colon + 1)), child.name);
  }
  return child;
}

/// "Doe, Jane" is one child. A comma parts two only after an age, or with no space behind it.
bool parts_children(std::string_view text, std::size_t at) {
  const std::string_view before = trim(text.substr(0, at));
  const bool after_age = before.find(':') != kNowhere && is_digit(before.back());
  const bool decimal_comma = after_age && at + 1 < text.size() && is_digit(text[at + 1]);
  return !decimal_comma && (after_age || text.substr(at + 1, 1) != " ");
}

} // namespace

int parse_age(std::string_view text, std::string_view whose) {
  std::string_view rest = text;
  const int age = take_number<int>(rest).value_or(0);
  if (rest.size() >= 2 && (rest[0] == '.' || rest[0] == ',') && is_digit(rest[1])) {
    rest.remove_prefix(std::min(rest.find_first_not_of("0123456789", 1), rest.size()));
  }
  constexpr std::array<std::string_view, 13> kUnits{"",          "y",     "yo",  "yrs",  "years",
                                                    "years old", "jahre", "ans", "años", "anni",
                                                    "jaar",      "anos",  "j."};
  if (age < kYoungest || age > kOldest || std::ranges::count(kUnits, lower_case(trim(rest))) == 0) {
    throw UsageError(fmt::format("{} is not an age for {}", in_quotes(text), whose),
                     fmt::format("give the years as a number from {} up", kYoungest));
  }
  return age;
}

std::vector<Child> parse_children(std::string_view text) {
  std::vector<Child> children;
  for (std::size_t at = text.find_first_of(",;"); at != kNowhere;
       at = text.find_first_of(",;", at)) {
    if (parts_children(text, at)) {
      children.push_back(parse_child(text.substr(0, at)));
      text.remove_prefix(std::exchange(at, 0) + 1);
    } else {
      ++at;
    }
    check_sheet_count(std::ssize(children));
  }
  if (children.empty() || !trim(text).empty()) {
    children.push_back(parse_child(text));
  }
  return children;
}

std::string format_child(const Child& child) {
  return child.age ? fmt::format("{}:{}", child.name, *child.age) : child.name;
}

} // namespace mazespool::spec
