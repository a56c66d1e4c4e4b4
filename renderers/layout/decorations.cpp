#include "renderers/layout/decorations.hpp"

#include "maze/code.hpp"

namespace mazespool::renderers {
namespace {

std::string label_of(const maze::Recipe& recipe, std::int64_t job_number, const Words& words) {
  if (const std::string code = short_code(recipe); !code.empty()) {
    return fill_in(words.translate("Code {code}"), "code", code);
  }
  return job_number == 0
             ? ""
             : fill_in(words.translate("Job {number}"), "number", std::to_string(job_number));
}

/// The heading and the line below it; either may be empty.
std::pair<std::string, std::string> salutation(const spec::JobPlan& plan,
                                               const spec::SheetPlan& sheet, const Words& words) {
  const auto named = [&](const std::string& text) { return fill_in(text, "name", sheet.name); };
  const std::string title = named(plan.title);
  if (sheet.birthday > 0 && !plan.format.book) {
    const std::string wish = named(words.translate("Happy birthday, {name}!"));
    const std::string age = words.translate_plural(
        "You are {age} year old today!", "You are {age} years old today!", sheet.birthday);
    return title.empty() ? std::pair(wish, fill_in(age, "age", std::to_string(sheet.birthday)))
                         : std::pair(title, wish);
  }
  if (plan.format.book) {
    return {fill_in(words.translate("Puzzle {number}"), "number", std::to_string(sheet.number)),
            ""};
  }
  if (sheet.name.empty()) {
    return {title.empty() && plan.solution ? words.translate("Answer") : title, ""};
  }
  const std::string hello = named(words.translate("Hello, {name}!"));
  if (title.empty()) {
    return {hello, ""};
  }
  return {title, title == plan.title ? hello : ""};
}

} // namespace

Decorations decorations_of(const spec::JobPlan& plan, const spec::SheetPlan& sheet,
                           std::int64_t job_number) {
  const Words words(sheet.language);
  auto [heading, greeting] = salutation(plan, sheet, words);
  return {.bare = plan.bare,
          .solution = plan.solution,
          .heading = std::move(heading),
          .greeting = std::move(greeting),
          .stars = sheet.stars,
          .number = plan.format.book ? 0 : sheet.number,
          .theme = sheet.theme,
          .words = words,
          .date = plan.date,
          .trimmings = plan.trimmings,
          .label = label_of(sheet.recipe, job_number, words),
          .previous = sheet.previous};
}

Decorations answer_decorations_of(const spec::JobPlan& plan, const spec::SheetPlan& sheet,
                                  std::int64_t job_number, KeyStyle key) {
  Decorations decorations = decorations_of(plan, sheet, job_number);
  const Words& words = decorations.words;
  const auto numbered = [&](const std::string& text) {
    return fill_in(text, "number", std::to_string(sheet.number));
  };
  decorations.greeting.clear();
  if (key.names_child && !sheet.name.empty()) {
    decorations.heading = fill_in(words.translate("Answer for {name}"), "name", sheet.name);
    decorations.greeting =
        sheet.number > 0 && key.compact ? numbered(words.translate("Puzzle {number}")) : "";
  } else {
    decorations.heading = sheet.number > 0 ? numbered(words.translate("Answer to puzzle {number}"))
                                           : words.translate("Answer");
  }
  decorations.in_key = key.compact;
  decorations.trimmings.name_line = false;
  decorations.previous.reset();
  decorations.solution = true;
  return decorations;
}

} // namespace mazespool::renderers
