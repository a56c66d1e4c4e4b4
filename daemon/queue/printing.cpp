#include "daemon/queue/printing.hpp"

#include "base/text.hpp"
#include "daemon/queue/intake.hpp"
#include "daemon/queue/jobs.hpp"
#include "daemon/queue/view.hpp"
#include "preview/inspect.hpp"
#include "preview/preview.hpp"

#include <fmt/core.h>

namespace mazespool::daemon {
namespace {

api::Job submit(Spool& spool, const Caller& caller, Draft draft, bool hold) {
  draft.job.owner = caller.user;
  draft.job.state = hold ? JobState::held : JobState::queued;
  api::Job accepted;
  // Taken in the same hold of the lock, so the reply need not wait for the worker.
  accept(spool, std::move(draft),
         [&](const JobRow& job) { accepted = View(spool, caller).job(job); });
  return accepted;
}

spec::Sheet foreign_sheet(std::string bytes, const spec::Model& model) {
  preview::Inspection inspection = preview::inspect(bytes, model);
  if (model.language == spec::Language::pdf && !inspection.faults.empty()) {
    throw Refusal(fmt::format("{} takes PDF files, and this is not one", model.name));
  }
  spec::Sheet sheet =
      renderers::raw_sheet(std::move(bytes), std::move(inspection.boundaries), model);
  // Where its print data ends is not known, nor where commands end after one that was not
  // understood.
  sheet.printed_end = 0;
  if (!inspection.faults.empty()) {
    std::erase_if(sheet.boundaries, [&](std::size_t boundary) {
      return boundary > inspection.faults.front().offset && boundary < sheet.bytes.size();
    });
  }
  return sheet;
}

std::vector<std::string> recipes_of(const std::vector<spec::MazeRecord>& mazes) {
  std::vector<std::string> recipes(mazes.size());
  std::ranges::transform(mazes, recipes.begin(), &spec::MazeRecord::recipe);
  return recipes;
}

/// Codes make the same mazes on any paper, but every child gets all of them. For several children
/// there is only the seed.
Settings settings_to_redraw(const api::JobContent& source, bool same_paper) {
  Settings settings = source.settings;
  if (source.mazes.front().name == source.mazes.back().name) {
    settings = spec::merge_settings(settings, {{"code", recipes_of(source.mazes)}});
  }
  std::erase_if(settings, [&](const auto& option) {
    const std::string& name = option.first;
    return !same_paper && (name == "style" || name == "cell" || name == "per-page");
  });
  return settings;
}

Draft draft_again(Spool& spool, const Caller& caller, Draft old, const PrinterRow& printer,
                  int copies) {
  api::JobContent& source = old.source;
  const bool same_paper = printer.model == source.model && printer.overrides == source.overrides;
  if (same_paper && (printer.facts().language != spec::Language::pdf || copies == old.job.copies)) {
    const int pages = old.job.pages / old.job.copies;
    Draft draft =
        draft_of(printer, {old.job.title, std::move(old.sheets), pages, source.mazes}, copies);
    draft.source = std::move(source);
    draft.source.printer = printer.name;
    return draft;
  }
  if (!source.mazes.empty()) {
    renderers::JobContext context = context_for(spool, caller);
    context.date = parse_date(source.date).value();
    context.copies = copies;
    for (const auto& [name, previous] : source.previous) {
      context.records[name] = {.previous = previous, .levels_up = source.levels_up[name]};
    }
    Draft draft = render_draft(spool, printer, settings_to_redraw(source, same_paper), context);
    if (recipes_of(draft.source.mazes) == recipes_of(source.mazes)) {
      return draft;
    }
  }
  throw Refusal(fmt::format("job {} cannot be drawn anew for {}", old.job.id, printer.name),
                fmt::format("reprint it as it was, on a {}", source.model));
}

} // namespace

api::Job print(Spool& spool, const Caller& caller, const api::JobOrder& order) {
  const PrinterRow printer = printer_named(spool, order.printer);
  check_amount(printer, sheets_for(order.settings), order.copies, order.yes);
  renderers::JobContext context = context_for(spool, caller);
  context.copies = order.copies;
  return submit(spool, caller, render_draft(spool, printer, order.settings, context), order.hold);
}

api::Job print_raw(Spool& spool, const Caller& caller, const api::JobOrder& order,
                   std::string bytes, std::string_view title) {
  const PrinterRow printer = printer_named(spool, order.printer);
  const spec::Model model = printer.facts();
  check_amount(printer, 1, order.copies, order.yes);
  if (bytes.empty()) {
    throw Refusal("there is nothing to print: the file is empty");
  }
  if (model.language == spec::Language::pdf && order.copies > 1) {
    throw Refusal("a ready-made PDF is printed once", "send it again for each copy");
  }
  spec::RenderedJob raw{.title = title.empty() ? "raw bytes" : clean_text(title, "the title"),
                        .pages = 1};
  raw.sheets.push_back(foreign_sheet(std::move(bytes), model));
  return submit(spool, caller, draft_of(printer, std::move(raw), order.copies), order.hold);
}

api::Job print_test_page(Spool& spool, const Caller& caller, const std::string& printer_name) {
  const PrinterRow printer = printer_named(spool, printer_name);
  return submit(spool, caller, draft_of(printer, renderers::render_test_page(printer.facts()), 1),
                false);
}

api::Job reprint(Spool& spool, const Caller& caller, std::optional<JobId> id,
                 const api::JobOrder& order) {
  if (!order.settings.empty()) {
    throw UsageError("a reprint takes no settings");
  }
  Spool::Lock lock = spool.lock();
  const std::optional<JobRow> job =
      id ? own_job(spool, caller, *id) : latest_job(spool.db, caller.user);
  if (!job) {
    throw Refusal("you have no job to print again", "name one of those in 'mazespool jobs --all'");
  }
  const PrinterRow printer =
      require_printer(spool.db, order.printer.empty() ? job->printer : order.printer);
  lock.unlock();
  check_amount(printer, job->pages / job->copies, order.copies, order.yes);
  return submit(spool, caller,
                draft_again(spool, caller, load_draft(spool, *job), printer, order.copies),
                order.hold);
}

api::Preview preview(Spool& spool, const Caller& caller, const api::PreviewOrder& order) {
  const PrinterRow printer = printer_named(spool, order.printer);
  const spec::Model model = printer.facts();
  const Settings settings =
      order.answer_to.empty() ? order.settings : spec::answer_settings(order.answer_to);
  const bool whole = order.format == api::PictureFormat::pdf;
  const bool png = order.format == api::PictureFormat::png;
  renderers::JobContext context = context_for(spool, caller);
  context.printer = printer.name;
  context.page_format = whole ? renderers::PageFormat::pdf
                        : png ? renderers::PageFormat::png
                              : renderers::PageFormat::svg;
  spec::RenderedJob job = render_job(spec::parse_request(settings), model, context);

  std::vector<std::string_view> streams = streams_of(job.sheets);
  if (order.sheet < 1 || order.sheet > job.pages) {
    throw UsageError(fmt::format("there is no sheet {} of {}", order.sheet, job.pages));
  }
  if (!whole) {
    streams = {streams.at(order.sheet - 1)};
  }
  const preview::PreviewOptions options{
      .format = *preview::kPreviewFormats.find(api::kPictureFormats[order.format]),
      .progress = context.progress};
  const int seconds = seconds_to_plot(job.sheets, model);
  return {.settings = repeat_settings(settings, job),
          .title = job.title,
          .sheets = job.pages,
          .mazes = job.mazes,
          .seconds = seconds > 0 ? std::optional(seconds) : std::nullopt,
          .picture = {model.language == spec::Language::pdf
                          ? std::string(streams.front())
                          : draw_preview(streams, model, options)}};
}

} // namespace mazespool::daemon
