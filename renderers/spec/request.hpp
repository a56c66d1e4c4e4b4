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

using maze::kTopLevel;
inline constexpr int kMostPerPage = 6;
/// Across, and down.
inline constexpr int kMostPosterPages = 4;

constexpr int level_for_age(int age) {
  return age - 2 < kTopLevel ? age - 2 : kTopLevel;
}

constexpr int age_for_level(int level) {
  return level + 2;
}

/// What a saved child's record says on the day of the job.
struct Profile {
  /// 0 where the job gives a level or a size itself.
  int level = 0;
  /// The age that the child turns on that day; 0 on any other.
  int birthday = 0;
  std::string language;
  std::vector<std::string> themes;

  bool operator==(const Profile&) const = default;
};

struct Child {
  std::string name;
  std::optional<int> age;
  /// For a saved child who is named without an age.
  Profile profile;

  bool operator==(const Child&) const = default;

  /// By the age or the record; 0 if neither gives one.
  [[nodiscard]] int level() const { return age ? level_for_age(*age) : profile.level; }
};

/// What --surprise may vary: all that no option names.
struct Surprise {
  bool kind = true;
  bool shape = true;
  bool outline = true;
  bool quest = true;
  bool ends = true;
  bool weave = true;
};

/// Which mazes are wanted. What is left open is chosen to suit the paper.
struct MazeRequest {
  /// Kind, shape, algorithm and so on; its size and seed are still to be chosen.
  maze::Recipe recipe;
  bool any_shape = false;
  std::optional<Surprise> surprise;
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
  bool landscape = false;
  /// Each child's pages have a cover, numbers and a margin for binding.
  bool book = false;
  bool duplex = false;
  /// The pages across and down that one maze covers.
  maze::Size poster{1, 1};

  [[nodiscard]] bool is_poster() const { return poster != maze::Size{1, 1}; }

  bool operator==(const SheetFormat&) const = default;
};

/// What sheets have or lack beside their mazes.
struct Trimmings {
  bool name_line = false;
  bool no_stars = false;
  bool no_date = false;

  bool operator==(const Trimmings&) const = default;
};

/// How much a job holds.
struct Amount {
  /// At least one, even if it names no child.
  std::int64_t children = 1;
  std::int64_t mazes_each = 1;
  SheetFormat format;
  bool answers = false;
  bool key_only = false;
  /// All children have the same mazes, and so need one key.
  bool same_mazes = false;

  /// If only this one of its pages is wanted, counted from 0.
  std::optional<int> only_page;

  /// The pages, receipts or plots in one copy, answers included.
  [[nodiscard]] std::int64_t sheets_on(const Model& model) const;
};

/// A checked job: the mazes and how their sheets look.
struct JobRequest {
  MazeRequest maze;
  SheetFormat format;
  /// Empty where it is to vary.
  std::string theme;
  /// "{name}" stands for each child's.
  std::string title;
  /// A tag; empty for each child's own, or else that of `locale`, the caller's.
  std::string language;
  std::string locale;
  std::vector<Child> children;
  int count = 1;
  bool same_maze = false;
  /// The given mazes are shared out among the children.
  bool deal = false;
  bool rising = false;
  bool solution = false;
  bool answers = false;
  bool key_only = false;
  bool bare = false;
  Trimmings trimmings;

  [[nodiscard]] Amount amount() const;
  /// The children, or one without a name.
  [[nodiscard]] std::vector<Child> readers() const {
    return children.empty() ? std::vector<Child>(1) : children;
  }
};

/// Throws Refusal past kMostSheets.
void check_sheet_count(std::int64_t sheets);

/// The options that choose a maze, and those that shape its sheet.
const std::vector<OptionInfo>& maze_options();
const std::vector<OptionInfo>& sheet_options();

/// Checks all that can be checked without knowing the printer. Throws UsageError or Refusal.
JobRequest parse_request(const Settings& settings);

/// Whether it is --for, or one of the options of a class list.
bool names_children(const Settings::value_type& option);

/// Lays `changes` over `settings`, dropping what they rule out: --age replaces an earlier --level,
/// and --for all the children.
Settings merge_settings(Settings settings, const Settings& changes);

/// Settings that print the answers to these mazes (MazeRecord::recipe, or codes).
Settings answer_settings(const std::vector<std::string>& recipes);

} // namespace mazespool::spec
