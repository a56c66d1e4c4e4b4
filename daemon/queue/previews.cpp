#include "daemon/queue/previews.hpp"

#include "daemon/queue/intake.hpp"
#include "preview/inspect.hpp"
#include "preview/preview.hpp"
#include "renderers/draw_job.hpp"

#include <fmt/core.h>

#include <cmath>

namespace mazespool::daemon {

api::Preview make_preview(Spool& spool, const Caller& caller, const api::PreviewOrder& order) {
  const PrinterRow printer = printer_named(spool, order.printer);
  const spec::Model model = printer.facts();
  const Settings settings =
      order.answer_to.empty() ? order.settings : spec::answer_settings(order.answer_to);
  const spec::JobRequest request = spec::parse_request(settings);
  const renderers::PlanContext context =
      plan_context(spool, caller, printer, renderers::seed_for(request));
  const spec::JobPlan plan = plan_job(request, model, context);
  const int pages = static_cast<int>(plan.amount().sheets_on(model));
  if (order.sheet < 1 || order.sheet > pages) {
    throw UsageError(fmt::format("there is no sheet {} of {}", order.sheet, pages));
  }

  std::vector<std::string> drawn;
  preview::Estimate estimate;
  renderers::draw_job(
      plan, model,
      {.page_format = order.format, .printer = printer.name, .progress = context.progress},
      [&](spec::Sheet sheet) {
        if (model.draws_with_pen()) {
          estimate += preview::inspect(sheet.bytes, model).estimate;
        }
        drawn.push_back(std::move(sheet.bytes));
      });
  std::vector<std::string_view> streams(drawn.begin(), drawn.end());
  if (order.format != spec::PageFormat::pdf) {
    streams = {streams.at(order.sheet - 1)};
  }
  api::Preview preview{.settings = repeat_settings(settings, context.seed, plan),
                       .title = title_of(plan),
                       .sheets = pages,
                       .mazes = records_of(plan)};
  if (model.draws_with_pen()) {
    preview.seconds = static_cast<int>(std::ceil(estimate.seconds));
  }
  preview.picture.bytes =
      model.takes_one_document()
          ? std::string(streams.front())
          : preview::draw_preview(streams, model,
                                  {.format = order.format, .progress = context.progress});
  return preview;
}

} // namespace mazespool::daemon
