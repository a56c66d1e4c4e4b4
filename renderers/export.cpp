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
#include "renderers/pen/stroke_svg.hpp"

#include <fmt/format.h>

namespace mazespool::renderers {
namespace {

void require_tiles(const maze::Puzzle& puzzle, ExportFormat format) {
  if (!puzzle.recipe.has_tiles()) {
    throw Refusal(
        fmt::format("format {} cannot show a {}", kExportFormats[format], describe(puzzle.recipe)),
        "use --format svg or json");
  }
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

std::string svg_of(const maze::Puzzle& puzzle, const spec::JobRequest& request, double cell) {
  constexpr Point kMargin{1, 1};
  const bool outline = request.format.style == spec::Style::outline;
  if (outline && !puzzle.recipe.has_tiles()) {
    throw Refusal("style outline cannot show this shape of maze", "use --style lines");
  }
  maze::Figure figure =
      figure_of(puzzle, outline ? maze::Walls::outline : maze::Walls::centre, request.solution);
  std::vector<pen::SvgLayer> layers;
  layers.push_back({"walls", "black", std::move(figure.walls)});
  if (puzzle.recipe.quest != maze::Quest::none) {
    layers.push_back({"quest", "blue", quest_lines(puzzle, figure, cell, request.solution)});
  }
  if (request.solution) {
    layers.push_back({"route", "red", std::move(figure.route)});
  }
  for (pen::SvgLayer& layer : layers) {
    layer.lines.place(cell, kMargin);
  }
  return pen::stroke_svg(figure.size * cell + kMargin * 2, layers);
}

/// Every string in it is the project's own, so none needs escaping.
std::string json_of(const maze::Puzzle& puzzle) {
  const maze::Recipe& recipe = puzzle.recipe;
  const std::vector<maze::Cell> route = solve(puzzle.maze);
  const std::vector<maze::Fork> forks = forks_along(puzzle.maze, route, 0);
  const maze::Grade parts = grade(route, forks);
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
    const maze::Difficulty difficulty =
        measure(puzzle.maze, route, deeper_than(maze::kGlance, forks));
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
    require_tiles(puzzle, format);
    return format_tiles(tiles_of(puzzle));
  case ExportFormat::pbm:
    require_tiles(puzzle, format);
    return format_pbm(tile_rows_of(puzzle));
  case ExportFormat::svg:
    return svg_of(puzzle, request, cell.value);
  case ExportFormat::json:
    return json_of(puzzle);
  }
  no_such_case();
}

} // namespace mazespool::renderers
