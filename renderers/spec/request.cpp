#include "renderers/spec/request.hpp"

#include "renderers/spec/limits.hpp"
#include "renderers/spec/request_options.hpp"

#include <fmt/core.h>

namespace mazespool::spec {
namespace {

/// Options that a code or a file settles. A level may stay: it still gives the sheet its stars.
bool is_settled_by_code(std::string_view option) {
  return option != "level" && option != "age" &&
         std::ranges::count(maze_options(), option, &OptionInfo::name) > 0;
}

bool rules_out(std::string_view one, std::string_view other) {
  const auto both_among = [&](std::initializer_list<std::string_view> options) {
    return std::ranges::count(options, one) + std::ranges::count(options, other) == 2;
  };
  const bool gives_the_maze = one == "code" || one == "from";
  return one != other &&
         (both_among({"size", "level", "age"}) || both_among({"mask", "mask-text", "mask-image"}) ||
          both_among({"size", "rising"}) || both_among({"solution", "answers"}) ||
          (gives_the_maze && (is_settled_by_code(other) || other == "count" || other == "rising")));
}

bool is_set(const Settings::value_type& setting) {
  return !setting.second.empty() && setting.second.front() != "false";
}

void refuse_conflicts(const Settings& settings) {
  for (const auto& one : settings) {
    for (const auto& other : settings) {
      if (is_set(one) && is_set(other) && rules_out(one.first, other.first)) {
        throw UsageError(fmt::format("--{} and --{} do not go together", one.first, other.first),
                         "leave one of them out");
      }
    }
  }
}

std::int64_t mazes_each(const JobRequest& job) {
  return job.maze.given.empty() ? job.count : std::ssize(job.maze.given);
}

std::int64_t readers(const JobRequest& job) {
  return std::max<std::int64_t>(1, std::ssize(job.children));
}

} // namespace

int JobRequest::maze_count() const {
  return static_cast<int>(readers(*this) * mazes_each(*this));
}

std::int64_t JobRequest::sheet_count() const {
  return readers(*this) * ((mazes_each(*this) + per_page - 1) / per_page);
}

void check_sheet_count(std::int64_t sheets) {
  if (sheets > kMostSheets) {
    throw Refusal(fmt::format("{} sheets are past the limit of {} a job", sheets, kMostSheets),
                  "split the job");
  }
}

const std::vector<OptionInfo>& maze_options() {
  static const std::vector<OptionInfo> infos = infos_of(maze_option_table());
  return infos;
}

const std::vector<OptionInfo>& sheet_options() {
  static const std::vector<OptionInfo> infos = infos_of(sheet_option_table());
  return infos;
}

JobRequest parse_request(const Settings& settings) {
  std::vector<OptionInfo> known = maze_options();
  known.insert(known.end(), sheet_options().begin(), sheet_options().end());
  refuse_unknown(settings, known);
  refuse_conflicts(settings);
  JobRequest job;
  apply_options(maze_option_table(), settings, job);
  apply_options(sheet_option_table(), settings, job);
  if (!job.maze.mask_text.empty() || !job.maze.mask_png.empty()) {
    // Its tiles follow once the size is known.
    job.maze.recipe.stencil.emplace();
  }
  maze::check_combination(job.maze.recipe);
  check_sheet_count(job.sheet_count());
  return job;
}

Settings merge_settings(Settings settings, const Settings& changes) {
  for (const auto& change : changes) {
    std::erase_if(settings, [&](const auto& old) {
      return old.first == change.first || (is_set(change) && (rules_out(old.first, change.first) ||
                                                              rules_out(change.first, old.first)));
    });
  }
  settings.insert(changes.begin(), changes.end());
  return settings;
}

Settings repeat_settings(Settings settings, const RenderedJob& job) {
  // A code means the same maze on every printer; a seed does so only with the same paper.
  if (job.mazes.size() == 1 && !job.mazes[0].code.empty()) {
    return merge_settings(std::move(settings), {{"code", {job.mazes[0].code}}});
  }
  if (!settings.contains("code") && !settings.contains("from")) {
    settings["seed"] = {std::to_string(job.seed)};
  }
  return settings;
}

Settings answer_settings(const std::vector<std::string>& recipes) {
  return {{"code", recipes}, {"solution", {"true"}}, {"title", {"Answer"}}};
}

} // namespace mazespool::spec
