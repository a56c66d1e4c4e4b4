#include "daemon/queue/admission.hpp"

#include "base/reason.hpp"
#include "daemon/api/http.hpp"
#include "renderers/choice/picture_mask.hpp"
#include "renderers/spec/limits.hpp"

#include <fmt/core.h>

namespace mazespool::daemon {
namespace {

// Work within all of these is light.
constexpr std::int64_t kFewMazes = 8;
constexpr std::int64_t kFewCells = 4000;
constexpr Millimetres kUsualLength(600);
constexpr std::int64_t kFewPixels = 1 << 20;
constexpr std::size_t kSmallFile = 32 << 10;

Weight weight_of(const renderers::JobExtent& extent, std::int64_t mazes,
                 std::int64_t document_bytes) {
  constexpr std::int64_t kManyCells = 20'000;
  constexpr std::int64_t kLargeDocument = 4 << 20;
  if (extent.most_cells > kManyCells || document_bytes > kLargeDocument) {
    return Weight::heaviest;
  }
  const bool light =
      mazes <= kFewMazes && extent.most_cells <= kFewCells && extent.longest <= kUsualLength;
  return light ? Weight::light : Weight::heavy;
}

} // namespace

Progress progress_for(const Spool& spool, const Caller& caller) {
  return [&spool, &caller](int done, int all) {
    report(caller.progress, done, all);
    if (spool.stopping()) {
      throw http::Failure(http::kUnavailable, "the daemon is stopping", "try again");
    }
  };
}

void take_slot(const Spool& spool, const Caller& caller, Weight weight) {
  caller.slot.require(weight, progress_for(spool, caller));
}

Weight weight_of(const spec::JobRequest& request) {
  const spec::Amount amount = request.amount();
  const maze::Size size = request.maze.size.value_or(maze::Size());
  const bool light = amount.children * amount.mazes_each <= kFewMazes &&
                     std::int64_t{size.width} * size.height <= kFewCells &&
                     renderers::pixels_in(request.maze.mask_png) <= kFewPixels;
  return light ? Weight::light : Weight::heavy;
}

Weight weight_of_stream(std::size_t bytes) {
  return bytes <= 4 * kSmallFile ? Weight::light : Weight::heaviest;
}

void check_options_size(const Spool& spool, const Caller& caller, const Settings& settings) {
  std::size_t bytes = 0;
  for (const auto& [option, values] : settings) {
    for (const std::string& value : values) {
      // A long code is solved as it is read, which takes many times its size.
      if (option == "code" && value.size() > spec::kMostCellsOnASheet / 2) {
        throw Refusal(fmt::format("a code is past the limit of {} cells on a sheet",
                                  spec::kMostCellsOnASheet));
      }
      if (option != "mask-image") {
        bytes += value.size();
      }
    }
  }
  if (bytes > spec::kLargestOptions) {
    throw Refusal(fmt::format("the job's options, lists and mazes are past the limit of {} MiB",
                              spec::kLargestOptions >> 20));
  }
  take_slot(spool, caller, bytes > kSmallFile ? Weight::heaviest : Weight::light);
}

spec::JobRequest read_request(const Spool& spool, const Caller& caller, const Settings& settings) {
  check_options_size(spool, caller, settings);
  spec::JobRequest request = spec::parse_request(settings);
  take_slot(spool, caller, weight_of(request));
  return request;
}

void check_amount(const PrinterRow& printer, const spec::Amount& amount, int copies, bool yes) {
  if (copies < 1) {
    throw UsageError(fmt::format("there cannot be {} copies", copies), "give 1 or more");
  }
  const spec::Model model = printer.facts();
  const std::int64_t sheets = amount.sheets_on(model) * copies;
  spec::check_sheet_count(sheets);
  if (!yes && sheets > spec::kSheetsWithoutAsking && !model.takes_one_document()) {
    throw Explained(
        {"many-sheets", {{"sheets", std::to_string(sheets)}}},
        api::NeedsConfirmation(fmt::format("this is {} sheets on {}", sheets, printer.name),
                               "add --yes if that is meant"));
  }
}

renderers::JobExtent admit_plan(const Spool& spool, const Caller& caller, const spec::JobPlan& plan,
                                const spec::Model& model, const std::string& printer, int copies) {
  const renderers::JobExtent extent = renderers::measure_job(plan, model, printer);
  const int drawn = model.takes_one_document() ? copies : 1;
  renderers::check_job_bytes(extent.bytes * drawn, model);
  take_slot(spool, caller,
            weight_of(extent, std::ssize(plan.sheets) * drawn,
                      model.takes_one_document() ? extent.bytes * drawn : 0));
  return extent;
}

void ask_about_length(const renderers::JobExtent& extent, const PrinterRow& printer, bool yes) {
  if (const double metres = extent.longest.value / 1000;
      !yes && metres > spec::kMetresWithoutAsking) {
    throw Explained({"long-sheet", {{"metres", fmt::format("{:.1f}", metres)}}},
                    api::NeedsConfirmation(
                        fmt::format("this is a sheet of {:.1f} m on {}", metres, printer.name),
                        "add --yes if that is meant"));
  }
}

} // namespace mazespool::daemon
