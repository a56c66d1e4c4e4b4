#include "renderers/spec/plan.hpp"

#include "base/refusal.hpp"
#include "maze/code.hpp"
#include "renderers/spec/limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

namespace mazespool::spec {
namespace {

/// Each child's first sheet.
std::vector<const SheetPlan*> first_sheets(const JobPlan& plan) {
  std::vector<const SheetPlan*> firsts;
  for (const SheetPlan& sheet : plan.sheets) {
    if (firsts.empty() || firsts.back()->child != sheet.child) {
      firsts.push_back(&sheet);
    }
  }
  return firsts;
}

void add_children(const JobPlan& plan, Settings& settings) {
  const std::vector<const SheetPlan*> firsts = first_sheets(plan);
  for (const SheetPlan* sheet : firsts) {
    if (sheet->name.empty() && sheet->level > 0) {
      settings["level"] = {std::to_string(sheet->level)};
    } else if (sheet->level > 0) {
      settings["for"].push_back(fmt::format("{}:{}", sheet->name, age_for_level(sheet->level)));
    } else if (!sheet->name.empty()) {
      settings["for"].push_back(sheet->name);
    }
  }
  if (firsts.size() > 1) {
    settings["deal"] = {"true"};
  }
}

void add_format(const SheetFormat& format, Settings& settings) {
  if (format.style) {
    settings["style"] = {std::string(kStyles[*format.style])};
  }
  if (format.cell) {
    settings["cell"] = {fmt::format("{}", format.cell->value)};
  }
  if (format.is_poster()) {
    settings["poster"] = {fmt::format("{}x{}", format.poster.width, format.poster.height)};
  }
  if (format.per_page > 1) {
    settings["per-page"] = {std::to_string(format.per_page)};
  }
}

void add_if_shared(const JobPlan& plan, const char* option, std::string SheetPlan::* field,
                   Settings& settings) {
  const std::string& first = plan.sheets.front().*field;
  if (std::ranges::count(plan.sheets, first, field) == std::ssize(plan.sheets)) {
    settings[option] = {first};
  }
}

} // namespace

Amount JobPlan::amount() const {
  const int children = sheets.back().child + 1;
  const std::int64_t each = std::ssize(sheets) / children;
  const bool same_mazes = std::ranges::equal(std::span(sheets).first(sheets.size() - each),
                                             std::span(sheets).subspan(each), {},
                                             &SheetPlan::recipe, &SheetPlan::recipe);
  return {children, each, format, answers, key_only, same_mazes, only_page};
}

std::int64_t cells_of(const maze::Recipe& recipe) {
  if (recipe.imported) {
    return std::int64_t{recipe.imported->width()} * recipe.imported->height();
  }
  return std::int64_t{recipe.size.width} * recipe.size.height * (recipe.weave != 0 ? 3 : 1);
}

void check_cell_count(std::int64_t cells) {
  if (cells > kMostCellsInAJob) {
    throw Refusal(fmt::format("the job's mazes are past the limit of {} million cells",
                              kMostCellsInAJob / 1'000'000),
                  "split the job");
  }
}

JobPlan with_sheets(JobPlan plan, std::vector<SheetPlan> sheets) {
  // Each child must have as many, so in a part with several each sheet stands alone.
  const bool one_child = sheets.front().child == sheets.back().child;
  for (int nth = 0; SheetPlan & sheet : sheets) {
    sheet.child = one_child ? 0 : nth++;
  }
  plan.only_page.reset();
  plan.sheets = std::move(sheets);
  return plan;
}

std::string title_of(const JobPlan& plan) {
  constexpr std::size_t kMostNames = 3;
  if (!plan.title.empty() && plan.title.find("{name}") == std::string::npos) {
    return plan.title;
  }
  const SheetPlan& first = plan.sheets.front();
  if (first.name.empty() && plan.solution) {
    return "Answer";
  }
  if (first.name.empty()) {
    const std::size_t count = plan.sheets.size();
    return count == 1 ? describe(first.recipe) : fmt::format("{} mazes", count);
  }
  const std::vector<const SheetPlan*> children = first_sheets(plan);
  std::string title = "for " + first.name;
  for (std::size_t i = 1; i < std::min(children.size(), kMostNames); ++i) {
    title += ", " + children[i]->name;
  }
  if (children.size() > kMostNames) {
    title += fmt::format(" and {} more", children.size() - kMostNames);
  }
  return title;
}

std::vector<MazeRecord> records_of(const JobPlan& plan) {
  std::vector<MazeRecord> records;
  records.reserve(plan.sheets.size());
  for (const SheetPlan& sheet : plan.sheets) {
    const maze::Recipe& recipe = sheet.recipe;
    records.push_back({.name = sheet.name,
                       .code = short_code(recipe),
                       .recipe = full_code(recipe),
                       .description = describe(recipe),
                       .level = sheet.level,
                       .stars = sheet.stars,
                       .kind = std::string(maze::kKinds[recipe.kind]),
                       .shape = std::string(maze::kShapes[recipe.shape]),
                       .mask = std::string(recipe.stencil ? "custom" : maze::kMasks[recipe.mask]),
                       .quest = std::string(maze::kQuests[recipe.quest]),
                       .theme = sheet.theme});
  }
  return records;
}

Settings settings_of(const JobPlan& plan) {
  Settings settings;
  for (const SheetPlan& sheet : plan.sheets) {
    settings["code"].push_back(full_code(sheet.recipe));
  }
  add_children(plan, settings);
  add_format(plan.format, settings);
  add_if_shared(plan, "theme", &SheetPlan::theme, settings);
  add_if_shared(plan, "language", &SheetPlan::language, settings);
  if (!plan.title.empty()) {
    settings["title"] = {plan.title};
  }
  for (const auto& [flag, is_set] : {std::pair{"solution", plan.solution},
                                     {"answers", plan.answers},
                                     {"bare", plan.bare},
                                     {"key-only", plan.key_only},
                                     {"book", plan.format.book},
                                     {"duplex", plan.format.duplex},
                                     {"landscape", plan.format.landscape},
                                     {"name-line", plan.trimmings.name_line},
                                     {"no-stars", plan.trimmings.no_stars},
                                     {"no-date", plan.trimmings.no_date}}) {
    if (is_set) {
      settings[flag] = {"true"};
    }
  }
  return settings;
}

Settings repeat_settings(Settings settings, std::uint64_t seed, const JobPlan& plan) {
  if (plan.sheets.size() == 1) {
    if (const std::string code = short_code(plan.sheets[0].recipe); !code.empty()) {
      return merge_settings(std::move(settings),
                            {{"code", {code}}, {"theme", {plan.sheets[0].theme}}});
    }
  }
  if (!settings.contains("code") && !settings.contains("from")) {
    settings["seed"] = {std::to_string(seed)};
  }
  return settings;
}

} // namespace mazespool::spec
