#include "cli/draw/display.hpp"

#include "base/option_table.hpp"
#include "base/text.hpp"
#include "cli/console.hpp"
#include "cli/draw/file_names.hpp"
#include "cli/files.hpp"
#include "cli/options.hpp"
#include "preview/preview.hpp"
#include "preview/terminal.hpp"
#include "renderers/spec/limits.hpp"

#include <fmt/core.h>

namespace mazespool::cli {
namespace {

OptionInfo format_option() {
  return {"format", OptionKind::value, "NAME", "the kind of file, where its name does not tell",
          spec::kPageFormats.list()};
}

/// Nothing for the terminal.
std::optional<spec::PageFormat> format_of(const Invocation& invocation) {
  if (invocation.has("format")) {
    const auto format = static_cast<spec::PageFormat>(
        OptionValue{format_option(), invocation.text("format")}.choice());
    refuse_misleading_name(invocation.text("output"), std::array{spec::kPageFormats[format]},
                           "leave --format out, or change the name");
    return format;
  }
  if (!invocation.has("output")) {
    return std::nullopt;
  }
  const std::string path = invocation.text("output");
  const auto format = spec::kPageFormats.find(ending_of(path));
  if (!format) {
    throw UsageError(fmt::format("cannot tell what kind of file {} is", in_quotes(path)),
                     "end its name in .pdf, .png or .svg, or give --format");
  }
  return format;
}

std::vector<std::string_view> drawn_of(const Sheets& sheets) {
  const std::vector<std::string>& all = sheets.pages.empty() ? sheets.streams : sheets.pages;
  return {all.begin(), all.end()};
}

void draw_in_terminal(const Invocation& invocation, const Sheets& sheets) {
  if (sheets.model.takes_one_document() && sheets.pages.empty()) {
    throw Refusal("a PDF from elsewhere cannot be drawn in the terminal", "add -o FILE.pdf");
  }
  const std::vector<std::string_view> shown = drawn_of(sheets);
  const preview::Terminal terminal{output_columns(), output_takes_colour()};
  std::string text;
  for (const std::string_view sheet : shown) {
    text += sheets.pages.empty()
                ? paper_as_text(sheet, sheets.model, terminal, invocation.has("travel"))
                : picture_as_text(sheet, terminal);
    text += '\n';
  }
  clear_status();
  write_output(std::string(kStandardStream), text);
  if (std::ssize(shown) < sheets.count && !invocation.has("sheet")) {
    note("--sheet N shows another.");
  }
}

std::vector<std::string> files_of(const Invocation& invocation, const Sheets& sheets,
                                  spec::PageFormat format) {
  const std::vector<std::string_view> shown = drawn_of(sheets);
  if (!sheets.pages.empty()) {
    return {shown.begin(), shown.end()};
  }
  return {preview::draw_preview(
      shown, sheets.model, {format, invocation.has("travel"), progress_meter("Drawing sheets")})};
}

} // namespace

std::vector<OptionInfo> display_options() {
  return {output_option("write a .pdf, .png or .svg file and not to the terminal"),
          format_option(),
          {"sheet", OptionKind::value, "N", "show only this sheet"},
          {"travel", OptionKind::flag, "", "show a plotter's pen-up moves faintly"}};
}

Selection selection_of(const Invocation& invocation) {
  constexpr int kMostInTerminal = 4;
  // The terminal is drawn from a PNG, and a report alone needs no picture.
  const spec::PageFormat without_file =
      invocation.has("json") ? spec::PageFormat::pdf : spec::PageFormat::png;
  Selection selection{format_of(invocation).value_or(without_file)};
  // The report in JSON is of the whole job, unless a file is made of a part.
  if (invocation.has("json") && !invocation.has("output")) {
    return selection;
  }
  if (const auto sheet = invocation.number("sheet", 1, spec::kMostSheets)) {
    selection.range = {*sheet - 1, 1};
  } else if (!invocation.has("output")) {
    selection.range.count = kMostInTerminal;
  }
  return selection;
}

void display(const Invocation& invocation, const Sheets& sheets) {
  std::vector<std::string> paths;
  if (invocation.has("output")) {
    paths = write_numbered(invocation.text("output"),
                           files_of(invocation, sheets, *format_of(invocation)));
  } else if (invocation.has("format")) {
    invocation.refuse("--format needs -o FILE, or -o - for the standard output");
  } else if (!invocation.has("json")) {
    draw_in_terminal(invocation, sheets);
  }
  report_sheets(invocation, sheets, paths);
}

} // namespace mazespool::cli
