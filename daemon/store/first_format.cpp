// Format 1 kept a job's options and the codes of its mazes, which is all that a plan needs. This
// reads and writes the JSON of that time by hand, so that no later change of the options or of
// JobPlan can change what it does.

#include "daemon/store/first_format.hpp"

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "maze/code.hpp"
#include "renderers/choice/picture_mask.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace mazespool::daemon {
namespace {

using Json = nlohmann::json;

/// As the option table of that time read a word or a number.
std::string word_of(const Json& settings, const char* option, const char* otherwise = "") {
  std::string word = lower_case(trim(settings.value(option, otherwise)));
  std::ranges::replace(word, ',', '.');
  return word;
}

Json format_of(const Json& settings) {
  const bool has_size =
      settings.contains("size") || settings.contains("code") || settings.contains("from");
  Json format{{"per_page", parse_number<int>(word_of(settings, "per-page", "1")).value()},
              {"measured", has_size && settings.contains("cell")}};
  if (settings.contains("style")) {
    format["style"] = word_of(settings, "style");
  }
  if (settings.contains("cell")) {
    format["cell"] = parse_number<double>(word_of(settings, "cell")).value();
  }
  return format;
}

std::string theme_of(const Json& settings, const std::string& code) {
  constexpr std::array kBySeed{"mouse", "rocket", "bee", "fish", "boat", "rabbit", "car"};
  return word_of(settings, "theme", kBySeed.at(maze::parse_code(code).seed % kBySeed.size()));
}

Json sheets_of(const Json& source) {
  const Json& settings = source.at("settings");
  const int count = parse_number<int>(word_of(settings, "count", "1")).value();
  // One code is stored as text, whose size is 1, and several as a list.
  const int each = std::max({count, static_cast<int>(settings.value("code", Json()).size()), 1});
  Json sheets;
  for (int index = 0; const Json& maze : source.at("mazes")) {
    const std::string name = maze.at("name");
    const int nth = index % each;
    Json sheet{{"child", index / each},
               {"name", name},
               {"maze", maze.at("recipe")},
               {"level", maze.at("level")},
               {"levels_up", source.at("levels_up").value(name, 0)},
               {"number", count > 1 ? nth + 1 : 0},
               {"theme", theme_of(settings, maze.at("recipe"))}};
    const std::string previous = source.at("previous").value(name, "");
    if (nth == 0 && !previous.empty()) {
      sheet["previous"] = previous;
    }
    sheets.push_back(std::move(sheet));
    ++index;
  }
  return sheets;
}

std::string plan_of(const Json& source) {
  if (source.at("mazes").empty()) {
    return "";
  }
  const Json& settings = source.at("settings");
  const Json plan{{"version", 1},
                  {"date", source.at("date")},
                  {"title", settings.value("title", "")},
                  {"format", format_of(settings)},
                  {"solution", word_of(settings, "solution") == "true"},
                  {"answers", word_of(settings, "answers") == "true"},
                  {"bare", word_of(settings, "bare") == "true"},
                  {"sheets", sheets_of(source)}};
  return plan.dump();
}

void convert_sources(Database& db) {
  std::string text;
  Rows sources = db.query("SELECT job, json FROM sources WHERE job IN (SELECT id FROM jobs)");
  for (api::JobId job = 0; sources.next(job, text);) {
    std::string model;
    std::string overrides = "{}";
    std::string plan;
    bool sound = false;
    try {
      const Json source = Json::parse(text);
      model = source.at("model");
      overrides = source.at("overrides").dump();
      plan = plan_of(source);
      sound = !plan.empty();
    } catch (const std::bad_alloc&) {
      throw;
    } catch (const std::exception&) {
      plan = text + " (unreadable)";
    }
    db.run("INSERT INTO plans (job, model, overrides, plan) VALUES (?, ?, ?, ?)", job, model,
           overrides, plan);
    if (sound) {
      db.run(
          "DELETE FROM sheets WHERE job = ?1 AND (SELECT history_position FROM jobs WHERE id = ?1)",
          job);
    }
  }
}

StoredSettings with_compact_mask(const StoredSettings& stored) {
  try {
    Settings settings = stored.read();
    if (const auto mask = settings.find("mask-image"); mask != settings.end()) {
      std::ranges::transform(mask->second, mask->second.begin(), renderers::compact_mask);
    }
    return StoredSettings(settings);
  } catch (const Refusal&) {
    return stored;
  }
}

} // namespace

void convert_first_format(Database& db) {
  convert_sources(db);
  db.run("UPDATE plans SET kept_bytes = "
         "(SELECT coalesce(sum(length(bytes)), 0) FROM sheets WHERE sheets.job = plans.job) "
         "WHERE (SELECT history_position FROM jobs WHERE id = plans.job)");
  StoredSettings settings;
  Rows schedules = db.query("SELECT name, settings FROM schedules");
  for (std::string name; schedules.next(name, settings);) {
    db.run("UPDATE schedules SET settings = ? WHERE name = ?", with_compact_mask(settings), name);
  }
}

} // namespace mazespool::daemon
