#pragma once

#include "base/dates.hpp"
#include "renderers/spec/request.hpp"

namespace mazespool::spec {

/// Headings, or numbers from 1, that the user names; empty to go by the usual ones.
struct ListColumns {
  std::string name;
  std::string age;
};

struct ClassList {
  std::vector<Child> children;
  /// The lines that hold something, but neither a child nor the headings.
  std::vector<int> passed_over;
  /// The heading of the column that gave the ages, or why one that might have did not.
  std::string ages_from;
  std::string doubt;
};

/// Reads a list of children as a person types it or a school's program exports it, in UTF-8. Ages
/// are as of `day`. Throws Refusal, naming the line or the headings.
ClassList parse_class_list(std::string_view text, const ListColumns& columns, Date day);

/// Of the settings' --for-file, --name-column and --age-column, today.
ClassList class_list_in(const Settings& settings);

/// What was understood, in a few lines for the user.
std::string describe(const ClassList& list);

} // namespace mazespool::spec
