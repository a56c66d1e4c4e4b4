#include "base/cairo/canvas.hpp"
#include "maze/code.hpp"
#include "maze/puzzle.hpp"
#include "renderers/choice/picture_mask.hpp"
#include "tests/renderers/rendering.hpp"

#include <gmock/gmock.h>

namespace mazespool::renderers {
namespace {

using testing::HasSubstr;

/// Black boxes on a transparent black ground.
std::string png_with(const std::vector<Box>& boxes) {
  const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 400, 200));
  const Canvas canvas(cairo_create(surface.get()));
  for (const Box& box : boxes) {
    cairo_rectangle(canvas.get(), box.least.x, box.least.y, box.size().x, box.size().y);
  }
  cairo_fill(canvas.get());
  std::string png;
  cairo_surface_write_to_png_stream(surface.get(), append_to_string, &png);
  return png;
}

RenderedJob masked_by(const std::string& png) {
  return render(spec::find_model("a4"), {{"mask-image", {png}}, {"size", {"20x10"}}});
}

TEST(MaskImage, TransparencyIsOutsideAndEvenASpeckIsJoinedToTheMaze) {
  const maze::Puzzle puzzle = maze::build(maze::parse_code(
      masked_by(png_with({{{0, 0}, {200, 200}}, {{398, 0}, {400, 2}}})).mazes[0].recipe));
  EXPECT_EQ(puzzle.maze.cells.list().size(), 10 * 10 + 10);
}

TEST(MaskImage, AnEmptyDamagedOrHugePictureIsRefused) {
  std::string png = png_with({});
  EXPECT_THAT(refusal_of([&] { masked_by(png); }), HasSubstr("no shape"));
  EXPECT_THAT(refusal_of([&] { masked_by(png.substr(0, 60)); }), HasSubstr("damaged"));
  png[18] = png[22] = 0x40;
  EXPECT_THAT(refusal_of([&] { masked_by(png); }), HasSubstr("64 megapixels"));
}

using Colour = std::array<double, 4>;

/// Squares about one centre, each of a colour and a side; the first fills the picture.
std::string squares(const std::vector<std::pair<Colour, int>>& layers) {
  const int side = layers.front().second;
  const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side));
  const Canvas canvas(cairo_create(surface.get()));
  cairo_set_operator(canvas.get(), CAIRO_OPERATOR_SOURCE);
  for (const auto& [colour, size] : layers) {
    cairo_set_source_rgba(canvas.get(), colour[0], colour[1], colour[2], colour[3]);
    cairo_rectangle(canvas.get(), (side - size) / 2.0, (side - size) / 2.0, size, size);
    cairo_fill(canvas.get());
  }
  std::string png;
  cairo_surface_write_to_png_stream(surface.get(), append_to_string, &png);
  return png;
}

TEST(MaskImage, TheShapeIsWhatDiffersFromTheBackgroundWithAnOutlineFilled) {
  constexpr Colour kClear{};
  constexpr Colour kWhite{1, 1, 1, 1};
  constexpr Colour kBlack{0, 0, 0, 1};
  constexpr Colour kPink{1, 0.75, 0.8, 1};
  for (const std::string& png :
       {squares({{kWhite, 60}, {kPink, 40}}), squares({{kClear, 60}, {kWhite, 40}}),
        squares({{kBlack, 60}, {kWhite, 40}}),
        squares({{kClear, 60}, {{1, 1, 0, 1}, 40}, {kBlack, 8}}),
        squares({{kWhite, 60}, {kBlack, 40}, {kWhite, 36}})}) {
    EXPECT_EQ(silhouette_of_png(png), maze::TileMap(40, 40, true));
    EXPECT_EQ(silhouette_of_png(compact_mask(png)), maze::TileMap(40, 40, true));
  }
  const maze::TileMap ring = silhouette_of_png(squares({{kWhite, 60}, {kBlack, 40}, {kWhite, 20}}));
  EXPECT_FALSE(ring.wall({20, 20}));
  EXPECT_EQ(doubt_about(ring), "");
  EXPECT_THAT(doubt_about(maze::TileMap(40, 40, true)), HasSubstr("rectangle"));
}

} // namespace
} // namespace mazespool::renderers
