#include "preview/casio/parameters.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <string>

namespace mazespool::preview::virtual_plotter {
namespace {

/// BASIC sends as many decimals as it has, and small numbers as 1E-05.
std::optional<int> read_tenths(std::string_view word) {
  if (word.empty()) {
    return std::nullopt;
  }
  word.remove_prefix(word.starts_with('+') ? 1 : 0);
  double value = 0;
  const auto [end, error] = std::from_chars(word.begin(), word.end(), value);
  if (error != std::errc() || end != word.end() || !(std::abs(value) < 999.95)) {
    throw ParameterError("a parameter is not a number from -999.8 to 999.8");
  }
  return static_cast<int>(std::lround(value * 10));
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
