#pragma once

#include "cli/play/best_times.hpp"
#include "cli/play/screen.hpp"

#include <functional>

namespace mazespool::cli::play {

/// Players who take turns on one maze.
struct Match {
  maze::Puzzle puzzle;
  /// Its code, or its fingerprint if it has none.
  std::string name;
  BestTimes times;
  std::vector<std::string> players;
  /// Queues the maze for printing and returns what to tell the player. Throws Refusal.
  std::function<std::string()> print;
};

/// Shows the maze being carved, until it is whole or a key is pressed.
void watch_carving(const Screen& screen, const maze::Puzzle& puzzle);

/// Plays round after round. Returns true if another maze is asked for, and false on quitting.
bool play_match(const Screen& screen, const Match& match);

/// Such as "1. 0:12.3  Mia", for each of the players' bests.
std::vector<std::string> ranking_lines(const BestTimes& times);

} // namespace mazespool::cli::play
