#include "renderers/export.hpp"

#include "base/refusal.hpp"
#include "maze/code.hpp"
#include "maze/difficulty.hpp"
#include "maze/figure.hpp"
#include "maze/solve.hpp"
#include "maze/tile_file.hpp"
#include "renderers/choice/levels.hpp"
#include "renderers/choose.hpp"
#include "renderers/layout/quest_art.hpp"
#include "renderers/planner/planner.hpp"

#include <fmt/format.h>

namespace mazespool::renderers {
namespace {

maze::TileMap tiles_or_refuse(const maze::Puzzle& puzzle, ExportFormat format) {
  if (!puzzle.recipe.has_tiles()) {
    throw Refusal(
        fmt::format("format {} cannot show a {}", kExportFormats[format], describe(puzzle.recipe)),
        "use --format svg or json");
  }
  return tiles_of(puzzle);
}

/// To a hundredth. As whole numbers, which is several times faster than formatting a double.
void append_number(std::string& text, char before, double number) {
  const long hundredths = std::lround(number * 100);
  const long size = std::abs(hundredths);
  text += before;
  if (hundredths < 0) {
    text += '-';
  }
  text += fmt::format_int(size / 100).c_str();
  if (size % 100 != 0) {
    text += {'.', static_cast<char>('0' + size / 10 % 10), static_cast<char>('0' + size % 10)};
  }
}

void append_point(std::string& text, char before, Point point) {
  append_number(text, before, point.x);
  append_number(text, ' ', point.y);
}

void append_stroke(std::string& svg, const Stroke& stroke) {
  svg += "<path d=\"";
  append_point(svg, 'M', first_point(stroke));
  if (const Arc* arc = std::get_if<Arc>(&stroke)) {
    // An SVG arc is known by its ends, which fix its centre poorly near half a turn.
    const int parts = static_cast<int>(std::ceil((arc->end - arc->start) / (kFullTurn / 3)));
    for (int part = 1; part <= parts; ++part) {
      append_point(svg, 'A', {arc->radius, arc->radius});
      svg += " 0 0 0";
      append_point(svg, ' ', arc->at(arc->end - (arc->end - arc->start) * part / parts));
    }
  } else {
    for (const Point point : std::span(std::get<Path>(stroke)).subspan(1)) {
      append_point(svg, 'L', point);
    }
  }
  svg += "\"/>\n";
}

/// The quest's tokens as a plotter's pen would draw them, in the figure's cells.
Lines quest_lines(const maze::Puzzle& puzzle, const maze::Figure& figure, double cell,
                  bool solution) {
  const Paper paper = paper_for({}, spec::find_model("fp-100"), spec::Style::lines);
  const QuestArt quest(paper, puzzle, cell, solution);
  Lines lines;
  for (const Layer& layer : quest.in_maze({.cell = cell, .grid_origin = figure.grid_origin})) {
    lines.add(layer.lines, 1 / cell);
  }
  return lines;
}

/// At true size, a path for each stroke, in the order in which a pen should draw them.
std::string svg_of(const maze::Puzzle& puzzle, const spec::JobRequest& request, double cell) {
  constexpr Point kMargin{1, 1};
  const bool outline = request.format.style == spec::Style::outline;
  if (outline && !puzzle.recipe.has_tiles()) {
    throw Refusal("style outline cannot show this shape of maze", "use --style lines");
  }
  maze::Figure figure =
      figure_of(puzzle, outline ? maze::Walls::outline : maze::Walls::centre, request.solution);
  const Point size = figure.size * cell + kMargin * 2;
  std::string svg = fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0:.2f}mm\" height=\"{1:.2f}mm\" "
      "viewBox=\"0 0 {0:.2f} {1:.2f}\" fill=\"none\" stroke-width=\"0.5\" "
      "stroke-linecap=\"round\" stroke-linejoin=\"round\">\n",
      size.x, size.y);
  const auto add_group = [&](Lines& lines, std::string_view name, std::string_view colour) {
    lines.place(cell, kMargin);
    svg += fmt::format("<g id=\"{}\" stroke=\"{}\">\n", name, colour);
    for (const Stroke& stroke : plan_strokes(lines, kMargin, {kMargin.x, size.y})) {
      append_stroke(svg, stroke);
    }
    svg += "</g>\n";
  };
  add_group(figure.walls, "walls", "black");
  if (puzzle.recipe.quest != maze::Quest::none) {
    Lines tokens = quest_lines(puzzle, figure, cell, request.solution);
    add_group(tokens, "quest", "blue");
  }
  if (request.solution) {
    add_group(figure.route, "route", "red");
  }
  return svg + "</svg>\n";
}

/// Every string in it is the project's own, so none needs escaping.
std::string json_of(const maze::Puzzle& puzzle) {
  const maze::Recipe& recipe = puzzle.recipe;
  const maze::Grade parts = grade(puzzle.maze);
  const std::string code = short_code(recipe);
  std::string json = fmt::format(
      R"({{"code":{},"kind":"{}","shape":"{}","width":{},"height":{},"algorithm":"{}",)"
      R"("texture":{},"braid":{},"weave":{},"ends":"{}","mask":"{}","seed":{},"cells":{},)"
      R"("score":{},"route":{},"forks":{},"false_depth":{},"quest":"{}")",
      code.empty() ? "null" : '"' + code + '"', maze::kKinds[recipe.kind],
      maze::kShapes[recipe.shape], recipe.size.width, recipe.size.height,
      maze::kAlgorithms[recipe.algorithm], recipe.texture, recipe.braid, recipe.weave,
      maze::kEnds[recipe.ends], maze::kMasks[recipe.mask], recipe.seed,
      puzzle.maze.cells.list().size(), parts.score(), parts.route, parts.forks, parts.false_depth,
      maze::kQuests[recipe.quest]);
  if (is_measurable(recipe)) {
    const maze::Difficulty difficulty = measure(puzzle.maze);
    const auto [choices, lures, deep_lures, long_lures] = difficulty.met;
    json += fmt::format(R"(,"stars":{},"choices":{},"lures":{},"deep_lures":{},"long_lures":{})",
                        level_of(difficulty), choices, lures, deep_lures, long_lures);
  }
  if (recipe.has_tiles()) {
    const maze::TileMap tiles = tiles_of(puzzle);
    const std::string text = format_tiles(tiles);
    json += R"(,"tiles":[)";
    for (std::size_t at = 0; at < text.size(); at += tiles.width() + 1) {
      json += fmt::format("{}\"{}\"", at == 0 ? "" : ",",
                          std::string_view(text).substr(at, tiles.width()));
    }
    json += ']';
  }
  return json + "}\n";
}

} // namespace

std::string export_maze(const spec::JobRequest& request, const std::optional<spec::Model>& model,
                        ExportFormat format) {
  const auto [puzzle, cell] = choose_maze(request, model);
  switch (format) {
  case ExportFormat::tiles:
    return format_tiles(tiles_or_refuse(puzzle, format));
  case ExportFormat::pbm:
    return format_pbm(tiles_or_refuse(puzzle, format));
  case ExportFormat::svg:
    return svg_of(puzzle, request, cell.value);
  case ExportFormat::json:
    return json_of(puzzle);
  }
  no_such_case();
}

} // namespace mazespool::renderers
