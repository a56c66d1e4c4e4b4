#pragma once

#include "cli/play/frame.hpp"
#include "cli/play/rules.hpp"
#include "maze/puzzle.hpp"

#include <chrono>
#include <memory>
#include <optional>
#include <string>

namespace mazespool::cli::play {

enum class Contest { map, walk, dash, arcade };
/// The file of best times holds these words.
inline constexpr Names<Contest, 4> kContests{{"map", "walk", "dash", "arcade"}};

/// One round: a game's rules joined to its picture.
class Game {
public:
  virtual ~Game() = default;

  /// `key` is one of kHeadings.
  virtual void press(maze::Tile key) = 0;
  /// Called every beat() once the round has begun.
  virtual void tick() {}
  [[nodiscard]] virtual std::chrono::milliseconds beat() const {
    return std::chrono::milliseconds(100);
  }
  [[nodiscard]] virtual Outcome outcome() const = 0;
  /// Nothing for a game against the clock.
  [[nodiscard]] virtual std::optional<int> score() const { return std::nullopt; }
  /// Draws the picture, and begins the footer with the game's keys.
  virtual void draw(Frame& frame) const = 0;
};

/// The puzzle's tiles as they are played: the barrier field runs from left to right.
maze::TileMap field_of(const maze::Puzzle& puzzle);

/// The field must outlive the game.
std::unique_ptr<Game> start_game(Contest contest, const maze::TileMap& field);

} // namespace mazespool::cli::play
