#include "cli/draw/sheets.hpp"

#include "base/dates.hpp"
#include "cli/console.hpp"
#include "cli/draw/json.hpp"
#include "cli/files.hpp"

#include <fmt/core.h>

namespace mazespool::cli {
namespace {

std::vector<std::string> bytes_of(std::vector<spec::Sheet> sheets) {
  std::vector<std::string> streams(sheets.size());
  std::ranges::transform(sheets, streams.begin(),
                         [](spec::Sheet& sheet) { return std::move(sheet.bytes); });
  return streams;
}

std::string print_command_for(const Invocation& invocation, const Settings& settings) {
  std::string command = "mazespool print";
  for (const auto& declared : {spec::maze_options(), spec::sheet_options()}) {
    for (const OptionInfo& option : declared) {
      const auto found = settings.find(option.name);
      if (found == settings.end()) {
        continue;
      }
      const bool file =
          option.kind == OptionKind::text_file || option.kind == OptionKind::binary_file;
      for (const std::string& value : found->second) {
        command += " --" + found->first;
        if (option.kind != OptionKind::flag) {
          command += ' ' + shell_word(file ? invocation.text(option.name) : value);
        }
      }
    }
  }
  for (const std::string option : {"user", "system"}) {
    command += invocation.has(option) ? " --" + option : "";
  }
  return command +
         (invocation.has("printer") ? " -P " + shell_word(invocation.text("printer")) : "");
}

Outcome outcome_of(const Sheets& sheets, std::vector<std::string> files) {
  Outcome outcome{std::move(files)};
  int number = 0;
  for (const std::string& stream : sheets.streams) {
    const preview::Inspection inspection = preview::inspect(stream, sheets.model);
    outcome.estimate += inspection.estimate;
    ++number;
    for (const preview::Fault& fault : inspection.faults) {
      outcome.faults.emplace_back(number, fault);
    }
  }
  return outcome;
}

} // namespace

Target target_of(const Invocation& invocation) {
  invocation.allow_one_of({"printer", "model"});
  const Settings corrections = invocation.settings(spec::model_options());
  if (invocation.has("model")) {
    return {spec::find_model(invocation.text("model"), corrections)};
  }
  const api::Printer printer = invocation.client().printer(invocation.text("printer"));
  return {spec::find_model(printer.model, spec::merge_overrides(printer.overrides, corrections)),
          printer.name};
}

Sheets make_sheets(const Invocation& invocation, const Settings& settings, const Target& target,
                   renderers::PageFormat format) {
  spec::RenderedJob job = renderers::render_job(spec::parse_request(settings), target.model,
                                                {.date = today(),
                                                 .printer = target.printer,
                                                 .page_format = format,
                                                 .progress = progress_meter("Making sheets")});
  Sheets sheets{.model = target.model,
                .command = print_command_for(invocation, repeat_settings(settings, job))};
  const bool pictures =
      target.model.language == spec::Language::pdf && format != renderers::PageFormat::pdf;
  (pictures ? sheets.pages : sheets.streams) = bytes_of(std::move(job.sheets));
  sheets.mazes = std::move(job.mazes);
  return sheets;
}

Sheets stored_sheets(api::JobContent content, renderers::PageFormat format) {
  Sheets sheets{.model = spec::find_model(content.model, content.overrides),
                .mazes = std::move(content.mazes)};
  for (api::Binary& sheet : content.sheets) {
    sheets.streams.push_back(std::move(sheet.bytes));
  }
  if (sheets.model.language == spec::Language::pdf && format != renderers::PageFormat::pdf &&
      !content.settings.empty()) {
    renderers::JobContext context{.date = parse_date(content.date).value(),
                                  .page_format = format,
                                  .progress = progress_meter("Drawing pages")};
    if (content.id != 0) {
      context.job_number = [&] { return content.id; };
    }
    for (const auto& [child, recipe] : content.previous) {
      context.records[child] = {.previous = recipe, .levels_up = content.levels_up[child]};
    }
    sheets.pages = bytes_of(
        renderers::render_job(spec::parse_request(content.settings), sheets.model, context).sheets);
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
  const auto tell = piped ? note : say;
  if (invocation.has("json")) {
    return tell(json_of(sheets, outcome));
  }
  for (const auto& [sheet, fault] : outcome.faults) {
    const std::string where = sheets.streams.size() > 1 ? fmt::format("sheet {}, ", sheet) : "";
    note(fmt::format("{}byte {}: {}", where, fault.offset, fault.what));
  }
  if (!outcome.files.empty() && !piped) {
    tell("Wrote " + outcome.files.front() +
         (outcome.files.size() > 1 ? " to " + outcome.files.back() : ""));
  }
  const std::string what = sheets.mazes.size() == 1 ? sheets.mazes[0].description
                           : sheets.mazes.empty()   ? counted(std::ssize(sheets.streams), "sheet")
                                                    : counted(std::ssize(sheets.mazes), "maze");
  tell(fmt::format("{} for {}: {}", what, sheets.model.name,
                   sheets.pages.empty() ? describe(outcome.estimate, sheets.model.language)
                                        : counted(std::ssize(sheets.pages), "page")));
  if (!sheets.command.empty()) {
    tell("To print it: " + sheets.command);
  }
}

} // namespace mazespool::cli
