#include "base/option_table.hpp"
#include "cli/console.hpp"
#include "cli/draw/commands.hpp"
#include "cli/invocation.hpp"
#include "cli/options.hpp"
#include "cli/play/match.hpp"
#include "cli/request.hpp"
#include "maze/code.hpp"
#include "maze/kinds.hpp"
#include "renderers/choose.hpp"

#include <fmt/core.h>

namespace mazespool::cli {
namespace {

using play::Contest;

OptionInfo view_option() {
  return {"view", OptionKind::value, "NAME", "from above or from within", {"map", "walk"}};
}

Contest usual_contest(maze::Kind kind) {
  switch (kind) {
  case maze::Kind::maze:
    return Contest::map;
  case maze::Kind::arcade:
    return Contest::arcade;
  case maze::Kind::dash:
    return Contest::dash;
  case maze::Kind::walk:
    return Contest::walk;
  }
  no_such_case();
}

Contest contest_of(const Invocation& invocation, maze::Kind kind) {
  const Contest usual = usual_contest(kind);
  if (!invocation.has("view")) {
    return usual;
  }
  if (OptionValue{view_option(), invocation.text("view")}.choice() == 1) {
    return Contest::walk;
  }
  return usual == Contest::walk ? Contest::map : usual;
}

/// Where nothing else decides the size, it is one that fits a window of 80 by 24.
spec::JobRequest fitted_to_window(spec::JobRequest request, Contest contest) {
  const spec::MazeRequest& maze = request.maze;
  const bool aged = !request.children.empty() && request.children[0].level() > 0;
  if (!traits_of(maze.recipe.kind).usual && !maze.recipe.masked() && !maze.size && !maze.level &&
      !maze.seed && !aged) {
    request.maze.size = contest == Contest::walk ? maze::Size{6, 6} : maze::Size{14, 10};
  }
  return request;
}

play::Match match_for(const Invocation& invocation, const spec::JobRequest& request) {
  const Contest wanted = contest_of(invocation, request.maze.recipe.kind);
  maze::Puzzle puzzle =
      renderers::choose_maze(fitted_to_window(request, wanted), std::nullopt).puzzle;
  if (!puzzle.recipe.has_tiles()) {
    throw Refusal("a " + describe(puzzle.recipe) + " cannot be played in a terminal",
                  "only square mazes without bridges can");
  }
  if (request.maze.recipe.quest != maze::Quest::none) {
    throw UsageError("a quest is for paper", "leave out --quest and --word, or print the maze");
  }
  const bool has_code = !short_code(puzzle.recipe).empty();
  const std::string name =
      has_code ? short_code(puzzle.recipe) : fmt::format("{:016x}", fingerprint(puzzle));
  const play::BestTimes times{api::user_state_directory() / "best-times",
                              has_code ? oldest_code(puzzle.recipe) : name,
                              contest_of(invocation, puzzle.recipe.kind)};
  std::vector<std::string> players;
  std::ranges::transform(request.children, std::back_inserter(players), &spec::Child::name);
  players.resize(std::max<std::size_t>(players.size(), 1), "Player");
  const auto print = [&invocation, recipe = puzzle.recipe] {
    const api::Job job = invocation.client().print(
        {.printer = invocation.text("printer"), .settings = {{"code", {full_code(recipe)}}}});
    return fmt::format("Job {} is queued on {}.", job.id, job.printer);
  };
  return {std::move(puzzle), name, times, players, print};
}

/// Another maze like the one that was played.
spec::JobRequest next_request(spec::JobRequest request, const maze::Recipe& played) {
  if (!request.maze.given.empty() && !played.imported) {
    request.maze = {
        .recipe = played, .names_algorithm = true, .size = played.size, .texture = played.texture};
    request.maze.recipe.quest = maze::Quest::none;
    request.maze.recipe.word.clear();
    request.maze.recipe.code_format = maze::Recipe().code_format;
  }
  request.maze.seed.reset();
  return request;
}

void play_mazes(const Invocation& invocation) {
  spec::JobRequest request = request_of(invocation, invocation.job_settings());
  play::Match match = match_for(invocation, request);
  for (const play::Screen screen;;) {
    if (invocation.has("watch")) {
      play::watch_carving(screen, match.puzzle);
    }
    if (!play::play_match(screen, match)) {
      break;
    }
    request = next_request(request, match.puzzle.recipe);
    match = match_for(invocation, request);
  }
  std::ranges::for_each(play::ranking_lines(match.times), say);
  if (const std::string code = short_code(match.puzzle.recipe); !code.empty()) {
    const bool walked = match.times.contest == Contest::walk;
    say("To play it again: mazespool play --code " + code + (walked ? " --view walk" : ""));
  }
}

} // namespace

Command play_command() {
  OptionGroup options{"OPTIONS",
                      {view_option(),
                       {"watch", OptionKind::flag, "", "first show the maze being carved"},
                       {"for", OptionKind::repeated, "NAME[:AGE]",
                        "the player; several take turns on the same maze"},
                       {"printer", OptionKind::value, "NAME", "where the key P prints the maze"}}};
  std::ranges::copy_if(spool_group().options, std::back_inserter(options.options),
                       [](const OptionInfo& option) { return option.name != "json"; });
  const Command command{
      .name = "play",
      .summary = "race through a maze in the terminal",
      .usage = {"[MAZE] [--view map|walk] [--watch] [--for NAME]..."},
      .description =
          "Move with the arrows, WASD or IJKL. R starts again, N makes a new maze, P "
          "prints this one and Esc quits. Each player's best time is kept for each maze.",
      .groups = {options, maze_group()},
      .examples = {{"play --for Mia --for Leo", "who is faster?"},
                   {"play --view walk --watch", "see it carved, then walk in it"},
                   {"play --kind dash", "run the barriers"},
                   {"play --kind arcade", "collect the dots"}},
      .run = play_mazes};
  return unlisting(command, {"shape", "weave", "quest", "word", "surprise"});
}

} // namespace mazespool::cli
