#pragma once

#include "base/names.hpp"
#include "maze/tile_map.hpp"

#include <cstdint>
#include <optional>
#include <string>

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
  division
};
inline constexpr Names<Algorithm, 10> kAlgorithms{{"backtracker", "kruskal", "prim", "wilson",
                                                   "hunt-and-kill", "growing-tree", "eller",
                                                   "sidewinder", "binary-tree", "division"}};

enum class Ends { corners, longest };
inline constexpr Names<Ends, 2> kEnds{{"corners", "longest"}};

enum class Mask { none, heart, star, diamond, house, tree, cat };
inline constexpr Names<Mask, 7> kMasks{
    {"none", "heart", "star", "diamond", "house", "tree", "cat"}};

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
  std::uint64_t seed = 0;
  /// A mask of the user's own, stretched over the grid: its walls are the inside.
  std::optional<TileMap> stencil;
  /// An imported maze; nothing but `size` then applies.
  std::optional<TileMap> imported;

  bool operator==(const Recipe&) const = default;

  [[nodiscard]] bool masked() const { return mask != Mask::none || stencil; }
  /// Whether the maze can be shown as square tiles.
  [[nodiscard]] bool has_tiles() const { return shape == Shape::square && weave == 0; }
};

/// Throws UsageError for parts that do not go together, such as bridges on hexagons.
void check_combination(const Recipe& recipe);

Size smallest_size(const Recipe& recipe);

/// Throws Refusal for a size that this kind and shape cannot have.
void check_size(const Recipe& recipe);

/// Such as "10x15 hex maze".
std::string describe(const Recipe& recipe);

} // namespace mazespool::maze
