#include "renderers/layout/decorations.hpp"

#include "maze/code.hpp"

#include <fmt/core.h>

namespace mazespool::renderers {
namespace {

std::string date_in_words(Date date) {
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

std::string label_of(const maze::Recipe& recipe, std::int64_t job_number) {
  if (const std::string code = short_code(recipe); !code.empty()) {
    return "Code " + code;
  }
  return job_number == 0 ? "" : fmt::format("Job {}", job_number);
}

} // namespace

Decorations decorations_of(const spec::JobPlan& plan, const spec::SheetPlan& sheet,
                           std::int64_t job_number) {
  Decorations decorations{.bare = plan.bare,
                          .solution = plan.solution,
                          .heading = plan.title,
                          .greeting =
                              sheet.name.empty() ? "" : fmt::format("Hello, {}!", sheet.name),
                          .stars = sheet.stars,
                          .number = sheet.number,
                          .theme = sheet.theme,
                          .date = date_in_words(plan.date),
                          .label = label_of(sheet.recipe, job_number),
                          .previous = sheet.previous};
  if (decorations.heading.empty()) {
    decorations.heading = std::exchange(decorations.greeting, "");
  }
  return decorations;
}

Decorations answer_decorations_of(const spec::JobPlan& plan, const spec::SheetPlan& sheet,
                                  std::int64_t job_number) {
  Decorations decorations = decorations_of(plan, sheet, job_number);
  decorations.heading = sheet.name.empty() ? "Answer" : "Answer for " + sheet.name;
  decorations.greeting.clear();
  decorations.previous.reset();
  decorations.solution = true;
  return decorations;
}

} // namespace mazespool::renderers
