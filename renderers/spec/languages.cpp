#include "renderers/spec/languages.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

namespace mazespool::spec {
namespace {

/// Two letters, or three digits as in es-419.
bool is_region(std::string_view part) {
  const auto all_in = [part](char first, char last) {
    return std::ranges::all_of(part, [=](char c) { return c >= first && c <= last; });
  };
  return (part.size() == 2 && all_in('a', 'z')) || (part.size() == 3 && all_in('0', '9'));
}

} // namespace

std::vector<std::string_view> known_languages() {
  return split("en " MAZESPOOL_LINGUAS, ' ');
}

std::string language_of_locale(std::string_view locale) {
  constexpr std::size_t kLongestTag = 40;
  std::string text = lower_case(trim(locale).substr(0, kLongestTag));
  text.erase(std::min(text.find_first_of(".@"), text.size()));
  std::ranges::replace(text, '_', '-');
  const std::vector<std::string_view> parts = split(text, '-');
  if (std::ranges::count(known_languages(), parts[0]) == 0) {
    return "";
  }
  std::string tag(parts[0]);
  if (parts.size() > 1 && is_region(parts[1])) {
    tag += '-';
    std::ranges::transform(parts[1], std::back_inserter(tag),
                           [](char c) { return c >= 'a' ? static_cast<char>(c - 'a' + 'A') : c; });
  }
  return tag;
}

std::string parse_language(const OptionValue& value) {
  std::string tag = language_of_locale(value.text);
  if (tag.empty()) {
    value.refuse(fmt::format("one of {}, perhaps with a region as in en-US",
                             fmt::join(known_languages(), ", ")));
  }
  return tag;
}

std::string language_for(const JobRequest& request, const Child& child) {
  for (const std::string& tag :
       {request.language, child.profile.language, language_of_locale(request.locale)}) {
    if (!tag.empty()) {
      return tag;
    }
  }
  return "en";
}

} // namespace mazespool::spec
