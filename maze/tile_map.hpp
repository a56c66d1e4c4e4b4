#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace mazespool::maze {

/// A place on a tile map, or a step across it. y grows downward.
struct Tile {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Tile, Tile) = default;
  friend constexpr Tile operator+(Tile a, Tile b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Tile operator-(Tile a, Tile b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Tile operator*(Tile a, int factor) { return {a.x * factor, a.y * factor}; }
};

inline constexpr Tile kUp{0, -1};
inline constexpr Tile kRight{1, 0};
inline constexpr Tile kDown{0, 1};
inline constexpr Tile kLeft{-1, 0};
/// Clockwise from up.
inline constexpr std::array kHeadings{kUp, kRight, kDown, kLeft};

/// A maze as squares that are wall or open: 2w+1 by 2h+1 of them for w by h cells.
class TileMap {
public:
  TileMap() = default;
  TileMap(int width, int height, bool walls = false)
      : width_(width), height_(height),
        walls_(static_cast<std::size_t>(width) * height, walls ? 1 : 0) {}

  bool operator==(const TileMap&) const = default;

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }

  [[nodiscard]] bool contains(Tile tile) const {
    return tile.x >= 0 && tile.x < width_ && tile.y >= 0 && tile.y < height_;
  }
  [[nodiscard]] bool on_border(Tile tile) const {
    return !contains(tile + Tile{1, 1}) || !contains(tile - Tile{1, 1});
  }
  /// What lies beyond the map is neither wall nor open.
  [[nodiscard]] bool wall(Tile tile) const { return contains(tile) && walls_[index(tile)] != 0; }
  [[nodiscard]] bool open(Tile tile) const { return contains(tile) && walls_[index(tile)] == 0; }
  void set_wall(Tile tile, bool wall = true) { walls_[index(tile)] = wall ? 1 : 0; }

  /// 1 for wall and 0 for open.
  [[nodiscard]] std::span<const std::uint8_t> row(int y) const {
    return std::span(walls_).subspan(index({0, y}), width_);
  }
  std::span<std::uint8_t> row(int y) { return std::span(walls_).subspan(index({0, y}), width_); }

  [[nodiscard]] std::size_t index(Tile tile) const {
    return static_cast<std::size_t>(tile.y) * width_ + tile.x;
  }

  /// Mirrored along the diagonal from the top left corner, so that rows become columns.
  [[nodiscard]] TileMap transposed() const;

  Tile start;
  Tile finish;

private:
  int width_ = 0;
  int height_ = 0;
  std::vector<std::uint8_t> walls_;
};

/// A tile map that is given row by row, so that a large one need never be whole in memory.
struct TileRows {
  int width = 0;
  int height = 0;
  /// Fills in row y, with 1 for wall and 0 for open.
  std::function<void(int y, std::span<std::uint8_t> row)> fill;
};

/// They refer to `tiles`.
TileRows rows_of(const TileMap& tiles);

/// Which neighbours the line through a wall tile goes on to: bit i stands for kHeadings[i].
/// With `hollow`, lines in the depth of a thick wall are left out.
unsigned wall_links(const TileMap& tiles, Tile tile, bool hollow);

} // namespace mazespool::maze
