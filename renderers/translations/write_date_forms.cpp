// A step of the build: writes down, as C++, how ICU writes dates in the sheets' languages.
// Asking ICU at run time would add a fifth to the time of a sheet, and 5 MB to the daemon.
//
// usage: write_date_forms OUTPUT LANGUAGE...

#include <fmt/core.h>
#include <unicode/datefmt.h>
#include <unicode/fpositer.h>
#include <unicode/timezone.h>

#include <chrono>
#include <fstream>
#include <memory>
#include <span>

namespace {

using namespace std::chrono;

std::string in_utf8(const icu::UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

UDate as_icu(sys_days day) {
  return duration<UDate, std::milli>(day.time_since_epoch()).count();
}

/// What the format writes in one of its fields on that day.
std::string field_of(const icu::DateFormat& format, sys_days day, UDateFormatField field) {
  icu::UnicodeString text;
  icu::FieldPosition place(field);
  format.format(as_icu(day), text, place);
  return in_utf8(text.tempSubStringBetween(place.getBeginIndex(), place.getEndIndex()));
}

std::string_view placeholder_for(int field, int length) {
  switch (field) {
  case UDAT_DAY_OF_WEEK_FIELD:
    return "{weekday}";
  case UDAT_DATE_FIELD:
    return length == 2 ? "{day:02}" : "{day}";
  case UDAT_MONTH_FIELD:
    return "{month}";
  case UDAT_YEAR_FIELD:
    return "{year}";
  default:
    throw std::runtime_error(fmt::format("a date has ICU's field {}, which is not known", field));
  }
}

/// "Samstag, 2. Januar 2027" becomes "{weekday}, {day}. {month} {year}".
std::string pattern_of(const icu::DateFormat& format) {
  icu::UnicodeString sample;
  icu::FieldPositionIterator fields;
  UErrorCode status = U_ZERO_ERROR;
  format.format(as_icu(2027y / January / 2), sample, &fields, status);
  std::string pattern;
  int done = 0;
  for (icu::FieldPosition field; fields.next(field) != 0; done = field.getEndIndex()) {
    pattern += in_utf8(sample.tempSubStringBetween(done, field.getBeginIndex()));
    pattern += placeholder_for(field.getField(), field.getEndIndex() - field.getBeginIndex());
  }
  return pattern + in_utf8(sample.tempSubString(done));
}

std::string form_of(const icu::Locale& locale, icu::DateFormat::EStyle style) {
  const std::unique_ptr<icu::DateFormat> format(icu::DateFormat::createDateInstance(
      style, {locale.getLanguage(), locale.getCountry(), nullptr, "calendar=gregorian"}));
  if (!format) {
    throw std::runtime_error(fmt::format("ICU has no dates for {}", locale.getName()));
  }
  format->setTimeZone(*icu::TimeZone::getGMT());
  std::string month_names;
  for (int number = 1; number <= 12; ++number) {
    month_names += field_of(*format, 2027y / number / 1, UDAT_MONTH_FIELD) + '|';
  }
  std::string day_names;
  const sys_days sunday = 2027y / January / Sunday[1];
  for (int later = 0; later < 7; ++later) {
    day_names += field_of(*format, sunday + days(later), UDAT_DAY_OF_WEEK_FIELD) + '|';
  }
  return fmt::format(R"cpp({{R"({})", R"({})", R"({})"}})cpp", pattern_of(*format), month_names,
                     day_names);
}

std::string forms_of(const icu::Locale& locale) {
  return form_of(locale, icu::DateFormat::kFull) + ", " + form_of(locale, icu::DateFormat::kMedium);
}

std::string row(std::string_view tag, std::string_view forms) {
  return fmt::format("    RegionalDates{{\"{}\", {}}},\n", tag, forms);
}

std::string rows_for(const std::string& language) {
  // To ICU, English without a region is American.
  const std::string usual = forms_of(language == "en" ? "en_GB" : language.c_str());
  std::string rows = row(language, usual);
  int count = 0;
  const icu::Locale* first = icu::Locale::getAvailableLocales(count);
  for (const icu::Locale& locale : std::span(first, count)) {
    if (locale.getName() != fmt::format("{}_{}", language, locale.getCountry())) {
      continue;
    }
    if (const std::string forms = forms_of(locale); forms != usual) {
      rows += row(language + '-' + locale.getCountry(), forms);
    }
  }
  return rows;
}

constexpr const char* kFile = R"(#include "renderers/translations/date_forms.hpp"

#include <array>

std::span<const mazespool::renderers::RegionalDates> mazespool::renderers::regional_dates() {{
  static constexpr std::array kAll{{
{}  }};
  return kAll;
}}
)";

} // namespace

int main(int argc, char** argv) try {
  std::string rows;
  for (const char* language : std::span(argv, argc).subspan(2)) {
    rows += rows_for(language);
  }
  std::ofstream file(argv[1]);
  file << fmt::format(kFile, rows) << std::flush;
  return file ? 0 : 1;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
