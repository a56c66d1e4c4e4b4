#pragma once

#include "base/names.hpp"

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace mazespool::spec {

/// The unit of delivery and recovery: bytes that set the device up, draw, and feed or cut.
/// An office printer's whole job is one Sheet, a PDF.
struct Sheet {
  std::string bytes;
  /// Rising offsets at which a command has ended, so that a status request or `abort` may follow.
  /// The last is `bytes.size()`.
  std::vector<std::uint32_t> boundaries;
  /// The boundary directly after the last print data: the place to ask for a confirmation.
  std::uint32_t printed_end = 0;
  /// Sent at a boundary, gives the sheet up and leaves the device ready.
  std::string abort;
  /// The same after a break at an unknown byte, or a power cycle.
  std::string resync;

  void add_command(std::string_view command) {
    bytes += command;
    boundaries.push_back(static_cast<std::uint32_t>(bytes.size()));
  }
};

using SheetSink = std::function<void(Sheet)>;

/// As PNG or SVG, each page of an office printer's job is a Sheet of its own.
enum class PageFormat { pdf, png, svg };
inline constexpr Names<PageFormat, 3> kPageFormats{{"pdf", "png", "svg"}};

/// One maze of a job, as lists show it.
struct MazeRecord {
  /// The child that it is for, if any.
  std::string name;
  /// The code on the sheet; empty if no short code can hold the maze.
  std::string code;
  /// Always rebuilds the maze, as a value of --code. Long where `code` is empty.
  std::string recipe;
  /// For lists, such as "10x15 hex maze".
  std::string description;
  /// The level that was asked for, and the one that the maze has by measure; 0 if none was.
  int level = 0;
  int stars = 0;
  /// As their options name them. A mask of the user's own is "custom".
  std::string kind;
  std::string shape;
  std::string mask;
  std::string quest;
  std::string theme;
};

} // namespace mazespool::spec
