#include "renderers/export.hpp"

#include "base/dates.hpp"
#include "base/option_table.hpp"
#include "base/text.hpp"
#include "cli/console.hpp"
#include "cli/draw/commands.hpp"
#include "cli/draw/file_names.hpp"
#include "cli/draw/sheets.hpp"
#include "cli/files.hpp"
#include "cli/options.hpp"
#include "cli/request.hpp"
#include "renderers/plan_job.hpp"
#include "renderers/spec/plotters.hpp"

#include <fmt/core.h>

namespace mazespool::cli {
namespace {

OptionInfo format_option() {
  return {"format", OptionKind::value, "NAME",
          "the kind of file (default: by its name, or else tiles)",
          renderers::kExportFormats.list()};
}

renderers::ExportFormat format_of(const Invocation& invocation) {
  using renderers::ExportFormat;
  invocation.allow_one_of({"format", "json"});
  const std::string path = invocation.text("output");
  ExportFormat format =
      renderers::kExportFormats.find(ending_of(path)).value_or(ExportFormat::tiles);
  if (invocation.has("format")) {
    format =
        static_cast<ExportFormat>(OptionValue{format_option(), invocation.text("format")}.choice());
  } else if (invocation.has("json")) {
    format = ExportFormat::json;
  } else if (invocation.has("worksheet")) {
    format = ExportFormat::svg;
  }
  refuse_misleading_name(path, std::array{renderers::kExportFormats[format]},
                         "export writes .txt, .pbm, .svg or .json, as --format says; 'mazespool "
                         "preview -o FILE' writes .pdf and .png");
  return format;
}

/// Those of a sheet's options that choose the maze for a paper or shape its SVG, and the others.
std::pair<OptionGroup, OptionGroup> sheet_groups() {
  constexpr std::array<std::string_view, 4> kOfWalls{"style", "cell", "solution", "bare"};
  constexpr std::array<std::string_view, 5> kOfPages{"per-page", "book", "duplex", "landscape",
                                                     "poster"};
  OptionGroup walls{"WALLS"};
  OptionGroup worksheet{"WORKSHEET",
                        {{"worksheet", OptionKind::flag, "",
                          "as SVG, the whole sheet with its words and pictures; each option below "
                          "also asks for that"}}};
  for (const OptionInfo& option : spec::sheet_options()) {
    if (std::ranges::count(kOfWalls, option.name) > 0) {
      walls.options.push_back(option);
    } else if (std::ranges::count(kOfPages, option.name) == 0) {
      worksheet.options.push_back(option);
    }
  }
  return {walls, worksheet};
}

bool wants_worksheet(const Invocation& invocation) {
  const auto is_given = [&](const OptionInfo& option) { return invocation.has(option.name); };
  return std::ranges::any_of(sheet_groups().second.options, is_given) ||
         (!invocation.has("model") && (invocation.has("paper") || invocation.has("pens")));
}

void export_worksheets(const Invocation& invocation, const std::string& path) {
  const spec::Model model =
      invocation.has("model")
          ? target_of(invocation).model
          : corrected(spec::any_plotter(), invocation.settings(spec::model_options()));
  if (!model.draws_with_pen()) {
    throw UsageError(fmt::format("a worksheet of strokes is for a plotter, not {}", model.name),
                     "leave --model out, and give --paper if it is not A4");
  }
  const spec::JobRequest request = request_of(invocation, invocation.job_settings());
  const spec::JobPlan plan =
      renderers::plan_job(request, model, {.date = today(), .seed = renderers::seed_for(request)});
  std::vector<std::string> files;
  renderers::draw_job(plan, model, {.as_strokes = true},
                      [&](spec::Sheet sheet) { files.push_back(std::move(sheet.bytes)); });
  write_numbered(path, files);
}

void export_one(const Invocation& invocation) {
  const renderers::ExportFormat format = format_of(invocation);
  const std::string path =
      invocation.has("output") ? invocation.text("output") : std::string(kStandardStream);
  if (wants_worksheet(invocation)) {
    if (format != renderers::ExportFormat::svg) {
      throw UsageError("only an SVG can hold a whole worksheet", "add -o FILE.svg");
    }
    return export_worksheets(invocation, path);
  }
  if (format == renderers::ExportFormat::pbm && path == kStandardStream && output_is_terminal()) {
    throw UsageError("a PBM picture is not text for a terminal", "add -o FILE");
  }
  if (!invocation.has("model") && !invocation.settings(spec::model_options()).empty()) {
    invocation.refuse("a correction such as --width needs the --model that it corrects");
  }
  const auto model =
      invocation.has("model") ? std::optional(target_of(invocation).model) : std::nullopt;
  write_output(path, export_maze(spec::parse_request(invocation.job_settings()), model, format));
}

} // namespace

Command export_command() {
  const auto [walls, worksheet] = sheet_groups();
  return {.name = "export",
          .summary = "write a maze as tiles, PBM, SVG or JSON",
          .usage = {"[MAZE] [WALLS] [--model MODEL] [--format tiles|pbm|svg|json] [-o FILE]",
                    "--worksheet [MAZE] [WORKSHEET] [--paper NAME] [--pens N] -o FILE.svg"},
          .description =
              "Tiles are # for wall and a space for open, which --from reads back. An SVG is "
              "at true size and in the order in which a pen should draw it. JSON holds the "
              "code and the difficulty score. With --model it is the maze that this model "
              "would print; without, any size goes.",
          .groups = {{"OPTIONS",
                      {format_option(), output_option("the file (default: the standard output)"),
                       model_option(), json_option()}},
                     maze_group(),
                     walls,
                     worksheet,
                     model_group()},
          .examples = {{"export --size 8x5", "as text"},
                       {"export --shape hex --size 30x40 --cell 5 -o maze.svg",
                        "the walls alone, for any other plotter"},
                       {"export --for Mia:6 --paper letter -o mia.svg",
                        "a whole worksheet for an AxiDraw, with a layer for each pen"}},
          .run = export_one};
}

} // namespace mazespool::cli
