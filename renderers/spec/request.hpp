#pragma once

#include "base/option.hpp"
#include "base/units.hpp"
#include "maze/recipe.hpp"
#include "renderers/spec/sheet.hpp"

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

inline constexpr int kTopLevel = 10;
inline constexpr int kMostPerPage = 6;

constexpr int level_for_age(int age) {
  return age - 2 < kTopLevel ? age - 2 : kTopLevel;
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
  std::optional<maze::Size> size;
  std::optional<int> texture;
  std::optional<std::uint64_t> seed;
  std::optional<int> level;
  std::string mask_text;
  std::string mask_png;
  /// Mazes that are settled already, by --code or --from.
  std::vector<maze::Recipe> given;
};

/// A checked job: the mazes and how their sheets look.
struct JobRequest {
  MazeRequest maze;
  std::optional<Style> style;
  std::optional<Millimetres> cell;
  std::optional<Theme> theme;
  std::string title;
  std::vector<Child> children;
  int count = 1;
  int per_page = 1;
  bool same_maze = false;
  bool rising = false;
  bool solution = false;
  bool answers = false;
  bool bare = false;

  /// How many mazes one copy of the job puts on paper.
  [[nodiscard]] int maze_count() const;
  /// And on how many pieces of paper, without the answers.
  [[nodiscard]] std::int64_t sheet_count() const;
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

/// Settings that print the very mazes of `job`, which was rendered from `settings`.
Settings repeat_settings(Settings settings, const RenderedJob& job);

/// Settings that print the answers to these mazes (MazeRecord::recipe, or codes).
Settings answer_settings(const std::vector<std::string>& recipes);

} // namespace mazespool::spec
