#pragma once

#include "preview/receipt.hpp"

#include <cstdint>
#include <utility>
#include <vector>

namespace mazespool::preview::virtual_printer {

/// From the print head to the cutter.
inline constexpr Millimetres kCutterDistance{15};

/// Where on the paper a line goes. All lengths are in dots.
struct Layout {
  int margin = 0;
  int area = 0;
  /// 0 left, 1 centre, 2 right.
  int alignment = 0;
  bool upside_down = false;
};

/// The line buffer and the paper. Throws Refusal before the paper grows past the limit.
class Mechanism {
public:
  Mechanism(Receipt& paper, const spec::ReceiptFacts& facts);

  /// Forgets the waiting line and the layout.
  void reset();

  [[nodiscard]] bool mid_line() const { return width_ > 0; }
  [[nodiscard]] int position() const { return position_; }
  /// The width of a line.
  [[nodiscard]] int room() const;

  void move_to(int position);
  /// Each of these waits at the print position, which does not move.
  void place(PrintedCharacter character);
  void place(const Bitmap& picture, int wide = 1, int tall = 1);

  /// Prints the waiting line, and advances by its height or by `feed`, whichever is more.
  void print_line(int feed);
  /// Cuts this many rows above the print head.
  void cut(int rows_above);

  /// Counts dots that are about to be made, since a short stream can ask for any number of them.
  void count_dots(std::int64_t width, std::int64_t height);

  Layout layout;
  Inked inked = Inked::yes;

private:
  void clear_line();

  Receipt& paper_;
  std::vector<PrintedCharacter> characters_;
  std::vector<std::pair<int, Bitmap>> pictures_;
  int position_ = 0;
  int width_ = 0;
  int height_ = 0;
  double dots_made_ = 0;
};

} // namespace mazespool::preview::virtual_printer
