// Processor time for each kind, shape, style and model, at a usual size and at ten times that.
#include "base/heap.hpp"
#include "maze/figure.hpp"
#include "preview/preview.hpp"
#include "renderers/export.hpp"
#include "renderers/planner/planner.hpp"
#include "tests/renderers/rendering.hpp"
#include "tests/support/usable_models.hpp"

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <random>

namespace mazespool::renderers {
namespace {

/// `prepare` returns the work, so that a run of some benchmarks sets up only those.
void add(const std::string& name, const std::function<std::function<void()>()>& prepare) {
  const auto run = [prepare](benchmark::State& state) {
    const std::function<void()> work = prepare();
    for ([[maybe_unused]] const auto round : state) {
      work();
    }
  };
  benchmark::RegisterBenchmark(name.c_str(), run)->Unit(benchmark::kMillisecond);
}

void add_sheet(std::string_view model, const std::string& words) {
  add(fmt::format("render/{}/{}", model, words), [=] {
    render(model, words);
    return [=] { benchmark::DoNotOptimize(render(model, words)); };
  });
  add(fmt::format("preview/{}/{}", model, words), [=]() -> std::function<void()> {
    const spec::Model device = test::usable_model(model);
    if (device.takes_one_document()) {
      return [=] {
        const spec::JobRequest request = spec::parse_request(settings(words));
        const spec::JobPlan plan = plan_job(request, device, {today(), seed_for(request)});
        benchmark::DoNotOptimize(draw(plan, device, {.page_format = spec::PageFormat::png}));
      };
    }
    return [device, bytes = render(model, words).sheets[0].bytes] {
      benchmark::DoNotOptimize(preview::draw_preview(std::array<std::string_view, 1>{bytes}, device,
                                                     {spec::PageFormat::png}));
    };
  });
}

void add_export(ExportFormat format, const std::string& words) {
  add(fmt::format("export/{}/{}", kExportFormats[format], words), [=] {
    return [=] {
      benchmark::DoNotOptimize(export_maze(spec::parse_request(settings(words)), {}, format));
    };
  });
}

void add_planning(maze::Size size) {
  add(fmt::format("plan/{}x{}", size.width, size.height), [=] {
    Lines walls;
    walls.add(figure_of(maze::build({.size = size, .seed = std::random_device{}()}),
                        maze::Walls::centre, false)
                  .walls,
              3);
    return
        [walls] { benchmark::DoNotOptimize(plan_strokes(walls, {}, {}, ArcWays::anticlockwise)); };
  });
}

/// The designer alone, at the size that A4 gets, with a fresh seed each time.
void add_designing(const std::string& words) {
  add(fmt::format("design/{}", words), [=] {
    return [recipe = render("a4", words).plan.sheets[0].recipe]() mutable {
      ++recipe.seed;
      benchmark::DoNotOptimize(build(recipe));
    };
  });
}

void add_designs() {
  for (const int level : {1, 5, 10}) {
    for (const char* form : {"shape=square", "shape=hex", "shape=triangle", "shape=circle",
                             "mask=star", "mask-text=OLIVIA"}) {
      add_designing(fmt::format("level={} {}", level, form));
    }
  }
}

void add_sheets() {
  for (const spec::Model& model : test::usable_models()) {
    add_sheet(model.name, "");
  }
  for (const std::string_view model : {"tm-t88v", "fp-100", "a4"}) {
    for (const char* words : {"level=10", "shape=hex", "shape=triangle", "shape=circle", "weave=50",
                              "mask=heart", "mask-text=MIA", "kind=walk", "kind=dash",
                              "kind=arcade", "quest=sums", "solution for=Łukasz"}) {
      add_sheet(model, words);
    }
  }
  for (const char* size : {"size=10x15", "size=10x150"}) {
    for (const char* style : {"blocks", "lines", "double", "fine", "raster"}) {
      add_sheet("tm-t88v", fmt::format("{} style={}", size, style));
    }
    for (const char* words :
         {"style=lines", "style=outline", "shape=hex", "shape=triangle", "weave=50", "kind=dash"}) {
      add_sheet("fa-10", fmt::format("{} cell=6 {}", size, words));
    }
  }
  add("book/a4/count=100 rising answers",
      [] { return [] { benchmark::DoNotOptimize(render("a4", "count=100 rising answers")); }; });
}

void add_exports() {
  add_export(ExportFormat::pbm, "size=2000x2000");
  for (const char* size : {"size=158x158", "size=500x500"}) {
    for (const std::string_view algorithm : maze::kAlgorithms.words) {
      add_export(ExportFormat::svg, fmt::format("{} algorithm={}", size, algorithm));
    }
    for (const char* words : {"shape=hex", "shape=triangle", "shape=circle", "weave=50", "braid=50",
                              "mask=star", "style=outline"}) {
      add_export(ExportFormat::svg, fmt::format("{} {}", size, words));
    }
    add_export(ExportFormat::json, size);
  }
  for (const char* size : {"size=500x500", "size=1581x1581"}) {
    for (const std::string_view algorithm : maze::kAlgorithms.words) {
      add_export(ExportFormat::pbm, fmt::format("{} algorithm={}", size, algorithm));
    }
  }
}

} // namespace
} // namespace mazespool::renderers

int main(int argc, char** argv) {
  mazespool::keep_freed_memory();
  mazespool::renderers::add_sheets();
  mazespool::renderers::add_designs();
  mazespool::renderers::add_exports();
  // An FP-100's fitted sheet in 3 mm cells, and ten times that.
  mazespool::renderers::add_planning({60, 66});
  mazespool::renderers::add_planning({190, 209});
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}
