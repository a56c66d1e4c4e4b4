#include "renderers/export.hpp"

#include "base/option_table.hpp"
#include "base/text.hpp"
#include "cli/console.hpp"
#include "cli/draw/commands.hpp"
#include "cli/draw/sheets.hpp"
#include "cli/files.hpp"
#include "cli/options.hpp"

namespace mazespool::cli {
namespace {

OptionInfo format_option() {
  return {"format", OptionKind::value, "NAME",
          "the kind of file (default: by its name, or else tiles)",
          renderers::kExportFormats.list()};
}

renderers::ExportFormat format_of(const Invocation& invocation) {
  invocation.allow_one_of({"format", "json"});
  if (invocation.has("format")) {
    return static_cast<renderers::ExportFormat>(
        OptionValue{format_option(), invocation.text("format")}.choice());
  }
  const std::string path = lower_case(invocation.text("output"));
  if (path.ends_with(".png") || path.ends_with(".pdf")) {
    throw UsageError("export writes no PNG or PDF", "'mazespool preview -o FILE' does");
  }
  return invocation.has("json") ? renderers::ExportFormat::json
                                : renderers::kExportFormats.find(path.substr(path.rfind('.') + 1))
                                      .value_or(renderers::ExportFormat::tiles);
}

void export_one(const Invocation& invocation) {
  const renderers::ExportFormat format = format_of(invocation);
  const std::string path =
      invocation.has("output") ? invocation.text("output") : std::string(kStandardStream);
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

/// Those that choose the maze for a paper, or shape an SVG.
OptionGroup walls_group() {
  OptionGroup group{"WALLS", spec::sheet_options()};
  std::erase_if(group.options, [](const OptionInfo& option) {
    return std::ranges::count(std::array<std::string_view, 4>{"style", "cell", "solution", "bare"},
                              option.name) == 0;
  });
  return group;
}

} // namespace

Command export_command() {
  return {.name = "export",
          .summary = "write a maze as tiles, PBM, SVG or JSON",
          .usage = {"[MAZE] [WALLS] [--model MODEL] [--format tiles|pbm|svg|json] [-o FILE]"},
          .description =
              "Tiles are # for wall and a space for open, which --from reads back. An SVG is "
              "at true size and in the order in which a pen should draw it. JSON holds the "
              "code and the difficulty score. With --model it is the maze that this model "
              "would print; without, any size goes.",
          .groups = {{"OPTIONS",
                      {format_option(), output_option("the file (default: the standard output)"),
                       model_option(), json_option()}},
                     maze_group(),
                     walls_group(),
                     model_group()},
          .examples = {{"export --size 8x5", "as text"},
                       {"export --shape hex --size 30x40 --cell 5 -o maze.svg",
                        "for any other plotter"}},
          .run = export_one};
}

} // namespace mazespool::cli
