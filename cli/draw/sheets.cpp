#include "cli/draw/sheets.hpp"

#include "base/dates.hpp"
#include "cli/console.hpp"
#include "cli/draw/json.hpp"
#include "cli/files.hpp"
#include "cli/request.hpp"
#include "renderers/draw_job.hpp"
#include "renderers/plan_job.hpp"
#include "renderers/spec/limits.hpp"
#include "renderers/spec/plan_file.hpp"

#include <fmt/core.h>

namespace mazespool::cli {
namespace {

std::vector<std::string> drawn(const spec::JobPlan& plan, const spec::Model& model,
                               renderers::DrawOptions options) {
  options.progress = progress_meter("Drawing sheets");
  std::vector<std::string> files;
  draw_job(plan, model, options,
           [&](spec::Sheet sheet) { files.push_back(std::move(sheet.bytes)); });
  return files;
}

bool as_pictures(const spec::Model& model, spec::PageFormat format) {
  return model.takes_one_document() && format != spec::PageFormat::pdf;
}

void check_selection(const Sheets& sheets, const Selection& selection) {
  if (selection.range.first >= sheets.count) {
    throw UsageError(fmt::format("there is no sheet {}", selection.range.first + 1),
                     fmt::format("give --sheet a number from 1 to {}", sheets.count));
  }
  if (selection.range.count == 1 && sheets.model.takes_one_document() &&
      !as_pictures(sheets.model, selection.format)) {
    throw UsageError("--sheet cannot take a page out of an office printer's PDF",
                     "ask for a PNG or an SVG");
  }
}

std::string what_is_on(const Sheets& sheets, const preview::Estimate& estimate) {
  const auto shown = static_cast<int>(std::max(sheets.streams.size(), sheets.pages.size()));
  if (shown < sheets.count && (!sheets.pages.empty() || !sheets.model.takes_one_document())) {
    return shown == 1 ? fmt::format("sheet {} of {}", sheets.first + 1, sheets.count)
                      : fmt::format("the first {} of {} sheets", shown, sheets.count);
  }
  if (sheets.mazes.empty()) {
    return sheets.model.takes_one_document() ? "A file" : counted(estimate.pieces, "sheet");
  }
  return sheets.mazes.size() == 1 ? sheets.mazes[0].description
                                  : counted(std::ssize(sheets.mazes), "maze");
}

Outcome outcome_of(const Sheets& sheets, std::vector<std::string> files) {
  Outcome outcome{std::move(files)};
  int number = sheets.first;
  for (const std::string& stream : sheets.streams) {
    const preview::Inspection inspection = preview::inspect(stream, sheets.model);
    outcome.estimate += inspection.estimate;
    outcome.unprintable =
        outcome.unprintable || inspection.danger || inspection.ends_inside_command;
    ++number;
    for (const preview::Fault& fault : inspection.faults) {
      outcome.faults.emplace_back(number, fault);
    }
  }
  if (sheets.model.takes_one_document() && !sheets.mazes.empty()) {
    outcome.estimate.pieces = sheets.count;
  }
  return outcome;
}

} // namespace

Sheets make_sheets(const Invocation& invocation, const Settings& settings, const Target& target,
                   const Selection& selection) {
  const spec::JobRequest request = request_of(invocation, settings);
  const renderers::PlanContext context{.date = today(),
                                       .seed = renderers::seed_for(request),
                                       .printer = target.printer_name(),
                                       .progress = progress_meter("Making mazes")};
  const spec::JobPlan plan = plan_job(request, target.model, context);
  Sheets sheets{.model = target.model,
                .count = static_cast<int>(plan.amount().sheets_on(target.model)),
                .first = selection.range.first,
                .mazes = records_of(plan),
                .command = print_command_for(invocation, target, settings, context.seed, plan)};
  check_selection(sheets, selection);
  auto files = drawn(plan, target.model,
                     {.page_format = selection.format,
                      .as_strokes = selection.as_strokes,
                      .pages = selection.range,
                      .printer = context.printer});
  if (as_pictures(target.model, selection.format) || selection.as_strokes) {
    sheets.pages = std::move(files);
  } else {
    sheets.streams = std::move(files);
  }
  return sheets;
}

Sheets stored_sheets(const std::function<api::JobContent(api::SheetRange)>& fetch,
                     const Selection& selection) {
  api::SheetRange wanted{selection.range.first + 1, selection.range.count};
  if (selection.format != spec::PageFormat::pdf) {
    // Asked for a count, the daemon spares itself an office printer's PDF.
    wanted.count = std::min(wanted.count, spec::kMostSheets);
  }
  api::JobContent content = fetch(wanted);
  Sheets sheets{.model = spec::find_model(content.model, content.overrides),
                .count = content.sheet_count,
                .first = selection.range.first,
                .mazes = std::move(content.mazes)};
  if (as_pictures(sheets.model, selection.format) && !content.plan.empty()) {
    const spec::JobPlan plan = spec::decode_plan(content.plan);
    sheets.count = static_cast<int>(plan.amount().sheets_on(sheets.model));
    check_selection(sheets, selection);
    sheets.pages = drawn(
        plan, sheets.model,
        {.job_number = content.id, .page_format = selection.format, .pages = selection.range});
    return sheets;
  }
  check_selection(sheets, selection);
  for (api::Binary& sheet : content.sheets) {
    sheets.streams.push_back(std::move(sheet.bytes));
  }
  return sheets;
}

std::vector<std::string> write_numbered(const std::string& path,
                                        const std::vector<std::string>& files) {
  if (path == kStandardStream && files.size() > 1) {
    throw UsageError(fmt::format("{} files cannot go to the standard output", files.size()),
                     "give -o a file's name, and they are numbered");
  }
  const std::filesystem::path whole = path;
  const std::size_t digits = std::to_string(files.size()).size();
  std::vector<std::string> paths;
  for (const std::string& file : files) {
    const std::string name = fmt::format("{}-{:0{}}{}", whole.stem().string(), paths.size() + 1,
                                         digits, whole.extension().string());
    paths.push_back(files.size() == 1 ? whole : whole.parent_path() / name);
    write_output(paths.back(), file);
  }
  return paths;
}

void report_sheets(const Invocation& invocation, const Sheets& sheets,
                   std::vector<std::string> files) {
  const Outcome outcome = outcome_of(sheets, std::move(files));
  const bool piped = invocation.text("output") == kStandardStream;
  const auto tell = [piped](const std::string& text) {
    if (piped) {
      note(text);
    } else {
      say(text);
    }
  };
  if (invocation.has("json")) {
    return tell(json_of(sheets, outcome));
  }
  for (const auto& [sheet, fault] : outcome.faults) {
    const std::string where = sheets.count > 1 ? fmt::format("sheet {}, ", sheet) : "";
    note(fmt::format("{}byte {}: {}", where, fault.offset, fault.what));
  }
  if (!outcome.files.empty() && !piped) {
    tell("Wrote " + outcome.files.front() +
         (outcome.files.size() > 1 ? " to " + outcome.files.back() : ""));
  }
  tell(fmt::format("{} for {}: {}", what_is_on(sheets, outcome.estimate), sheets.model.name,
                   sheets.pages.empty() ? describe(outcome.estimate, sheets.model)
                                        : counted(std::ssize(sheets.pages), "page")));
  if (outcome.unprintable) {
    tell("As it is, this cannot be printed.");
  } else if (sheets.command.empty()) {
    tell(fmt::format("No printer here can print these very mazes; they need one set up as {}.",
                     sheets.model.name));
  } else {
    tell("To print it: " + sheets.command);
  }
}

} // namespace mazespool::cli
