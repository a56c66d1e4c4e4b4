#pragma once

#include "preview/casio/plotter.hpp"

#include <initializer_list>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace mazespool::preview::virtual_plotter {

/// What the plotter answers with P-ERR.
class ParameterError : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

/// A command's numbers, in tenths. Any member may throw ParameterError.
class Parameters {
public:
  explicit Parameters(std::string_view text);

  [[nodiscard]] std::size_t size() const { return values_.size(); }
  [[nodiscard]] bool given(std::size_t at) const { return at < size() && values_[at]; }
  [[nodiscard]] bool in_whole_steps() const;

  void expect(std::initializer_list<std::size_t> counts) const;

  int operator[](std::size_t at) const;
  [[nodiscard]] Point point(std::size_t at) const;
  /// In units rather than tenths.
  [[nodiscard]] int whole(std::size_t at, int least, int most) const;

private:
  std::vector<std::optional<int>> values_;
};

} // namespace mazespool::preview::virtual_plotter
