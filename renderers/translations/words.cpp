#include "renderers/translations/words.hpp"

#include "base/text.hpp"
#include "renderers/translations/catalogues.hpp"
#include "renderers/translations/date_forms.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/core.h>

namespace mazespool::renderers {
namespace {

/// The row for "de-AT", or else that for "de"; null if there is neither.
template <class Row>
const Row* row_for(std::span<const Row> rows, std::string_view tag) {
  for (const std::string_view wanted : {tag, tag.substr(0, tag.find('-'))}) {
    if (const auto row = std::ranges::find(rows, wanted, &Row::tag); row != rows.end()) {
      return &*row;
    }
  }
  return nullptr;
}

/// Empty if the catalogue lacks it.
std::string_view translation_of(std::string_view english, const Catalogue* catalogue) {
  if (catalogue == nullptr || english.empty()) {
    return "";
  }
  const auto message = std::ranges::find(catalogue->messages, english, &Message::english);
  return message == catalogue->messages.end() ? "" : message->translated;
}

} // namespace

std::string Words::translate(std::string_view english) const {
  const std::string_view translated = translation_of(english, row_for(catalogues(), tag_));
  return std::string(translated.empty() ? english : translated);
}

std::string Words::translate_plural(std::string_view one, std::string_view many, int count) const {
  const Catalogue* catalogue = row_for(catalogues(), tag_);
  const std::string_view forms = translation_of(one, catalogue);
  if (forms.empty()) {
    return std::string(count == 1 ? one : many);
  }
  return std::string(split(forms, '\0').at(catalogue->form_for(count)));
}

std::string Words::date(Date day, bool brief) const {
  if (!day.ok()) {
    return "";
  }
  const RegionalDates* region = row_for(regional_dates(), tag_);
  if (region == nullptr) {
    return format_date(day);
  }
  const DateForm& form = brief ? region->brief : region->full;
  const unsigned weekday = std::chrono::weekday(day).c_encoding();
  const unsigned month = static_cast<unsigned>(day.month()) - 1;
  return fmt::format(fmt::runtime(form.pattern),
                     fmt::arg("weekday", split(form.weekdays, '|')[weekday]),
                     fmt::arg("day", static_cast<unsigned>(day.day())),
                     fmt::arg("month", split(form.months, '|')[month]),
                     fmt::arg("year", static_cast<int>(day.year())));
}

std::string fill_in(std::string text, std::string_view field, std::string_view value) {
  boost::replace_all(text, fmt::format("{{{}}}", field), value);
  return text;
}

} // namespace mazespool::renderers
