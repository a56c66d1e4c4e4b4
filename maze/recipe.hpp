#pragma once

#include "base/names.hpp"
#include "maze/tile_map.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace mazespool::maze {

// Printed codes hold these enums by number: add to their ends, and never reorder them.

enum class Kind { maze, arcade, dash, walk };
inline constexpr Names<Kind, 4> kKinds{{"maze", "arcade", "dash", "walk"}};

enum class Shape { square, hex, triangle, circle };
inline constexpr Names<Shape, 4> kShapes{{"square", "hex", "triangle", "circle"}};

enum class Algorithm {
  backtracker,
  kruskal,
  prim,
  wilson,
  hunt_and_kill,
  growing_tree,
  eller,
  sidewinder,
  binary_tree,
  division,
  designed
};
inline constexpr Names<Algorithm, 11> kAlgorithms{
    {"backtracker", "kruskal", "prim", "wilson", "hunt-and-kill", "growing-tree", "eller",
     "sidewinder", "binary-tree", "division", "designed"}};

enum class Ends { corners, longest, centre, any };
inline constexpr Names<Ends, 4> kEnds{{"corners", "longest", "centre", "any"}};

enum class Mask { none, heart, star, diamond, house, tree, cat };
inline constexpr Names<Mask, 7> kMasks{
    {"none", "heart", "star", "diamond", "house", "tree", "cat"}};

enum class Quest { none, collect, spell, sums };
inline constexpr Names<Quest, 4> kQuests{{"none", "collect", "spell", "sums"}};

/// A character of Unicode, with any marks that belong to it.
using Letter = std::u32string;

inline constexpr int kTopLevel = 10;
inline constexpr std::size_t kLongestWord = 20;
inline constexpr int kLongestSide = 4096;

/// In cells. A circle's size is its diameter, both ways.
struct Size {
  int width = 0;
  int height = 0;

  bool operator==(const Size&) const = default;
};

/// 28 by 31 tiles.
inline constexpr Size kArcadeSize{13, 15};
/// 20 by 31 tiles, the field of the game.
inline constexpr Size kDashSize{9, 15};

/// All that decides a maze. The same recipe gives the same maze on every machine and release.
struct Recipe {
  Kind kind = Kind::maze;
  Shape shape = Shape::square;
  Size size;
  Algorithm algorithm = Algorithm::backtracker;
  /// How often in a hundred steps the backtracker leaves its corridor to branch off elsewhere.
  int texture = 0;
  /// The percentage of dead ends opened into loops.
  int braid = 0;
  /// The percentage of straight corridors that are offered a tunnel.
  int weave = 0;
  Ends ends = Ends::corners;
  Mask mask = Mask::none;
  /// Whether the maze heeds what its mask shows: a cat or a house gets clearings for its eyes or
  /// windows, and a stencil is a word, with its doors in the first letter and the last.
  bool features = false;
  /// What a designed maze aims at, and how hard a quest is; 0 leaves that to the size.
  int level = 0;
  Quest quest = Quest::none;
  /// What Quest::spell spells.
  std::vector<Letter> word;
  std::uint64_t seed = 0;
  /// A mask of the user's own, stretched over the grid: its walls are the inside.
  std::optional<TileMap> stencil;
  /// An imported maze; nothing but `size` then applies.
  std::optional<TileMap> imported;
  /// A maze that came from an old code keeps that code.
  int code_format = 2;

  bool operator==(const Recipe&) const = default;

  [[nodiscard]] bool masked() const { return mask != Mask::none || stencil; }
  /// Whether the maze can be shown as square tiles.
  [[nodiscard]] bool has_tiles() const { return shape == Shape::square && weave == 0; }
};

/// Throws UsageError for parts that do not go together, such as bridges on hexagons.
void check_combination(const Recipe& recipe);

Size smallest_size(const Recipe& recipe);

/// Throws UsageError unless the recipe has a word just when it needs one, and that is all letters.
void check_word(const Recipe& recipe);

/// Throws Refusal for a size that this kind and shape cannot have.
void check_size(const Recipe& recipe);

/// Such as "10x15 hex maze".
std::string describe(const Recipe& recipe);

} // namespace mazespool::maze
