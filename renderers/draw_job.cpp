#include "renderers/draw_job.hpp"

#include "renderers/backend.hpp"
#include "renderers/compositor.hpp"
#include "renderers/layout/maze_block.hpp"
#include "renderers/pen/stroke_svg.hpp"
#include "renderers/spec/limits.hpp"

#include <fmt/core.h>

namespace mazespool::renderers {
namespace {

std::int64_t likely_bytes(const Paper& paper, const maze::Recipe& recipe, Millimetres length) {
  constexpr std::int64_t kAroundTheMaze = 2000;
  // Only squares have walls that run on from cell to cell.
  const int for_each_cell = recipe.shape == maze::Shape::square ? 4 : 10;
  if (paper.style != spec::Style::raster) {
    return kAroundTheMaze + for_each_cell * spec::cells_of(recipe);
  }
  const auto rows = static_cast<std::int64_t>(length.value / paper.metrics.pixel);
  return kAroundTheMaze + rows * paper.model.receipt().line.value / 8;
}

} // namespace

JobExtent measure_job(const spec::JobPlan& plan, const spec::Model& model,
                      const std::string& printer) {
  const Compositor compositor(plan, model, {.printer = printer});
  JobExtent extent;
  for (const spec::Page& page : compositor.pages({})) {
    for (const spec::SheetPlan& sheet : compositor.sheets_on(page)) {
      const auto [paper, cell] = compositor.place(sheet, page).first;
      const Millimetres length(block_extent(paper, sheet.recipe).y * cell);
      extent.longest = std::max(extent.longest, length);
      extent.most_cells = std::max(extent.most_cells, spec::cells_of(sheet.recipe));
      extent.bytes += likely_bytes(paper, sheet.recipe, length);
    }
  }
  return extent;
}

void check_job_bytes(std::int64_t bytes, const spec::Model& model) {
  const std::int64_t most = model.takes_one_document() ? spec::kLargestSheet : spec::kLargestJob;
  if (bytes > most) {
    throw Refusal(
        fmt::format("the job would be past the limit of {} MiB for {}", most >> 20, model.name),
        "split the job");
  }
}

void draw_job(const spec::JobPlan& plan, const spec::Model& model, const DrawOptions& options,
              const spec::SheetSink& use) {
  const Compositor compositor(plan, model, options);
  const std::span<const spec::Page> pages = compositor.pages(options.pages);
  const int copies = model.takes_one_document() ? options.copies : 1;
  const int count = copies * static_cast<int>(pages.size());
  const auto compose = [&](int number) {
    LaidOutPage page = compositor.compose(pages[number % pages.size()]);
    report(options.progress, number + 1, count);
    return page;
  };
  const PageSource source{count, compose, plan.date, options.page_format, options.check_size};
  if (options.as_strokes) {
    pen::write_stroke_svgs(model, source, use);
  } else {
    backend_of(model).write(turned_for(plan.format, model), source, use);
  }
}

spec::JobPlan plan_of_page(const spec::JobPlan& plan, const spec::Model& model, int number) {
  const Compositor compositor(plan, model, {});
  const spec::Page page = compositor.pages({number, 1}).front();
  if (plan.format.book || plan.format.is_poster() || page.count == 0) {
    spec::JobPlan part = plan;
    part.only_page = plan.only_page.value_or(number);
    return part;
  }
  const auto sheets = compositor.sheets_on(page);
  spec::JobPlan part = with_sheets(plan, {sheets.begin(), sheets.end()});
  part.answers = part.key_only = page.role == spec::Page::Role::answers;
  part.format.duplex = false;
  return part;
}

std::string draw_one(const spec::JobPlan& plan, const spec::Model& model,
                     const DrawOptions& options) {
  std::string bytes;
  draw_job(plan, model, options, [&](spec::Sheet sheet) { bytes = std::move(sheet.bytes); });
  return bytes;
}

spec::Sheet draw_test_page(const spec::Model& model, std::string_view printer) {
  return backend_of(model).test_page(model, printer);
}

spec::Sheet raw_sheet(std::string bytes, std::vector<std::uint32_t> boundaries,
                      const spec::Model& model) {
  const auto size = static_cast<std::uint32_t>(bytes.size());
  if (boundaries.empty() || boundaries.back() != size) {
    boundaries.push_back(size);
  }
  spec::Sheet sheet{std::move(bytes), std::move(boundaries), size};
  backend_of(model).add_recovery(sheet, model);
  return sheet;
}

} // namespace mazespool::renderers
