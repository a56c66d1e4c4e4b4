#pragma once

#include "base/progress.hpp"
#include "renderers/spec/plan.hpp"

namespace mazespool::renderers {

/// Pieces of paper within one copy of a job, counted from 0.
struct PageRange {
  int first = 0;
  int count = INT32_MAX;
};

struct DrawOptions {
  /// The label of a maze that no code can hold; 0 for none.
  std::int64_t job_number = 0;
  /// An office printer's copies are pages of its one document. Other models ignore this.
  int copies = 1;
  spec::PageFormat page_format = spec::PageFormat::pdf;
  /// A plotter's sheets come as SVG of strokes, for other software, and not in its language.
  bool as_strokes = false;
  PageRange pages;
  /// The printer's name, for messages; may be empty.
  std::string printer;
  Progress progress;
  /// Told how large a document has grown, page by page. May be empty; may throw.
  std::function<void(std::int64_t)> check_size;
};

/// How large a job is, as far as its plan tells.
struct JobExtent {
  /// Of the largest maze.
  Millimetres longest;
  std::int64_t most_cells = 0;
  /// An estimate, for one copy.
  std::int64_t bytes = 0;
};

/// Throws Refusal unless each of the plan's mazes, and its answer, fits the model's paper.
JobExtent measure_job(const spec::JobPlan& plan, const spec::Model& model,
                      const std::string& printer);

/// Throws Refusal if a job, or an office printer's document, would be too large to keep.
void check_job_bytes(std::int64_t bytes, const spec::Model& model);

/// Draws the plan and hands each sheet to `use` as it is made. Nothing is left to chance, so the
/// same arguments give the same bytes. Throws Refusal. Safe to call from several threads.
void draw_job(const spec::JobPlan& plan, const spec::Model& model, const DrawOptions& options,
              const spec::SheetSink& use);

/// The plan of one of the job's pieces of paper, counted from 0.
spec::JobPlan plan_of_page(const spec::JobPlan& plan, const spec::Model& model, int number);

/// The bytes of the one sheet, or the document, that the options ask for.
std::string draw_one(const spec::JobPlan& plan, const spec::Model& model,
                     const DrawOptions& options);

/// The page that shows whether a printer is set up rightly.
spec::Sheet draw_test_page(const spec::Model& model, std::string_view printer = "NAME");

/// Wraps bytes from other software, whose commands end at `boundaries`, for delivery.
spec::Sheet raw_sheet(std::string bytes, std::vector<std::uint32_t> boundaries,
                      const spec::Model& model);

} // namespace mazespool::renderers
