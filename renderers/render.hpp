#pragma once

#include "renderers/spec/model.hpp"
#include "renderers/spec/request.hpp"
#include "renderers/spec/sheet.hpp"

#include <chrono>
#include <functional>
#include <map>
#include <set>

namespace mazespool::renderers {

/// What a schedule remembers about one child.
struct ChildRecord {
  /// Fingerprints of the mazes that the child must not get again.
  std::set<std::uint64_t> seen;
  /// The recipe of a maze whose answer goes on the child's first sheet; may be empty.
  std::string previous;
  int levels_up = 0;
};

/// As PNG or SVG, each page of an office printer's job is a Sheet of its own.
enum class PageFormat { pdf, png, svg };

/// What a job depends on beside its request and model.
struct JobContext {
  std::chrono::year_month_day date;
  /// The printer's name, for messages; may be empty.
  std::string printer;
  /// Asked only for a maze that no code can hold. May be empty where there is no job.
  std::function<std::int64_t()> job_number;
  /// By name; "" for a job that names no child.
  std::map<std::string, ChildRecord> records;
  /// An office printer's copies are pages of its one document. Other backends ignore this.
  int copies = 1;
  PageFormat page_format = PageFormat::pdf;
  /// Told the steps done and the steps in all. May be empty; may throw to give the job up.
  std::function<void(int, int)> progress;
};

/// Makes the mazes and their sheets. Throws Refusal. Safe to call from several threads.
spec::RenderedJob render_job(const spec::JobRequest& request, const spec::Model& model,
                             const JobContext& context);

/// The page that shows whether a printer is set up rightly.
spec::RenderedJob render_test_page(const spec::Model& model);

/// Wraps bytes from other software, whose commands end at `boundaries`, for delivery.
spec::Sheet raw_sheet(std::string bytes, std::vector<std::uint32_t> boundaries,
                      const spec::Model& model);

} // namespace mazespool::renderers
