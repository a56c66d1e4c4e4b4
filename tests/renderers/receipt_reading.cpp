#include "tests/renderers/receipt_reading.hpp"

#include <gmock/gmock.h>

namespace mazespool::renderers {

preview::Receipt printed(const RenderedJob& job, const spec::Model& model) {
  preview::Receipt receipt = preview::read_receipt(job.sheets.at(0).bytes, model);
  EXPECT_THAT(receipt.faults, testing::IsEmpty());
  return receipt;
}

preview::Receipt printed(std::string_view model, const std::string& words) {
  return printed(render(model, words), spec::find_model(model));
}

Box inked(const preview::Bitmap& dots) {
  Box box;
  for (int y = 0; y < dots.height(); ++y) {
    for (int x = 0; x < dots.width(); ++x) {
      if (dots.row(y)[x / 8] != 0 && dots.black(x, y)) {
        box.include(Point{1.0 * x, 1.0 * y});
      }
    }
  }
  return box;
}

maze::TileMap read_back(const preview::Receipt& receipt, spec::Style style,
                        const maze::TileMap& like) {
  maze::TileMap read(like.width(), like.height());
  read.start = like.start;
  read.finish = like.finish;
  for (const preview::PrintedCharacter& character : receipt.characters) {
    const maze::Tile tile{character.x / 12, character.y / 24};
    EXPECT_TRUE(read.contains(tile) && character.x % 12 == 0 && character.y % 24 == 0);
    read.set_wall(tile);
  }
  if (!receipt.characters.empty()) {
    return read;
  }
  const Box box = inked(receipt.dots);
  const double rim = style == spec::Style::blocks ? 11 : 0.5;
  for (int y = 0; y < read.height(); ++y) {
    for (int x = 0; x < read.width(); ++x) {
      const double across = rim + (box.size().x - 2 * rim) * x / (read.width() - 1);
      const double down = rim + (box.size().y - 2 * rim) * y / (read.height() - 1);
      read.set_wall({x, y}, receipt.dots.black(static_cast<int>(std::lround(box.least.x + across)),
                                               static_cast<int>(std::lround(box.least.y + down))));
    }
  }
  return read;
}

} // namespace mazespool::renderers
