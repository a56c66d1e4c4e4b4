#include "cli/draw/json.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace mazespool::cli {
namespace {

using Json = nlohmann::ordered_json;

double to_tenths(double number) {
  return std::round(number * 10) / 10;
}

std::string text_of(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace);
}

} // namespace

std::string json_of(const Sheets& sheets, const Outcome& outcome) {
  Json mazes = Json::array();
  for (const spec::MazeRecord& maze : sheets.mazes) {
    mazes.push_back({{"name", maze.name},
                     {"code", maze.code},
                     {"description", maze.description},
                     {"level", maze.level},
                     {"stars", maze.stars},
                     {"kind", maze.kind},
                     {"shape", maze.shape},
                     {"mask", maze.mask},
                     {"quest", maze.quest},
                     {"theme", maze.theme}});
  }
  Json faults = Json::array();
  for (const auto& [sheet, fault] : outcome.faults) {
    faults.push_back({{"sheet", sheet}, {"offset", fault.offset}, {"what", fault.what}});
  }
  const preview::Estimate& estimate = outcome.estimate;
  return text_of({{"model", sheets.model.name},
                  {"files", outcome.files},
                  {"mazes", mazes},
                  {"bytes", estimate.bytes},
                  {"paper_mm", to_tenths(estimate.paper.value)},
                  {"ink_mm", to_tenths(estimate.ink.value)},
                  {"seconds", to_tenths(estimate.seconds)},
                  {"faults", faults},
                  {"command", outcome.unprintable ? "" : sheets.command}});
}

std::string json_of(std::span<const spec::Model> models) {
  Json list = Json::array();
  for (const spec::Model& model : models) {
    Json entry{{"name", model.name},
               {"description", model.description},
               {"language", name_of(model.language)},
               {"width_mm", to_tenths(model.width.value)},
               {"length_mm", model.length ? Json(to_tenths(model.length->value)) : Json()}};
    if (model.has_dot_grid()) {
      entry["dots"] = model.receipt().line.value;
      entry["dpi"] = model.receipt().dpi;
      entry["cutter"] = model.receipt().cutter;
    }
    list.push_back(entry);
  }
  return text_of(list);
}

} // namespace mazespool::cli
