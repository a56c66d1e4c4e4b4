#pragma once

#include "renderers/spec/lists/rows.hpp"

#include <optional>

namespace mazespool::spec {

/// What a column holds. Of the names, and of the rest, an earlier one is preferred.
enum class Column {
  called,
  first_name,
  name,
  /// Such as "Student", over which may also stand a number.
  pupil,
  surname,
  age,
  birth,
  level,
  /// 1 at six years of age.
  grade,
  /// England's, 1 at five.
  year_group,
  /// The Dutch, 1 at four.
  groep
};

/// The letters alone, small and without accents: "Prénom " and "prenom" are one.
std::string letters_in(std::string_view text);

/// By the usual headings in the sheets' languages and in schools' exports.
std::optional<Column> column_headed(std::string_view heading);

/// Whether a field such as "Class 3" or "Points Possible" is about the list, and is no child.
bool is_label(std::string_view field);

} // namespace mazespool::spec
