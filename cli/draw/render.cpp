#include "cli/draw/commands.hpp"
#include "cli/draw/sheets.hpp"
#include "cli/options.hpp"

namespace mazespool::cli {
namespace {

void render(const Invocation& invocation) {
  if (!invocation.has("output")) {
    throw UsageError("render needs a file for the device's bytes",
                     "add -o FILE, or -o - for a pipe");
  }
  const Sheets sheets = make_sheets(invocation, invocation.job_settings(), target_of(invocation));
  std::vector<std::string> files;
  for (const std::string& stream : sheets.streams) {
    // In one file, a sheet-fed plotter's second sheet would be drawn on its first.
    if (files.empty() || sheets.model.fed_by_hand()) {
      files.emplace_back();
    }
    files.back() += stream;
  }
  report_sheets(invocation, sheets, write_numbered(invocation.text("output"), files));
}

} // namespace

Command render_command() {
  return {
      .name = "render",
      .summary = "write the device's bytes to a file",
      .usage = {"[MAZE] [SHEET] [-P PRINTER | --model MODEL] -o FILE"},
      .description = "Writes what 'print' would send: ESC/POS, Casio plotter commands or a PDF. A "
                     "sheet-fed plotter gets a numbered file for each sheet. With --model it needs "
                     "no spool.",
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
