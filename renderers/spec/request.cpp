#include "renderers/spec/request.hpp"

#include "renderers/spec/limits.hpp"
#include "renderers/spec/lists/class_list.hpp"
#include "renderers/spec/pagination.hpp"
#include "renderers/spec/request_options.hpp"

#include <fmt/core.h>

namespace mazespool::spec {
namespace {

/// Options that a code or a file settles. A level may stay: it still gives the sheet its stars.
bool is_settled_by_code(std::string_view option) {
  return option != "level" && option != "age" && option != "grade" &&
         std::ranges::count(maze_options(), option, &OptionInfo::name) > 0;
}

bool rules_out(std::string_view one, std::string_view other) {
  const auto both_among = [&](std::initializer_list<std::string_view> options) {
    return std::ranges::count(options, one) + std::ranges::count(options, other) == 2;
  };
  const bool gives_the_maze = one == "code" || one == "from";
  return one != other &&
         (both_among({"size", "level", "age", "grade"}) ||
          both_among({"mask", "mask-text", "mask-image"}) || both_among({"size", "rising"}) ||
          both_among({"solution", "answers"}) || both_among({"solution", "key-only"}) ||
          both_among({"poster", "per-page"}) || both_among({"poster", "book"}) ||
          both_among({"poster", "duplex"}) || both_among({"deal", "same-maze"}) ||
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

/// No more than the job has, on any printer; and quickly found for a job of any size.
std::int64_t least_pages(const Amount& amount) {
  const SheetFormat& format = amount.format;
  const std::int64_t mazes = amount.children * amount.mazes_each;
  if (amount.key_only) {
    return (mazes + kMostPerPage - 1) / kMostPerPage;
  }
  return (mazes + format.per_page - 1) / format.per_page * format.poster.width *
         format.poster.height;
}

void settle_book(JobRequest& job, bool names_count) {
  constexpr int kUsualPuzzles = 20;
  if (!job.format.book) {
    return;
  }
  if (!names_count && job.maze.given.empty()) {
    job.count = kUsualPuzzles;
  }
  job.answers = !job.solution;
  job.trimmings.no_date = true;
}

void check_deal(const JobRequest& job) {
  const std::size_t children = job.children.size();
  const std::size_t codes = job.maze.given.size();
  if (children == 0 || codes == 0 || codes % children != 0) {
    throw UsageError("--deal cannot share the mazes out evenly",
                     "give as many --code for each child of --for");
  }
}

/// A --word on its own asks for it to be spelt.
void settle_quest(JobRequest& job, bool names_quest) {
  maze::Quest& quest = job.maze.recipe.quest;
  if (job.maze.word.empty()) {
    return;
  }
  if (names_quest && quest != maze::Quest::spell) {
    throw UsageError("--word is for --quest spell", "leave out --word or --quest");
  }
  quest = maze::Quest::spell;
}

Surprise left_open(const Settings& settings, const MazeRequest& maze) {
  const auto unnamed = [&](std::initializer_list<const char*> options) {
    return std::ranges::none_of(options,
                                [&](const char* option) { return settings.contains(option); });
  };
  return {.kind = unnamed({"kind", "size", "shape", "ends", "algorithm"}),
          .shape = unnamed({"shape"}) || maze.any_shape,
          .outline = unnamed({"mask", "mask-text", "mask-image", "size"}),
          .quest = unnamed({"quest", "word"}),
          .ends = unnamed({"ends"}),
          .weave = unnamed({"weave"})};
}

} // namespace

std::int64_t Amount::sheets_on(const Model& model) const {
  const std::int64_t least = least_pages(*this);
  return least > kMostSheets ? least : std::ssize(paginate(*this, model));
}

Amount JobRequest::amount() const {
  Amount amount{std::max<std::int64_t>(1, std::ssize(children)), count, format, answers, key_only};
  amount.same_mazes = same_maze || (!maze.given.empty() && !deal);
  if (!maze.given.empty()) {
    amount.mazes_each = std::ssize(maze.given) / (deal ? amount.children : 1);
  }
  return amount;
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
  if (settings.contains("for-file")) {
    std::ranges::move(class_list_in(settings).children, std::back_inserter(job.children));
  } else if (settings.contains("name-column") || settings.contains("age-column")) {
    throw UsageError("--name-column and --age-column are for a class list", "add --for-file FILE");
  }
  if (!job.maze.mask_text.empty() || !job.maze.mask_png.empty()) {
    // Its tiles follow once the size is known.
    job.maze.recipe.stencil.emplace();
  }
  if (job.title.find("{name}") != std::string::npos && job.children.empty()) {
    throw UsageError("the title has {name}, but the job names no child", "add --for NAME");
  }
  // Without them it would be the key to mazes that nobody has.
  if (job.key_only && !job.maze.seed && job.maze.given.empty()) {
    throw UsageError(
        "--key-only needs to know which mazes",
        "give the --seed or each --code of the sheets, or use 'mazespool answer --job ID'");
  }
  settle_quest(job, settings.contains("quest"));
  if (job.maze.surprise) {
    job.maze.surprise = left_open(settings, job.maze);
  }
  settle_book(job, settings.contains("count"));
  job.answers = job.answers || job.key_only;
  maze::check_combination(job.maze.recipe);
  if (job.deal) {
    check_deal(job);
  }
  job.format.measured = job.format.cell && (job.maze.size || !job.maze.given.empty());
  // The answers are counted once the printer is known.
  check_sheet_count(least_pages(job.amount()));
  return job;
}

bool names_children(const Settings::value_type& option) {
  return option.first == "for" || option.first == "for-file" || option.first.ends_with("-column");
}

Settings merge_settings(Settings settings, const Settings& changes) {
  if (changes.contains("for") || changes.contains("for-file")) {
    std::erase_if(settings, names_children);
  }
  for (const auto& change : changes) {
    std::erase_if(settings, [&](const auto& old) {
      return old.first == change.first || (is_set(change) && (rules_out(old.first, change.first) ||
                                                              rules_out(change.first, old.first)));
    });
  }
  settings.insert(changes.begin(), changes.end());
  return settings;
}

Settings answer_settings(const std::vector<std::string>& recipes) {
  return {{"code", recipes}, {"solution", {"true"}}};
}

} // namespace mazespool::spec
