// What a sheet costs at the device, on fresh seeds: plot time beside the vintage plan and the
// floor, and receipt bytes beside a plain raster.
#include "preview/inspect.hpp"
#include "preview/plot.hpp"
#include "preview/receipt.hpp"
#include "tests/bench/exact_matching.hpp"
#include "tests/bench/plot_floor.hpp"
#include "tests/renderers/rendering.hpp"
#include "tests/support/usable_models.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

namespace mazespool::renderers {
namespace {

constexpr int kMazes = 20;

/// The vintage program: the outline's runs, merged, row by row and then column by column.
std::string scan_order_plot(const maze::TileMap& tiles, double tile) {
  std::string bytes = "\x1C%";
  for (const bool by_columns : {false, true}) {
    const maze::TileMap map = by_columns ? tiles.transposed() : tiles;
    const auto place = [&](int along, int line) {
      return fmt::format("{:.1f},{:.1f}", (by_columns ? line : along) * tile,
                         -(by_columns ? along : line) * tile);
    };
    for (int line = 0; line <= map.height(); ++line) {
      const auto edge = [&](int along) {
        return map.wall({along, line}) != map.wall({along, line - 1});
      };
      for (int along = 0, first = 0; along <= map.width(); ++along) {
        if (edge(along) && !edge(along - 1)) {
          first = along;
        } else if (!edge(along) && edge(along - 1)) {
          bytes += fmt::format("D{},{}\r", place(first, line), place(along, line));
        }
      }
    }
  }
  return bytes + "H10\r";
}

/// The ink, a lift for each pair of odd junctions, the least travel between them, and the feed.
double floor_seconds(const maze::TileMap& tiles, double tile, const spec::Model& model) {
  std::vector<std::pair<int, int>> ends{{0, 0}, {0, tiles.height() - 1}};
  int half_steps = 0;
  for (int y = 0; y < tiles.height(); ++y) {
    for (int x = 0; x < tiles.width(); ++x) {
      const int lines = tiles.wall({x, y}) ? std::popcount(wall_links(tiles, {x, y}, false)) : 0;
      half_steps += lines;
      if (lines % 2 == 1) {
        ends.emplace_back(x, y);
      }
    }
  }
  const double lifts = (static_cast<double>(ends.size()) - 2) / 2;
  return ((half_steps / 2.0 + least_pairing(ends)) * tile + 10) /
             model.plotter().millimetres_per_second +
         0.1 * lifts;
}

void print_plot_row(std::string_view maze, double cell) {
  const spec::Model model = spec::find_model("fp-100");
  std::array<double, 5> sums{};
  double worst = 0;
  for (int i = 0; i < kMazes; ++i) {
    const RenderedJob job = render(model.name, fmt::format("bare {} cell={}", maze, cell));
    const RenderedJob outline = render(
        model.name, fmt::format("bare style=outline code={} cell={}", job.mazes[0].code, cell));
    const maze::TileMap tiles = tiles_of(job.mazes[0]);
    const std::array figures{preview::read_plot(scan_order_plot(tiles, cell / 2), model).seconds,
                             preview::read_plot(outline.sheets[0].bytes, model).seconds,
                             preview::read_plot(job.sheets[0].bytes, model).seconds,
                             floor_seconds(tiles, cell / 2, model),
                             static_cast<double>(job.sheets[0].bytes.size())};
    std::ranges::transform(sums, figures, sums.begin(),
                           [](double sum, double one) { return sum + one / kMazes; });
    worst = std::max(worst, 100 * (figures[2] / figures[3] - 1));
  }
  fmt::print("{:<34}{:>5}{:>9.1f}{:>9.1f}{:>8.1f}{:>8.1f}{:>+8.1f}%{:>8.0f}\n", maze, cell, sums[0],
             sums[1], sums[2], sums[3], worst, sums[4]);
}

void print_bed_row(std::string_view model, std::string_view maze) {
  PlotTimes sums;
  double worst = 0;
  for (int i = 0; i < kMazes; ++i) {
    const PlotTimes times = time_plot(test::usable_model(model), std::string(maze));
    sums = {sums.seconds + times.seconds, sums.floor + times.floor, sums.bytes + times.bytes};
    worst = std::max(worst, times.seconds / times.floor);
  }
  fmt::print("{:<12}{:<27}{:>9.1f}{:>9.1f}{:>8.3f}{:>8.3f}{:>8}\n", model, maze,
             sums.seconds / kMazes, sums.floor / kMazes, sums.seconds / sums.floor, worst,
             sums.bytes / kMazes);
}

/// The same maze at the same size, with and without its words and pictures.
void print_sheet_row(int age) {
  const spec::Model model = spec::find_model("fp-100");
  const auto seconds_for = [&](const RenderedJob& job) {
    return preview::read_plot(job.sheets[0].bytes, model).seconds / kMazes;
  };
  std::array<double, 3> sums{};
  for (int i = 0; i < kMazes; ++i) {
    const RenderedJob sheet = render(model.name, fmt::format("for=Mia:{}", age));
    sums[0] += seconds_for(sheet);
    sums[1] += seconds_for(render(model.name, "bare code=" + sheet.mazes[0].code));
    sums[2] += seconds_for(render(model.name, fmt::format("bare age={}", age)));
  }
  fmt::print("{:<6}{:>9.1f}{:>18.1f}{:>24.1f}\n", age, sums[0], sums[1], sums[2]);
}

void print_receipt_row(std::string_view maze) {
  const spec::Model model = spec::find_model("tm-t88v");
  std::array<double, 3> sums{};
  for (int i = 0; i < kMazes; ++i) {
    const std::string fine = render(model.name, std::string(maze)).sheets[0].bytes;
    const preview::Receipt paper = preview::read_receipt(fine, model);
    sums[0] += static_cast<double>(paper.dots.stride()) * paper.dots.height() / kMazes;
    sums[1] +=
        static_cast<double>(
            render(model.name, fmt::format("{} style=raster", maze)).sheets[0].bytes.size()) /
        kMazes;
    sums[2] += static_cast<double>(fine.size()) / kMazes;
  }
  fmt::print("{:<34}{:>9.0f}{:>9.0f}{:>8.0f}{:>8.1f}{:>9.1f}\n", maze, sums[0], sums[1], sums[2],
             sums[0] / sums[2], sums[2] * 10 / preview::kEstimateBaud);
}

void print_clone_row(std::string_view maze) {
  fmt::print("{:<34}", maze);
  for (const char* correction : {"no-double-size", "double-size", "custom-characters"}) {
    const spec::Model model = spec::find_model("pos-5890", settings(correction));
    std::size_t sum = 0;
    std::size_t most = 0;
    for (int i = 0; i < kMazes; ++i) {
      const std::size_t bytes = render(model, settings(std::string(maze))).sheets[0].bytes.size();
      sum += bytes;
      most = std::max(most, bytes);
    }
    fmt::print("{:>9}{:>8}", sum / kMazes, most);
  }
  fmt::print("\n");
}

} // namespace
} // namespace mazespool::renderers

int main() try {
  using namespace mazespool;
  using namespace mazespool::renderers;
  fmt::print("Seconds on an FP-100 by the plot-time model, means of {} mazes\n", kMazes);
  fmt::print("{:<34}{:>5}{:>9}{:>9}{:>8}{:>8}{:>9}{:>8}\n", "maze", "cell", "vintage", "outline",
             "lines", "floor", "worst", "bytes");
  print_plot_row("size=5x5", 20);
  print_plot_row("size=15x15", 8);
  print_plot_row("size=15x15 algorithm=kruskal", 8);
  print_plot_row("size=24x26", 7.2);
  print_plot_row("size=44x49", 4);
  fmt::print("\n{:<6}{:>9}{:>18}{:>24}\n", "age", "sheet", "its maze, bare",
             "that age's bare maze");
  for (const int age : {4, 8, 12}) {
    print_sheet_row(age);
  }
  fmt::print("\n{:<39}{:>9}{:>9}{:>8}{:>8}{:>8}\n", "bare on A4", "seconds", "floor", "ratio",
             "worst", "bytes");
  for (const char* model : {"hp-7475a", "hp-7440a", "roland-dxy", "grbl"}) {
    for (const char* maze : {"size=5x5", "size=15x15", "size=30x40", "shape=hex size=15x15",
                             "shape=circle size=20x20"}) {
      print_bed_row(model, maze);
    }
  }
  fmt::print("\nBytes for a TM-T88V; plain is every row of the printed paper as a raster\n");
  fmt::print("{:<34}{:>9}{:>9}{:>8}{:>8}{:>9}\n", "sheet", "plain", "raster", "fine", "ratio",
             "seconds");
  for (const char* maze :
       {"bare size=20x30", "bare size=10x15", "size=10x15", "level=10", "shape=hex",
        "shape=triangle", "shape=circle", "mask=heart", "weave=50", "age=8 quest=sums"}) {
    print_receipt_row(maze);
  }
  fmt::print("\nBytes for a 58 mm clone: the mean, and the most\n");
  fmt::print("{:<34}{:>17}{:>17}{:>17}\n", "sheet", "single size", "as it comes", "fine");
  for (const char* maze : {"age=4", "age=6", "age=7", "age=8", "age=12", "age=8 shape=hex",
                           "age=8 shape=triangle", "age=8 shape=circle", "age=8 mask=heart",
                           "age=8 weave=50", "age=8 quest=collect", "age=8 quest=sums"}) {
    print_clone_row(maze);
  }
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
