#include "renderers/spec/lists/ages.hpp"

#include "base/numbers.hpp"
#include "base/refusal.hpp"
#include "base/text.hpp"
#include "renderers/spec/children.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace mazespool::spec {
namespace {

using std::chrono::month;
using std::chrono::year;

/// What a written date can mean; one that it cannot is not ok().
struct Readings {
  Date day_first{};
  Date month_first{};
};

std::vector<int> numbers_in(std::string_view text) {
  std::vector<int> numbers;
  while (!text.empty()) {
    if (const std::optional<int> number =
            is_digit(text.front()) ? take_number<int>(text) : std::nullopt) {
      numbers.push_back(*number);
    } else {
      text.remove_prefix(1);
    }
  }
  return numbers;
}

/// 0 if the text has no English month's name.
int month_named_in(std::string_view text) {
  const std::string lower = lower_case(text);
  for (int number = 1; const std::string_view name :
                       split("jan feb mar apr may jun jul aug sep oct nov dec", ' ')) {
    if (lower.find(name) != std::string::npos) {
      return number;
    }
    ++number;
  }
  return 0;
}

Date date_of(int years, int months, int days) {
  constexpr int kCentury = 2000;
  const bool in_range = years < 3000 && months <= 12 && days <= 31;
  return in_range
             ? year(years < 100 ? kCentury + years : years) / month(months) / std::chrono::day(days)
             : Date{};
}

Readings read_date(std::string_view text) {
  const std::vector<int> parts = numbers_in(text);
  const int named = month_named_in(text);
  Date only{};
  if (parts.size() == 1 && parts[0] > 10'000 && parts[0] < 100'000) {
    // A spreadsheet counts days.
    only = std::chrono::sys_days(year(1899) / 12 / 30) + std::chrono::days(parts[0]);
  } else if (parts.size() == 2 && named > 0) {
    only = date_of(parts[1], named, parts[0]);
  } else if (parts.size() >= 3 && parts[0] > 1000) {
    only = date_of(parts[0], parts[1], parts[2]);
  } else if (parts.size() >= 3 && text.find('.') != std::string_view::npos) {
    only = date_of(parts[2], parts[1], parts[0]);
  } else if (parts.size() >= 3) {
    return {date_of(parts[2], parts[1], parts[0]), date_of(parts[2], parts[0], parts[1])};
  }
  return {only, only};
}

/// The other rows may rule an order of day and month out.
struct DateOrders {
  bool day_first = true;
  bool month_first = true;
};

DateOrders orders_in(std::span<const Row> rows, std::size_t column) {
  DateOrders orders;
  for (const Row& row : rows) {
    const auto [day_first, month_first] = read_date(row.field(column));
    orders.day_first = orders.day_first && (day_first.ok() || !month_first.ok());
    orders.month_first = orders.month_first && (month_first.ok() || !day_first.ok());
  }
  return orders;
}

int age_by_birth(std::string_view text, DateOrders orders, Date today, const std::string& whose) {
  const auto [day_first, month_first] = read_date(text);
  const Date birth = orders.day_first ? day_first : month_first;
  const int age =
      birth.ok() && (orders.day_first || orders.month_first) ? years_between(birth, today) : 0;
  if (age < kYoungest || age > kOldest) {
    throw Refusal(fmt::format("{} is not the date of birth of a child of {} or more, on {}",
                              in_quotes(text), kYoungest, whose),
                  "write dates as 2021-03-14");
  }
  if (orders.day_first && orders.month_first && years_between(month_first, today) != age) {
    throw Refusal(
        fmt::format("{} on {} could have the day or the month first", in_quotes(text), whose),
        "write dates as 2021-03-14");
  }
  return age;
}

int age_by_school_year(std::string_view text, int age_in_first, const std::string& whose) {
  constexpr int kLastYear = 13;
  const std::string word = letters_in(text);
  const std::vector<int> numbers = numbers_in(text);
  if (numbers.empty() && (word == "k" || word == "kg" || word == "kindergarten" || word == "r" ||
                          word == "reception")) {
    return age_in_first - 1;
  }
  if (word == "pk" || word == "prek" || word == "tk" || word == "nursery") {
    return std::max(age_in_first - 2, kYoungest);
  }
  if (numbers.size() != 1 || numbers[0] > kLastYear) {
    throw Refusal(fmt::format("{} on {} is not a school year", in_quotes(text), whose),
                  "give K, or a number");
  }
  return std::max(age_in_first + numbers[0] - 1, kYoungest);
}

int age_by_level(std::string_view text, const std::string& whose) {
  const int level = parse_number<int>(text).value_or(0);
  if (level < 1 || level > kTopLevel) {
    throw Refusal(
        fmt::format("{} on {} is not a level from 1 to {}", in_quotes(text), whose, kTopLevel));
  }
  return age_for_level(level);
}

} // namespace

std::vector<std::optional<int>> ages_in(std::span<const Row> rows, std::size_t column, Column holds,
                                        Date day) {
  const DateOrders orders = holds == Column::birth ? orders_in(rows, column) : DateOrders{};
  std::vector<std::optional<int>> ages;
  for (const Row& row : rows) {
    const std::string_view text = row.field(column);
    const std::string whose = fmt::format("line {} of the list", row.line);
    if (text.empty()) {
      ages.emplace_back();
    } else if (holds == Column::birth) {
      ages.emplace_back(age_by_birth(text, orders, day, whose));
    } else if (holds == Column::level) {
      ages.emplace_back(age_by_level(text, whose));
    } else if (holds >= Column::grade) {
      const int age_in_first = 6 - (static_cast<int>(holds) - static_cast<int>(Column::grade));
      ages.emplace_back(age_by_school_year(text, age_in_first, whose));
    } else {
      ages.emplace_back(parse_age(text, whose));
    }
  }
  return ages;
}

} // namespace mazespool::spec
