#include "cli/draw/commands.hpp"
#include "cli/draw/display.hpp"
#include "cli/options.hpp"
#include "cli/queueing.hpp"

namespace mazespool::cli {
namespace {

struct Question {
  std::vector<std::string> recipes;
  /// The paper that the mazes were printed on, if it is known.
  std::optional<spec::Model> model;
};

Question question_of(const Invocation& invocation) {
  if (invocation.has("job") != invocation.operands().empty()) {
    invocation.refuse("answer needs either the code from a sheet or --job");
  }
  Question question;
  if (!invocation.has("job")) {
    // A code that was typed with spaces comes as several words.
    question.recipes.emplace_back();
    for (const std::string& part : invocation.operands()) {
      question.recipes[0] += part;
    }
    return question;
  }
  const api::JobContent job =
      invocation.client().job_content(parse_job_id(invocation.text("job")), {.count = 0});
  if (job.mazes.empty()) {
    throw Refusal("job " + invocation.text("job") + " holds no maze");
  }
  for (const spec::MazeRecord& maze : job.mazes) {
    if (std::ranges::count(question.recipes, maze.recipe) == 0) {
      question.recipes.push_back(maze.recipe);
    }
  }
  question.model = spec::find_model(job.model, job.overrides);
  return question;
}

Sheets answer_sheets(const Invocation& invocation, const Question& question) {
  const auto on = [&](const spec::Model& model) {
    return make_sheets(invocation, spec::answer_settings(question.recipes), {model},
                       selection_of(invocation));
  };
  if (invocation.has("model") || question.model) {
    return on(invocation.has("model") ? target_of(invocation).model : *question.model);
  }
  // A code does not name its paper. A receipt suits a screen best, and a page takes the most.
  try {
    return on(spec::find_model("tm-t88v"));
  } catch (const Refusal&) {
    return on(spec::find_model("a4"));
  }
}

void answer(const Invocation& invocation) {
  invocation.forbid_with("printer", display_options());
  invocation.allow_one_of({"printer", "model"});
  if (invocation.has("wait") && !invocation.has("printer")) {
    invocation.refuse("--wait needs a printer for the answer: add -P NAME");
  }
  const Question question = question_of(invocation);
  if (!invocation.has("printer")) {
    return display(invocation, answer_sheets(invocation, question));
  }
  const api::Client client = invocation.client();
  const auto send = [&](const api::JobOrder& order) { return client.print(order); };
  report_job(invocation, client,
             send_confirmed(order_of(invocation, spec::answer_settings(question.recipes)), send));
}

} // namespace

Command answer_command() {
  OptionGroup options{"OPTIONS",
                      {{"job", OptionKind::value, "ID", "the answers to all mazes of this job"},
                       {"printer", OptionKind::value, "NAME", "print the answer on this printer"},
                       wait_option(),
                       yes_option(),
                       model_option()}};
  std::ranges::copy(display_options(), std::back_inserter(options.options));
  return {.name = "answer",
          .summary = "show the route through a printed maze",
          .usage = {"CODE [-P PRINTER | -o FILE]", "--job ID [-P PRINTER | -o FILE]"},
          .description =
              "The code at the foot of a sheet rebuilds its maze on any machine. A sheet "
              "that shows a job number instead needs --job. The answer is drawn in the "
              "terminal unless a printer or a file is named.",
          .operands = {Operand::word, 0, kAnyNumber},
          .groups = {options, spool_group()},
          .examples = {{"answer CODE", "in the terminal; letter case and dashes do not matter"},
                       {"answer --job 12 -P kitchen", "print the answers to job 12"}},
          .run = answer};
}

} // namespace mazespool::cli
