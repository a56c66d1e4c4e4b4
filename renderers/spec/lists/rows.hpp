#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mazespool::spec {

struct Row {
  int line = 0;
  /// Cleaned, and without the empty ones at the end.
  std::vector<std::string> fields;

  /// Empty past the row's end.
  [[nodiscard]] std::string_view field(std::size_t column) const {
    return column < fields.size() ? std::string_view(fields[column]) : std::string_view();
  }
};

/// The rows of a table that hold anything and are no comments, whichever separator it has. Throws
/// Refusal, naming the line.
std::vector<Row> rows_of(std::string_view text);

} // namespace mazespool::spec
