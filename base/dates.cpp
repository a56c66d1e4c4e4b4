#include "base/dates.hpp"

#include "base/numbers.hpp"

#include <fmt/core.h>

#include <ctime>

namespace mazespool {

std::string format_date(Date date) {
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

std::optional<Date> parse_date(std::string_view text) {
  if (text.size() != 10 || text[4] != '-' || text[7] != '-') {
    return std::nullopt;
  }
  const auto part = [text](std::size_t start, std::size_t size) {
    return parse_number<int>(text.substr(start, size)).value_or(-1);
  };
  const Date date = std::chrono::year(part(0, 4)) / part(5, 2) / part(8, 2);
  return date.ok() && part(0, 4) >= 0 ? std::optional(date) : std::nullopt;
}

int years_between(Date birth, Date day) {
  const bool still_to_come = day.month() / day.day() < birth.month() / birth.day();
  return (day.year() - birth.year()).count() - static_cast<int>(still_to_come);
}

Date today() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  ::localtime_r(&now, &local);
  return std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
}

} // namespace mazespool
