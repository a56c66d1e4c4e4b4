#pragma once

#include "cli/play/frame.hpp"
#include "maze/tile_map.hpp"

#include <chrono>
#include <memory>
#include <optional>

struct screen;

namespace mazespool::cli::play {

struct Keystroke {
  /// In lower case; 0 for an arrow.
  char letter = 0;
  /// One of kHeadings for an arrow.
  maze::Tile arrow;
};

inline constexpr char kEscape = '\x1b';

/// The terminal, for as long as this lives. It is also restored on Ctrl-C and SIGTERM.
class Screen {
public:
  /// Throws Refusal where there is no terminal.
  Screen();

  /// As large as the window is now.
  [[nodiscard]] static Frame blank_frame();
  /// Sends the terminal only what differs from the frame before.
  void show(const Frame& frame) const;
  /// Nothing if the time passes, or the window changes its size.
  [[nodiscard]] static std::optional<Keystroke> wait_for_key(std::chrono::milliseconds patience);

private:
  std::unique_ptr<::screen, void (*)(::screen*)> terminal_;
  bool colour_ = false;
};

} // namespace mazespool::cli::play
