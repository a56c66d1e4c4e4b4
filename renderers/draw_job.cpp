#include "renderers/draw_job.hpp"

#include "renderers/backend.hpp"
#include "renderers/choice/placer.hpp"
#include "renderers/layout/decorations.hpp"
#include "renderers/layout/maze_block.hpp"
#include "renderers/spec/limits.hpp"

#include <fmt/core.h>

namespace mazespool::renderers {
namespace {

/// The mazes on one piece of paper.
struct Page {
  std::span<const spec::SheetPlan> sheets;
  bool answers = false;
};

void add_pages(std::span<const spec::SheetPlan> sheets, int per_page, bool answers,
               std::vector<Page>& pages) {
  while (!sheets.empty()) {
    std::size_t count = 1;
    while (count < std::min<std::size_t>(per_page, sheets.size()) &&
           sheets[count].child == sheets[0].child) {
      ++count;
    }
    pages.push_back({sheets.first(count), answers});
    sheets = sheets.subspan(count);
  }
}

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

/// Puts a plan's mazes on one model's paper.
class Compositor {
public:
  Compositor(const spec::JobPlan& plan, const spec::Model& model, const DrawOptions& options)
      : plan_(plan), job_number_(options.job_number), mazes_(plan.format, model, options.printer),
        answers_(answer_format(plan.format, model), model, options.printer) {
    if (!plan.key_only) {
      add_pages(plan.sheets, plan.format.per_page, false, pages_);
    }
    if (plan.answers) {
      add_pages(plan.sheets, answer_format(plan.format, model).per_page, true, pages_);
    }
  }

  [[nodiscard]] std::span<const Page> pages(PageRange range) const {
    const auto rest = std::span(pages_).subspan(std::min<std::size_t>(range.first, pages_.size()));
    return rest.first(std::min<std::size_t>(range.count, rest.size()));
  }

  [[nodiscard]] std::pair<Placement, Decorations> place(const spec::SheetPlan& sheet,
                                                        bool answer) const {
    if (answer) {
      const Decorations decorations = answer_decorations_of(plan_, sheet, job_number_);
      return {answers_.place(sheet.recipe, decorations), decorations};
    }
    Decorations decorations = decorations_of(plan_, sheet, job_number_);
    try {
      return {mazes_.place(sheet.recipe, decorations), decorations};
    } catch (const Refusal&) {
      // On other paper than it was planned for, the maze may need the previous one's room.
      decorations.previous.reset();
      return {mazes_.place(sheet.recipe, decorations), decorations};
    }
  }

  [[nodiscard]] LaidOutPage compose(const Page& page) const {
    LaidOutPage layouts;
    for (const spec::SheetPlan& sheet : page.sheets) {
      const auto [placement, decorations] = place(sheet, page.answers);
      layouts.emplace_back(placement.paper, lay_out(placement.paper, build(sheet.recipe),
                                                    placement.cell, decorations));
    }
    return layouts;
  }

private:
  const spec::JobPlan& plan_;
  std::int64_t job_number_;
  Placer mazes_;
  Placer answers_;
  std::vector<Page> pages_;
};

} // namespace

JobExtent measure_job(const spec::JobPlan& plan, const spec::Model& model,
                      const std::string& printer) {
  const Compositor compositor(plan, model, {.printer = printer});
  JobExtent extent;
  for (const Page& page : compositor.pages({})) {
    for (const spec::SheetPlan& sheet : page.sheets) {
      const auto [paper, cell] = compositor.place(sheet, page.answers).first;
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
  const std::span<const Page> pages = compositor.pages(options.pages);
  const int copies = model.takes_one_document() ? options.copies : 1;
  const int count = copies * static_cast<int>(pages.size());
  const auto compose = [&](int number) {
    LaidOutPage page = compositor.compose(pages[number % pages.size()]);
    report(options.progress, number + 1, count);
    return page;
  };
  backend_of(model).write(
      model, {count, compose, plan.date, options.page_format, options.check_size}, use);
}

spec::JobPlan plan_of_page(const spec::JobPlan& plan, const spec::Model& model, int number) {
  const Page page = Compositor(plan, model, {}).pages({number, 1}).front();
  spec::JobPlan part = with_sheets(plan, {page.sheets.begin(), page.sheets.end()});
  part.answers = part.key_only = page.answers;
  return part;
}

std::string draw_one(const spec::JobPlan& plan, const spec::Model& model,
                     const DrawOptions& options) {
  std::string bytes;
  draw_job(plan, model, options, [&](spec::Sheet sheet) { bytes = std::move(sheet.bytes); });
  return bytes;
}

spec::Sheet draw_test_page(const spec::Model& model) {
  return backend_of(model).test_page(model);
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
