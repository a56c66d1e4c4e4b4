#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace mazespool {

using Date = std::chrono::year_month_day;

/// As 2027-01-31, and back.
std::string format_date(Date date);
std::optional<Date> parse_date(std::string_view text);

/// Whole years, as an age is counted: in a year without a 29 February, that birthday is on 1 March.
int years_between(Date birth, Date day);

/// In the machine's time zone.
Date today();

} // namespace mazespool
