#include "cli/draw/commands.hpp"
#include "cli/draw/display.hpp"
#include "cli/draw/file_names.hpp"
#include "cli/draw/sheets.hpp"
#include "cli/options.hpp"

#include <fmt/core.h>

namespace mazespool::cli {
namespace {

void render(const Invocation& invocation) {
  if (!invocation.has("output")) {
    throw UsageError("render needs a file for the device's bytes",
                     "add -o FILE, or -o - for a pipe");
  }
  const std::string path = invocation.text("output");
  const Target target = target_of(invocation);
  if (const auto format = spec::kPageFormats.find(ending_of(path))) {
    const bool as_strokes = format == spec::PageFormat::svg && target.model.draws_with_pen();
    return display(invocation, make_sheets(invocation, invocation.job_settings(), target,
                                           {.format = *format, .as_strokes = as_strokes}));
  }
  const std::vector<std::string_view> endings = file_endings(target.model.language);
  refuse_misleading_name(
      path, endings,
      fmt::format("end it in .{} for what {} takes, or in .pdf, .png or .svg for a picture",
                  endings.front(), target.model.name));
  const Sheets sheets = make_sheets(invocation, invocation.job_settings(), target);
  std::vector<std::string> files;
  for (const std::string& stream : sheets.streams) {
    // In one file, a sheet-fed plotter's second sheet would be drawn on its first.
    if (files.empty() || sheets.model.fed_by_hand()) {
      files.emplace_back();
    }
    files.back() += stream;
  }
  report_sheets(invocation, sheets, write_numbered(path, files));
}

} // namespace

Command render_command() {
  return {
      .name = "render",
      .summary = "write the device's bytes to a file",
      .usage = {"[MAZE] [SHEET] [-P PRINTER | --model MODEL] -o FILE"},
      .description = "Writes what 'print' would send, in the printer's own language. A sheet-fed "
                     "plotter gets a numbered file for each sheet. A name that ends in .pdf, .png "
                     "or .svg gets a picture of the paper instead. With --model it needs no spool.",
      .groups = {{"OPTIONS",
                  {printer_option(), model_option(),
                   output_option("the file; - is the standard output")}},
                 maze_group(),
                 sheet_group(),
                 model_group(),
                 spool_group()},
      .examples = {{"render --model tm-t88v --size 10x15 --style blocks -o maze.bin", "a receipt"},
                   {"render --model a4 --count 40 --per-page 2 --rising --answers -o book.pdf",
                    "a puzzle book"}},
      .run = render};
}

} // namespace mazespool::cli
