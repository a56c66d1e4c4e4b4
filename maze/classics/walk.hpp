#pragma once

#include "base/geometry.hpp"
#include "maze/tile_map.hpp"

#include <cstdint>
#include <vector>

namespace mazespool::maze {

/// Where someone stands, and which of kHeadings they face.
struct Stance {
  Tile tile;
  Tile heading;

  bool operator==(const Stance&) const = default;
};

inline constexpr Point kViewSize{100, 64};
inline constexpr int kMostArrows = 4;

/// The view in one-point perspective, eight tiles deep, within kViewSize.
std::vector<Segment> first_person_view(const TileMap& tiles, Stance stance);

/// The walls in that view as closed loops: those to the sides, and those that face the viewer.
struct WallFaces {
  Lines sides;
  Lines fronts;
};

WallFaces wall_faces(const TileMap& tiles, Stance stance);

/// A "Where am I?" puzzle: arrows on a map, lettered from A, and their views, which all differ.
struct WalkQuiz {
  std::vector<Stance> arrows;
  /// For each view in the order shown, its arrow.
  std::vector<int> answers;
};

WalkQuiz walk_quiz(const TileMap& tiles, std::uint64_t seed);

} // namespace mazespool::maze
