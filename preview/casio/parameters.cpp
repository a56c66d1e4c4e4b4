#include "preview/casio/parameters.hpp"

#include "base/numbers.hpp"

#include <algorithm>
#include <string>

namespace mazespool::preview::virtual_plotter {
namespace {

/// Up to three digits, and perhaps a point and one more.
std::optional<int> read_tenths(std::string_view word) {
  if (word.empty()) {
    return std::nullopt;
  }
  const int sign = word.front() == '-' ? -1 : 1;
  word.remove_prefix(word.front() == '-' || word.front() == '+' ? 1 : 0);
  const std::size_t point = std::min(word.find('.'), word.size());
  const bool shaped =
      !word.empty() && point <= 3 && (point == word.size() || point + 2 == word.size());
  const std::string digits =
      std::string(word.substr(0, point)) + (point < word.size() ? word.back() : '0');
  if (!shaped || digits.find_first_not_of("0123456789") != std::string::npos) {
    throw ParameterError("a parameter is not a number from -999.8 to 999.8");
  }
  return sign * *parse_number<int>(digits);
}

} // namespace

Parameters::Parameters(std::string_view text) {
  std::string packed(text);
  std::erase(packed, ' ');
  for (std::size_t at = 0; !packed.empty() && at <= packed.size();) {
    const std::size_t comma = std::min(packed.find(',', at), packed.size());
    values_.push_back(read_tenths(std::string_view(packed).substr(at, comma - at)));
    at = comma + 1;
  }
}

bool Parameters::in_whole_steps() const {
  return std::ranges::all_of(values_,
                             [](auto value) { return value.value_or(0) % kTenthsPerStep == 0; });
}

void Parameters::expect(std::initializer_list<std::size_t> counts) const {
  if (std::ranges::find(counts, size()) == counts.end()) {
    throw ParameterError("wrong number of parameters");
  }
}

int Parameters::operator[](std::size_t at) const {
  if (!given(at)) {
    throw ParameterError("a parameter is missing");
  }
  return *values_[at];
}

Point Parameters::point(std::size_t at) const {
  return {static_cast<double>((*this)[at]), static_cast<double>((*this)[at + 1])};
}

int Parameters::whole(std::size_t at, int least, int most) const {
  const int units = (*this)[at] / 10;
  if (units < least || units > most) {
    throw ParameterError("a parameter is out of range");
  }
  return units;
}

} // namespace mazespool::preview::virtual_plotter
