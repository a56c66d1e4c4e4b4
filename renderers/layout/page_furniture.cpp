#include "renderers/layout/page_furniture.hpp"

#include "renderers/layout/maze_block.hpp"
#include "renderers/layout/theme_picture.hpp"

namespace mazespool::renderers {
namespace {

Layer dashes() {
  return {Ink::wall, 0.15};
}

void add_dashed(Layer& layer, Point from, Point to) {
  constexpr double kPeriod = 4;
  const int count = static_cast<int>(length_of(to - from) / kPeriod);
  for (int nth = 0; nth < count; ++nth) {
    layer.lines.add(Segment{from + (to - from) * (1.0 * nth / count),
                            from + (to - from) * ((nth + 0.5) / count)});
  }
}

/// Drawn from the page's own corner.
Placed overlay(const Paper& page, Drawing drawing) {
  return {page, {Picture{.drawing = std::move(drawing)}}};
}

Picture travellers(const Paper& page, std::span<const spec::SheetPlan> sheets) {
  constexpr std::size_t kMostInARow = 5;
  std::vector<std::string_view> emoji;
  for (const spec::SheetPlan& sheet : sheets) {
    const std::string_view start = spec::find_theme(sheet.theme).value().start;
    if (!start.empty() && emoji.size() < kMostInARow && std::ranges::count(emoji, start) == 0) {
      emoji.push_back(start);
    }
  }
  const double side = std::min(22 * page.scale, page.size.x / 7);
  const double pitch = 1.35 * side;
  Picture row{(page.size.x - pitch * static_cast<double>(emoji.size())) / 2,
              {page.size.x, 1.6 * side}};
  for (Point middle{pitch / 2, 0.8 * side}; const std::string_view each : emoji) {
    row.drawing.push_back(
        theme_picture(page, each, middle - picture_size(page, each) * (side / 2), side));
    middle.x += pitch;
  }
  return row;
}

/// All the pieces as small boxes, with this one's filled.
Drawing piece_map(Point corner, maze::Size pieces, maze::Tile piece) {
  const Point box{1.6, 1.6};
  Layer others{Ink::wall, 0.12};
  Layer this_one{Ink::wall, 0.12, {}, Fill::solid};
  for (int y = 0; y < pieces.height; ++y) {
    for (int x = 0; x < pieces.width; ++x) {
      (maze::Tile{x, y} == piece ? this_one : others)
          .lines.add_frame(corner + Point{x * box.x, y * box.y}, box);
    }
  }
  return {others, this_one};
}

} // namespace

Placed cover(const Paper& page, const spec::JobPlan& plan,
             std::span<const spec::SheetPlan> sheets) {
  const spec::SheetPlan& first = sheets.front();
  const Words words(first.language);
  const std::string own = fill_in(words.translate("Mazes for {name}"), "name", first.name);
  const std::string title = fill_in(plan.title, "name", first.name);
  std::string heading = title;
  std::string below = first.name.empty()
                          ? fill_in(words.translate("Name: {line}"), "line", std::string(24, '_'))
                          : own;
  if (title.empty()) {
    heading = first.name.empty() ? words.translate("My book of mazes") : std::exchange(below, "");
  } else if (title != plan.title) {
    below.clear();
  }
  constexpr int kRings = 15;
  const maze::Recipe ornament{
      .shape = maze::Shape::circle, .size = {kRings, kRings}, .seed = first.recipe.seed};
  const double across = std::min(0.8 * page.size.x, 0.5 * page.size.y);
  auto picture = std::get<Picture>(maze_block(page, build(ornament), across / kRings, {}).block);
  return {page,
          {Picture{0, {1, 0.06 * page.size.y}}, Caption{heading, true, 26 * page.scale},
           travellers(page, sheets), std::move(picture), Picture{0, {1, 0.08 * page.size.y}},
           Caption{below, false, 12 * page.scale}},
          margins_of(page.model)};
}

Placed page_number(const Paper& page, int number) {
  return {page,
          {Caption{std::to_string(number), false, kPageNumberHeight - 1}},
          margins_of(page.model) + Point{0, page.size.y + 1}};
}

Placed cut_marks(const Paper& page, const LaidOutPage& places,
                 std::span<const spec::SheetPlan> sheets) {
  const Point half_gutter{kGutter / 2, kGutter / 2};
  Layer marks = dashes();
  for (std::size_t one = 0; one < places.size(); ++one) {
    const Point least = places[one].corner - half_gutter;
    const Point most = places[one].corner + places[one].paper.size + half_gutter;
    for (std::size_t other = one + 1; other < places.size(); ++other) {
      const Point its = places[other].corner - half_gutter;
      if (sheets[one].child == sheets[other].child) {
        continue;
      }
      const bool is_beside = length_of(its - Point{most.x, least.y}) < 1;
      const bool is_below = length_of(its - Point{least.x, most.y}) < 1;
      if (is_beside || is_below) {
        add_dashed(marks, its, most);
      }
    }
  }
  return overlay(page, {marks});
}

LaidOutPage poster_piece(const Paper& page, Placed whole, maze::Size pieces, maze::Tile piece) {
  constexpr double kGlueStrip = 8;
  const Point least = margins_of(page.model);
  const Point most = least + page.size;
  // A little more than its share, so that a cut that wavers leaves no gap.
  const Point bleed{1, 1};
  whole.corner = least - Point{piece.x * page.size.x, piece.y * page.size.y};
  whole.window = {least - bleed, most + bleed};

  // The marks end up cut away or covered: each piece is trimmed at its left and top, and laid over
  // the strips of the pieces there.
  Layer cuts = dashes();
  Layer strips{Ink::shade, 0, {}, Fill::light};
  const Point outside{0.2, 0.2};
  if (piece.x > 0) {
    add_dashed(cuts, {least.x - outside.x, 0}, {least.x - outside.x, most.y + least.y});
  }
  if (piece.y > 0) {
    add_dashed(cuts, {0, least.y - outside.y}, {most.x + least.x, least.y - outside.y});
  }
  if (piece.x + 1 < pieces.width) {
    strips.lines.add_frame({most.x, least.y}, {kGlueStrip, page.size.y});
  }
  if (piece.y + 1 < pieces.height) {
    strips.lines.add_frame({least.x, most.y}, {page.size.x, kGlueStrip});
  }
  Point map_corner = least - Point{8, -2};
  if (piece.x == 0) {
    map_corner = pieces.width > 1 ? Point{most.x + 1.3, least.y + 2}
                                  : Point{least.x + 2, piece.y > 0 ? least.y - 8 : most.y + 1.3};
  }
  Drawing marks{strips, cuts};
  append(marks, piece_map(map_corner, pieces, piece));
  return {overlay(page, std::move(marks)), std::move(whole)};
}

} // namespace mazespool::renderers
