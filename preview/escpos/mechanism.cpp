#include "preview/escpos/mechanism.hpp"

#include "preview/pixel_limit.hpp"

#include <algorithm>

namespace mazespool::preview::virtual_printer {

Mechanism::Mechanism(Receipt& paper, const spec::ReceiptFacts& facts) : paper_(paper) {
  paper_.dots = Bitmap(facts.line.value, 0);
  reset();
}

void Mechanism::reset() {
  layout = {.area = paper_.dots.width()};
  clear_line();
}

int Mechanism::room() const {
  return std::clamp(paper_.dots.width() - layout.margin, 0, layout.area);
}

void Mechanism::move_to(int position) {
  position_ = std::min(position, room());
  width_ = std::max(width_, position_);
}

void Mechanism::place(PrintedCharacter character) {
  character.x = position_;
  height_ = std::max(height_, character.height);
  if (character.letter != U' ' || character.inverse) {
    characters_.push_back(character);
  }
}

void Mechanism::place(const Bitmap& picture, int wide, int tall) {
  height_ = std::max(height_, picture.height() * tall);
  if (inked == Inked::yes) {
    pictures_.emplace_back(position_, picture.stretched(wide, tall));
  }
}

void Mechanism::print_line(int feed) {
  Bitmap& dots = paper_.dots;
  const int top = dots.height();
  const int rows = std::max(feed, height_);
  check_pixels((static_cast<double>(top) + rows) * dots.width(), "the paper of this stream");
  dots.grow(rows);

  const int left = layout.margin + std::max(room() - width_, 0) * layout.alignment / 2;
  const auto corner = [&](int x, int width, int height) {
    return layout.upside_down ? std::pair(std::max(dots.width() - left - x - width, 0), top)
                              : std::pair(left + x, top + height_ - height);
  };
  for (PrintedCharacter character : characters_) {
    std::tie(character.x, character.y) = corner(character.x, character.width, character.height);
    character.upside_down = layout.upside_down;
    paper_.characters.push_back(character);
  }
  for (auto& [position, picture] : pictures_) {
    const auto [x, y] = corner(position, picture.width(), picture.height());
    dots.paint(layout.upside_down ? picture.upside_down() : std::move(picture), x, y);
  }
  clear_line();
}

void Mechanism::cut(int rows_above) {
  const int row = paper_.dots.height() - rows_above;
  if (row > (paper_.cuts.empty() ? 0 : paper_.cuts.back())) {
    paper_.cuts.push_back(row);
  }
}

void Mechanism::count_dots(std::int64_t width, std::int64_t height) {
  dots_made_ += static_cast<double>(width * height);
  check_pixels(dots_made_, "the print of this stream");
}

void Mechanism::clear_line() {
  characters_.clear();
  pictures_.clear();
  position_ = width_ = height_ = 0;
}

} // namespace mazespool::preview::virtual_printer
