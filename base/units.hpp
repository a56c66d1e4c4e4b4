#pragma once

#include <compare>

namespace mazespool {

/// A length that cannot be mixed up with one in another unit.
template <class Number, class Unit>
struct Length {
  Number value{};

  constexpr Length() = default;
  constexpr explicit Length(Number count) : value(count) {}

  friend constexpr auto operator<=>(Length, Length) = default;
  friend constexpr Length operator+(Length a, Length b) { return Length(a.value + b.value); }
  friend constexpr Length operator-(Length a, Length b) { return Length(a.value - b.value); }
  friend constexpr Length operator*(Length a, Number factor) { return Length(a.value * factor); }
  friend constexpr Length operator/(Length a, Number parts) { return Length(a.value / parts); }
};

using Millimetres = Length<double, struct MillimetreUnit>;
using Dots = Length<int, struct DotUnit>;
using PlotterSteps = Length<int, struct PlotterStepUnit>;

inline constexpr double kMillimetresPerInch = 25.4;
inline constexpr Millimetres kPlotterStep{0.2};

constexpr Millimetres to_millimetres(Dots dots, int dpi) {
  return Millimetres(dots.value * kMillimetresPerInch / dpi);
}

constexpr Millimetres to_millimetres(PlotterSteps steps) {
  return kPlotterStep * steps.value;
}

} // namespace mazespool
