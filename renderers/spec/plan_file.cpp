#include "renderers/spec/plan_file.hpp"

#include "base/refusal.hpp"
#include "base/text.hpp"
#include "maze/code.hpp"
#include "renderers/spec/languages.hpp"
#include "renderers/spec/limits.hpp"
#include "renderers/spec/themes.hpp"

#include <nlohmann/json.hpp>

namespace mazespool::spec {
namespace {

using Json = nlohmann::json;

constexpr int kVersion = 1;

void require(bool holds, const char* field) {
  if (!holds) {
    throw std::invalid_argument(std::string("bad ") + field);
  }
}

template <class Enum, std::size_t Count>
Enum named(const Json& json, const char* field, const Names<Enum, Count>& names) {
  const std::optional<Enum> value = names.find(json.at(field).get<std::string>());
  require(value.has_value(), field);
  return *value;
}

int number_within(const Json& json, const char* field, int least, int most) {
  const int number = json.at(field).get<int>();
  require(number >= least && number <= most, field);
  return number;
}

Json write(const SheetFormat& format) {
  Json json{{"per_page", format.per_page},
            {"measured", format.measured},
            {"landscape", format.landscape},
            {"book", format.book},
            {"duplex", format.duplex}};
  if (format.is_poster()) {
    json["poster"] = {{"across", format.poster.width}, {"down", format.poster.height}};
  }
  if (format.style) {
    json["style"] = kStyles[*format.style];
  }
  if (format.cell) {
    json["cell"] = format.cell->value;
  }
  return json;
}

SheetFormat read_format(const Json& json) {
  SheetFormat format{.per_page = number_within(json, "per_page", 1, kMostPerPage),
                     .measured = json.at("measured").get<bool>(),
                     .landscape = json.value("landscape", false),
                     .book = json.value("book", false),
                     .duplex = json.value("duplex", false)};
  if (json.contains("poster")) {
    format.poster = {number_within(json.at("poster"), "across", 1, kMostPosterPages),
                     number_within(json.at("poster"), "down", 1, kMostPosterPages)};
  }
  require(format.per_page == 1 || format.per_page % 2 == 0, "per_page");
  if (json.contains("style")) {
    format.style = named(json, "style", kStyles);
  }
  if (json.contains("cell")) {
    format.cell = Millimetres(json.at("cell").get<double>());
    require(format.cell->value >= 1, "cell");
  }
  return format;
}

Json write(const SheetPlan& sheet) {
  Json json{
      {"child", sheet.child},   {"name", sheet.name},           {"maze", full_code(sheet.recipe)},
      {"level", sheet.level},   {"levels_up", sheet.levels_up}, {"stars", sheet.stars},
      {"number", sheet.number}, {"theme", sheet.theme},         {"language", sheet.language}};
  if (sheet.birthday > 0) {
    json["birthday"] = sheet.birthday;
  }
  if (sheet.previous) {
    json["previous"] = full_code(*sheet.previous);
  }
  return json;
}

SheetPlan read_sheet(const Json& json, int child_before) {
  SheetPlan sheet{.child =
                      number_within(json, "child", std::max(child_before, 0), child_before + 1),
                  .name = clean_text(json.at("name").get<std::string>(), "a name"),
                  .recipe = maze::parse_code(json.at("maze").get<std::string>()),
                  .level = number_within(json, "level", 0, kTopLevel),
                  .levels_up = json.at("levels_up").get<int>(),
                  .number = json.at("number").get<int>(),
                  .theme = json.at("theme").get<std::string>(),
                  .language = json.value("language", "en"),
                  .birthday = json.value("birthday", 0)};
  require(find_theme(sheet.theme).has_value(), "theme");
  require(!sheet.language.empty() && language_of_locale(sheet.language) == sheet.language,
          "language");
  // The first plans gave each maze the stars of its level.
  sheet.stars = json.contains("stars") ? number_within(json, "stars", 0, kTopLevel) : sheet.level;
  if (json.contains("previous")) {
    sheet.previous = maze::parse_code(json.at("previous").get<std::string>());
  }
  return sheet;
}

JobPlan read_plan(const Json& json) {
  require(json.at("version") == kVersion, "version");
  const std::optional<Date> date = parse_date(json.at("date").get<std::string>());
  require(date.has_value(), "date");
  JobPlan plan{.date = *date,
               .title = clean_text(json.at("title").get<std::string>(), "the title"),
               .format = read_format(json.at("format")),
               .solution = json.at("solution").get<bool>(),
               .answers = json.at("answers").get<bool>(),
               .bare = json.at("bare").get<bool>(),
               .key_only = json.value("key_only", false),
               .trimmings = {json.value("name_line", false), json.value("no_stars", false),
                             json.value("no_date", false)}};
  if (json.contains("only_page")) {
    plan.only_page = number_within(json, "only_page", 0, kMostSheets);
  }
  for (const Json& sheet : json.at("sheets")) {
    plan.sheets.push_back(read_sheet(sheet, plan.sheets.empty() ? -1 : plan.sheets.back().child));
  }
  require(!plan.sheets.empty() && plan.sheets.size() % (plan.sheets.back().child + 1) == 0,
          "sheets");
  require(plan.answers || !plan.key_only, "key_only");
  return plan;
}

} // namespace

std::string encode_plan(const JobPlan& plan) {
  Json json{{"version", kVersion},
            {"date", format_date(plan.date)},
            {"title", plan.title},
            {"format", write(plan.format)},
            {"solution", plan.solution},
            {"answers", plan.answers},
            {"bare", plan.bare},
            {"key_only", plan.key_only},
            {"name_line", plan.trimmings.name_line},
            {"no_stars", plan.trimmings.no_stars},
            {"no_date", plan.trimmings.no_date}};
  if (plan.only_page) {
    json["only_page"] = *plan.only_page;
  }
  for (const SheetPlan& sheet : plan.sheets) {
    json["sheets"].push_back(write(sheet));
  }
  return json.dump();
}

JobPlan decode_plan(std::string_view text) {
  try {
    return read_plan(Json::parse(text));
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception&) {
    // The cause may quote a child's name, and refusals reach the log.
    throw Refusal("the job's plan is damaged, or from a newer release",
                  "a code on its sheets still brings that maze back");
  }
}

} // namespace mazespool::spec
