#pragma once

#include "base/dates.hpp"
#include "renderers/spec/request.hpp"
#include "renderers/spec/sheet.hpp"

namespace mazespool::spec {

/// One maze for one child.
struct SheetPlan {
  /// Which of the job's children it is for, since two may have one name.
  int child = 0;
  /// Empty if the job names no child.
  std::string name;
  maze::Recipe recipe;
  /// The level that was asked for; 0 if the maze was not chosen by level.
  int level = 0;
  /// How much of that a schedule has added.
  int levels_up = 0;
  /// The level that the maze has by measure, which is less where the paper is too small.
  int stars = 0;
  /// Its place in a book; 0 for a maze on its own.
  int number = 0;
  std::string theme = "none";
  std::string language = "en";
  /// The age that the child turns, on a birthday sheet; otherwise 0.
  int birthday = 0;
  /// A maze to show small with its answer, if the paper has room for that.
  std::optional<maze::Recipe> previous;

  bool operator==(const SheetPlan&) const = default;
};

/// A job with nothing left to choose. Drawn on any printer, today or in ten years, it shows the
/// same mazes.
struct JobPlan {
  Date date;
  /// Empty for the usual heading.
  std::string title;
  SheetFormat format;
  bool solution = false;
  bool answers = false;
  bool bare = false;
  /// The answers without their mazes.
  bool key_only = false;
  Trimmings trimmings;
  /// For one page of a book or a poster on its own; counted from 0.
  std::optional<int> only_page;
  /// Child by child, and as many for each. Never empty.
  std::vector<SheetPlan> sheets;

  bool operator==(const JobPlan&) const = default;

  [[nodiscard]] Amount amount() const;
};

/// A measure of the work and memory that a maze takes. Each tile of an imported one is a cell,
/// and a woven one counts three times.
std::int64_t cells_of(const maze::Recipe& recipe);

/// Throws Refusal past kMostCellsInAJob.
void check_cell_count(std::int64_t cells);

/// The same job with only some of its sheets.
JobPlan with_sheets(JobPlan plan, std::vector<SheetPlan> sheets);

/// For lists: the title, or else the children's names or what the mazes are.
std::string title_of(const JobPlan& plan);

std::vector<MazeRecord> records_of(const JobPlan& plan);

/// Options that print the plan's mazes, by their codes, on any printer that they fit.
Settings settings_of(const JobPlan& plan);

/// Options that make this very plan again on the same model. It came from `settings` and `seed`.
Settings repeat_settings(Settings settings, std::uint64_t seed, const JobPlan& plan);

} // namespace mazespool::spec
