#include "renderers/render.hpp"

#include "renderers/casio/plot.hpp"
#include "renderers/choice/worksheets.hpp"
#include "renderers/escpos/receipt.hpp"
#include "renderers/page/document.hpp"

#include <fmt/format.h>

namespace mazespool::renderers {
namespace {

/// Takes a job's worksheets in order and hands each to the model's backend.
class Press {
public:
  Press(const spec::Model& model, const JobContext& context, int steps)
      : context_(context), steps_(steps) {
    if (model.language == spec::Language::pdf) {
      document_.emplace(model, context.page_format, context.date);
    }
  }

  /// Begins a part of the job that shares no page with what came before.
  void start_section() { child_.reset(); }

  void print(const Worksheet& sheet) {
    const auto& [puzzle, paper, cell] = sheet.choice;
    const Layout layout = lay_out(paper, puzzle, cell, sheet.decorations);
    if (document_) {
      document_->add(paper, layout, std::exchange(child_, sheet.child) != sheet.child);
    } else {
      sheets_.push_back((paper.is_receipt() ? escpos::render : casio::render)(paper, layout));
    }
    if (context_.progress) {
      context_.progress(++done_, steps_);
    }
  }

  [[nodiscard]] int pages() const {
    return document_ ? document_->pages() : static_cast<int>(sheets_.size());
  }
  std::vector<spec::Sheet> finish() { return document_ ? document_->finish() : std::move(sheets_); }

private:
  const JobContext& context_;
  int steps_;
  int done_ = 0;
  std::optional<page::Document> document_;
  std::optional<std::size_t> child_;
  std::vector<spec::Sheet> sheets_;
};

/// On pages the answers are small, four or six to a page.
spec::JobRequest answers_request(const spec::JobRequest& request, const spec::Model& model) {
  spec::JobRequest answers = request;
  answers.maze.mask_text.clear();
  answers.maze.mask_png.clear();
  if (model.language == spec::Language::pdf) {
    answers.per_page = std::max(request.per_page, 4);
    answers.cell.reset();
  }
  return answers;
}

Worksheet answer_to(Worksheet sheet, const Chooser& chooser) {
  Decorations& decorations = sheet.decorations;
  decorations.heading = sheet.record.name.empty() ? "Answer" : "Answer for " + sheet.record.name;
  decorations.greeting.clear();
  decorations.previous.reset();
  decorations.solution = true;
  sheet.choice = chooser.place(std::move(sheet.choice.puzzle), decorations);
  return sheet;
}

std::string title_of(const spec::JobRequest& request, const std::vector<spec::MazeRecord>& mazes) {
  constexpr std::size_t kMostNames = 3;
  if (!request.title.empty()) {
    return request.title;
  }
  if (request.children.empty()) {
    return mazes.size() == 1 ? mazes[0].description : fmt::format("{} mazes", mazes.size());
  }
  std::vector<std::string_view> names(std::min(request.children.size(), kMostNames));
  std::transform(request.children.begin(), request.children.begin() + std::ssize(names),
                 names.begin(),
                 [](const spec::Child& child) -> std::string_view { return child.name; });
  const std::size_t others = request.children.size() - names.size();
  return fmt::format("for {}{}", fmt::join(names, ", "),
                     others > 0 ? fmt::format(" and {} more", others) : "");
}

} // namespace

spec::RenderedJob render_job(const spec::JobRequest& request, const spec::Model& model,
                             const JobContext& context) {
  const int copies = model.language == spec::Language::pdf ? context.copies : 1;
  const spec::JobRequest for_answers = answers_request(request, model);
  spec::check_sheet_count(
      copies * (request.sheet_count() + (request.answers ? for_answers.sheet_count() : 0)));
  Press press(model, context, copies * request.maze_count() * (request.answers ? 2 : 1));
  spec::RenderedJob job;
  std::vector<Worksheet> kept;
  job.seed = for_each_worksheet(request, model, context, [&](Worksheet sheet) {
    press.print(sheet);
    job.mazes.push_back(sheet.record);
    if (request.answers || copies > 1) {
      kept.push_back(std::move(sheet));
    }
  });
  for (int copy = 0; copy < copies; ++copy) {
    press.start_section();
    if (copy > 0) {
      std::ranges::for_each(kept, [&](const Worksheet& sheet) { press.print(sheet); });
    }
    if (request.answers) {
      const Chooser chooser(for_answers, model, context.printer);
      press.start_section();
      std::ranges::for_each(
          kept, [&](const Worksheet& sheet) { press.print(answer_to(sheet, chooser)); });
    }
  }
  job.title = title_of(request, job.mazes);
  job.pages = press.pages() / copies;
  job.sheets = press.finish();
  return job;
}

spec::RenderedJob render_test_page(const spec::Model& model) {
  spec::RenderedJob job{.title = "test page", .pages = 1};
  if (model.language == spec::Language::pdf) {
    const Paper paper = paper_for({}, model, spec::Style::lines);
    const auto today = std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
    page::Document document(model, PageFormat::pdf, today);
    document.add(paper, page::test_layout(paper), true);
    job.sheets = document.finish();
  } else {
    job.sheets = {
        (model.language == spec::Language::escpos ? escpos::test_page : casio::test_page)(model)};
  }
  return job;
}

spec::Sheet raw_sheet(std::string bytes, std::vector<std::uint32_t> boundaries,
                      const spec::Model& model) {
  const auto size = static_cast<std::uint32_t>(bytes.size());
  if (boundaries.empty() || boundaries.back() != size) {
    boundaries.push_back(size);
  }
  spec::Sheet sheet{std::move(bytes), std::move(boundaries), size};
  if (model.language == spec::Language::escpos) {
    escpos::add_recovery(sheet, model.receipt);
  } else if (model.language == spec::Language::casio) {
    casio::add_recovery(sheet);
  }
  return sheet;
}

} // namespace mazespool::renderers
