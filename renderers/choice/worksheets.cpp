#include "renderers/choice/worksheets.hpp"

#include "maze/code.hpp"

#include <fmt/core.h>

namespace mazespool::renderers {
namespace {

int base_level(const spec::JobRequest& request, const spec::Child& child) {
  std::optional<int> age = child.age;
  // One maze for all must not be beyond the youngest.
  for (const spec::Child& other : request.children) {
    if (request.same_maze && other.age) {
      age = std::min(*other.age, age.value_or(*other.age));
    }
  }
  return age && !request.maze.size ? spec::level_for_age(*age) : request.maze.level.value_or(0);
}

int level_of(const spec::JobRequest& request, const spec::Child& child, int nth) {
  constexpr int kRise = 3;
  const int base = base_level(request, child);
  if (!request.rising) {
    return base;
  }
  const int first = std::max(base, 1);
  const int last = base == 0 ? spec::kTopLevel : std::min(base + kRise, spec::kTopLevel);
  const int steps = last - first;
  return first + (request.count > steps ? nth * (steps + 1) / request.count
                                        : nth * steps / std::max(request.count - 1, 1));
}

std::string date_in_words(std::chrono::year_month_day date) {
  constexpr std::array kDays{"Sunday",   "Monday", "Tuesday", "Wednesday",
                             "Thursday", "Friday", "Saturday"};
  constexpr std::array kMonths{"January",   "February", "March",    "April",
                               "May",       "June",     "July",     "August",
                               "September", "October",  "November", "December"};
  if (!date.ok()) {
    return "";
  }
  return fmt::format("{} {} {} {}", kDays.at(std::chrono::weekday(date).c_encoding()),
                     static_cast<unsigned>(date.day()),
                     kMonths.at(static_cast<unsigned>(date.month()) - 1),
                     static_cast<int>(date.year()));
}

/// What the sheet's maze must avoid: with --same-maze, all that any child has seen.
ChildRecord record_for(const spec::JobRequest& request, const JobContext& context,
                       const spec::Child& child) {
  const auto found = context.records.find(child.name);
  ChildRecord record = found == context.records.end() ? ChildRecord{} : found->second;
  if (request.same_maze) {
    for (const auto& [name, other] : context.records) {
      record.seen.insert(other.seen.begin(), other.seen.end());
    }
  }
  return record;
}

/// A schedule was checked without what has come since, and must not fail at bedtime: so first a
/// raised level gives way, and then the answer to the previous maze.
template <class Choose>
Choice choose_leniently(SheetNeeds& needs, int levels_up, Choose choose) {
  Decorations& decorations = needs.decorations;
  const int base = decorations.stars;
  decorations.stars = base == 0 ? 0 : std::min(base + levels_up, spec::kTopLevel);
  for (;;) {
    try {
      return choose();
    } catch (const Refusal&) {
      if (decorations.stars > base) {
        --decorations.stars;
      } else if (decorations.previous) {
        decorations.previous.reset();
      } else {
        throw;
      }
    }
  }
}

class JobChooser {
public:
  JobChooser(const spec::JobRequest& request, const spec::Model& model, const JobContext& context)
      : request_(request), context_(context), chooser_(request, model, context.printer),
        given_(request.maze.given) {}

  [[nodiscard]] std::uint64_t seed() const { return chooser_.seed(); }

  void choose_for(std::size_t index, const std::function<void(Worksheet)>& use) {
    const spec::Child child = request_.children.empty() ? spec::Child{} : request_.children[index];
    const ChildRecord record = record_for(request_, context_, child);
    std::optional<maze::Recipe> last;
    if (!record.previous.empty()) {
      last = maze::parse_code(record.previous);
    }
    const bool settled = !given_.empty();
    for (int nth = 0; nth < (settled ? std::ssize(given_) : request_.count); ++nth) {
      SheetNeeds needs{decorations_for(request_, child, nth),
                       record.seen.empty() ? nullptr : &record.seen,
                       last ? std::optional(last->shape) : std::nullopt};
      needs.decorations.previous = nth == 0 ? last : std::nullopt;
      Choice choice = choose_leniently(needs, record.levels_up, [&] {
        return settled ? chooser_.place(build(given_[nth]), needs.decorations)
                       : chooser_.next(needs);
      });
      last = choice.puzzle.recipe;
      if (request_.same_maze && !settled) {
        given_.push_back(*last);
      }
      use(labelled({std::move(choice), needs.decorations, index, {.name = child.name}}));
    }
  }

private:
  Worksheet labelled(Worksheet sheet) {
    const maze::Recipe& recipe = sheet.choice.puzzle.recipe;
    sheet.record = {sheet.record.name, short_code(recipe),      full_code(recipe),
                    describe(recipe),  sheet.decorations.stars, fingerprint(sheet.choice.puzzle)};
    sheet.decorations.date = date_in_words(context_.date);
    if (!sheet.record.code.empty()) {
      sheet.decorations.label = "Code " + sheet.record.code;
    } else if (context_.job_number) {
      job_number_ = job_number_ ? job_number_ : context_.job_number();
      sheet.decorations.label = fmt::format("Job {}", *job_number_);
    }
    return sheet;
  }

  const spec::JobRequest& request_;
  const JobContext& context_;
  Chooser chooser_;
  /// From the request, or with --same-maze the first child's.
  std::vector<maze::Recipe> given_;
  std::optional<std::int64_t> job_number_;
};

} // namespace

Decorations decorations_for(const spec::JobRequest& request, const spec::Child& child, int nth) {
  Decorations decorations{.bare = request.bare,
                          .solution = request.solution,
                          .heading = request.title,
                          .greeting =
                              child.name.empty() ? "" : fmt::format("Hello, {}!", child.name),
                          .stars = level_of(request, child, nth),
                          .theme = request.theme};
  if (decorations.heading.empty()) {
    decorations.heading = std::exchange(decorations.greeting, "");
  }
  decorations.number = request.count > 1 ? nth + 1 : 0;
  return decorations;
}

std::uint64_t for_each_worksheet(const spec::JobRequest& request, const spec::Model& model,
                                 const JobContext& context,
                                 const std::function<void(Worksheet)>& use) {
  JobChooser chooser(request, model, context);
  for (std::size_t child = 0; child < std::max<std::size_t>(request.children.size(), 1); ++child) {
    chooser.choose_for(child, use);
  }
  return chooser.seed();
}

} // namespace mazespool::renderers
