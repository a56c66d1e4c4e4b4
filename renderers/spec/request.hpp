#pragma once

#include "base/option.hpp"
#include "base/units.hpp"
#include "maze/recipe.hpp"
#include "renderers/spec/model.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace mazespool::spec {

enum class Style { blocks, lines, double_lines, fine, raster, outline };
inline constexpr Names<Style, 6> kStyles{
    {"blocks", "lines", "double", "fine", "raster", "outline"}};

enum class Theme { none, mouse, rocket, bee, fish, boat, rabbit, car };
inline constexpr Names<Theme, 8> kThemes{
    {"none", "mouse", "rocket", "bee", "fish", "boat", "rabbit", "car"}};

using maze::kTopLevel;
inline constexpr int kMostPerPage = 6;

constexpr int level_for_age(int age) {
  return age - 2 < kTopLevel ? age - 2 : kTopLevel;
}

constexpr int age_for_level(int level) {
  return level + 2;
}

struct Child {
  std::string name;
  std::optional<int> age;

  bool operator==(const Child&) const = default;
};

/// Which mazes are wanted. What is left open is chosen to suit the paper.
struct MazeRequest {
  /// Kind, shape, algorithm and so on; its size and seed are still to be chosen.
  maze::Recipe recipe;
  bool any_shape = false;
  /// By --algorithm or --texture. If not, a maze with a level or a quest is designed.
  bool names_algorithm = false;
  std::optional<maze::Size> size;
  std::optional<int> texture;
  std::optional<std::uint64_t> seed;
  std::optional<int> level;
  /// What a quest spells; empty for each child's name.
  std::string word;
  std::string mask_text;
  std::string mask_png;
  /// Mazes that are settled already, by --code or --from.
  std::vector<maze::Recipe> given;
};

/// What was asked for with one printer in mind, and need not hold for another.
struct SheetFormat {
  std::optional<Style> style;
  std::optional<Millimetres> cell;
  int per_page = 1;
  /// Whoever gives both size and cell has measured, and may use a plotter's whole area.
  bool measured = false;

  bool operator==(const SheetFormat&) const = default;
};

/// The answers on a page are small, four or six to it.
SheetFormat answer_format(SheetFormat format, const Model& model);

/// How much a job holds.
struct Amount {
  /// At least one, even if it names no child.
  std::int64_t children = 1;
  std::int64_t mazes_each = 1;
  SheetFormat format;
  bool answers = false;

  /// The pieces of paper in one copy, answers included. Children do not share one.
  [[nodiscard]] std::int64_t sheets_on(const Model& model) const;
};

/// A checked job: the mazes and how their sheets look.
struct JobRequest {
  MazeRequest maze;
  SheetFormat format;
  std::optional<Theme> theme;
  std::string title;
  std::vector<Child> children;
  int count = 1;
  bool same_maze = false;
  /// The given mazes are shared out among the children.
  bool deal = false;
  bool rising = false;
  bool solution = false;
  bool answers = false;
  bool bare = false;

  [[nodiscard]] Amount amount() const;
};

/// Throws Refusal past kMostSheets.
void check_sheet_count(std::int64_t sheets);

/// The options that choose a maze, and those that shape its sheet.
const std::vector<OptionInfo>& maze_options();
const std::vector<OptionInfo>& sheet_options();

/// Checks all that can be checked without knowing the printer. Throws UsageError or Refusal.
JobRequest parse_request(const Settings& settings);

/// Lays `changes` over `settings`, dropping what they rule out: --age replaces an earlier --level.
Settings merge_settings(Settings settings, const Settings& changes);

/// Settings that print the answers to these mazes (MazeRecord::recipe, or codes).
Settings answer_settings(const std::vector<std::string>& recipes);

} // namespace mazespool::spec
