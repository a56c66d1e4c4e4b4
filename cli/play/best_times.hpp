#pragma once

#include "cli/play/game.hpp"

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace mazespool::cli::play {

struct Result {
  std::string player;
  /// Milliseconds, or in a dash the score.
  std::int64_t value = 0;

  bool operator==(const Result&) const = default;
};

/// The results of one contest on one maze, in a file that all share; docs/play.md gives its form.
/// Both calls throw Refusal for a file that they cannot use, and leave it as it is.
struct BestTimes {
  std::filesystem::path file;
  /// The maze's code.
  std::string maze;
  Contest contest;

  /// Each player's best, the best of all first.
  [[nodiscard]] std::vector<Result> ranking() const;

  /// Keeps the result if it is the player's best, and returns whether it is.
  [[nodiscard]] bool record(const Result& result) const;
};

} // namespace mazespool::cli::play
