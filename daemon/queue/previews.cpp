#include "daemon/queue/previews.hpp"

#include "daemon/children/children.hpp"
#include "daemon/queue/admission.hpp"
#include "daemon/queue/intake.hpp"
#include "preview/inspect.hpp"
#include "preview/preview.hpp"
#include "renderers/draw_job.hpp"

#include <fmt/core.h>

#include <cmath>

namespace mazespool::daemon {
namespace {

void write_picture(const spec::JobPlan& plan, const spec::Model& model,
                   renderers::DrawOptions options, const ByteSink& write) {
  if (model.takes_one_document()) {
    options.check_size = [&](std::int64_t bytes) { renderers::check_job_bytes(bytes, model); };
    write(renderers::draw_one(plan, model, options));
    return;
  }
  const int count = std::min(options.pages.count, static_cast<int>(plan.amount().sheets_on(model)));
  const auto stream = [&](int number) {
    return renderers::draw_one(plan, model, {.pages = {options.pages.first + number, 1}});
  };
  preview::draw_preview({count, stream}, model,
                        {.format = options.page_format, .progress = options.progress}, write);
}

} // namespace

JobPreview make_preview(Spool& spool, const Caller& caller, api::PreviewOrder order) {
  const PrinterRow printer = printer_named(spool, order.printer);
  const spec::Model model = printer.facts();
  if (!order.answer_to.empty()) {
    order.settings = spec::answer_settings(order.answer_to);
  }
  spec::JobRequest request = read_request(spool, caller, order.settings);
  request.locale = order.locale;
  use_saved_children(spool, caller, request);
  renderers::PlanContext context =
      plan_context(spool, caller, printer, renderers::seed_for(request));
  const bool avoids_themes = !order.recent_themes.empty() && request.amount().children == 1 &&
                             request.amount().mazes_each == 1;
  if (avoids_themes) {
    context.records[request.readers().front().name].recent_themes = std::move(order.recent_themes);
  }
  spec::JobPlan plan = plan_job(request, model, context);
  const int pages = static_cast<int>(plan.amount().sheets_on(model));
  if (order.sheet < 1 || order.sheet > pages) {
    throw UsageError(fmt::format("there is no sheet {} of {}", order.sheet, pages));
  }
  admit_plan(spool, caller, plan, model, printer.name, 1);

  api::Preview summary{.settings = repeat_settings(std::move(order.settings), context.seed, plan),
                       .title = title_of(plan),
                       .sheets = pages,
                       .mazes = records_of(plan)};
  if (avoids_themes) {
    // The seed alone would give another theme, and with it perhaps another maze.
    const spec::MazeRecord& maze = summary.mazes.front();
    summary.settings = spec::merge_settings(std::move(summary.settings),
                                            {{"code", {maze.recipe}}, {"theme", {maze.theme}}});
  }
  renderers::DrawOptions options{
      .page_format = order.format, .printer = printer.name, .progress = context.progress};
  if (order.format != spec::PageFormat::pdf) {
    options.pages = {order.sheet - 1, 1};
  }
  if (model.draws_with_pen()) {
    const std::string plot = renderers::draw_one(plan, model, {.pages = {order.sheet - 1, 1}});
    summary.seconds =
        static_cast<int>(std::ceil(preview::inspect(plot, model).estimate.seconds * pages));
  }
  return {std::move(summary), [plan = std::move(plan), model, options](const ByteSink& write) {
            write_picture(plan, model, options, write);
          }};
}

} // namespace mazespool::daemon
