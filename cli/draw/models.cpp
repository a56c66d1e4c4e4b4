#include "cli/console.hpp"
#include "cli/draw/commands.hpp"
#include "cli/draw/json.hpp"
#include "cli/options.hpp"

#include <fmt/core.h>

namespace mazespool::cli {
namespace {

Row row_of(const spec::Model& model) {
  std::string area = model.length
                         ? fmt::format("{:.0f} x {:.0f} mm", model.width.value, model.length->value)
                         : fmt::format("{:.0f} mm", model.width.value);
  if (model.width == Millimetres(0)) {
    area = "as large as its bed";
  }
  if (model.has_dot_grid()) {
    area += fmt::format(", {} dots", model.receipt().line.value);
  }
  return {std::string(model.name), area, std::string(model.description)};
}

void list_models(const Invocation& invocation) {
  if (invocation.has("json")) {
    return say(json_of(spec::models()));
  }
  std::vector<Row> rows{{"MODEL", "PRINTS", "FOR"}};
  std::ranges::transform(spec::models(), std::back_inserter(rows), row_of);
  say_table(rows);
}

} // namespace

Command models_command() {
  return {.name = "models",
          .summary = "list the kinds of printer",
          .usage = {""},
          .description =
              "These are the values of --model. For a receipt printer that is not listed, "
              "take generic-58 or generic-80 by the width of its roll.",
          .groups = {{"OPTIONS", {json_option()}}},
          .examples = {{"models", "which one is mine?"}},
          .run = list_models};
}

} // namespace mazespool::cli
