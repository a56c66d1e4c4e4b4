#include "tests/renderers/rendering.hpp"

#include "base/refusal.hpp"
#include "maze/code.hpp"
#include "maze/puzzle.hpp"

#include <sstream>

namespace mazespool::renderers {

Settings settings(const std::string& words) {
  Settings options;
  std::istringstream stream(words);
  for (std::string word; stream >> word;) {
    std::ranges::replace(word, '+', ' ');
    const std::size_t equals = word.find('=');
    options[word.substr(0, equals)].push_back(
        equals == std::string::npos ? "true" : word.substr(equals + 1));
  }
  return options;
}

JobContext context_on_a_saturday() {
  return {.date = std::chrono::year(2027) / 1 / 2, .job_number = [] { return 42; }};
}

spec::RenderedJob render(const spec::Model& model, const Settings& options) {
  return render_job(spec::parse_request(options), model, context_on_a_saturday());
}

spec::RenderedJob render(std::string_view model, const std::string& words) {
  return render(spec::find_model(model), settings(words));
}

std::string refusal_of(const std::function<void()>& attempt) {
  try {
    attempt();
  } catch (const Refusal& refusal) {
    return refusal.what() + ('\n' + refusal.hint());
  }
  return "accepted";
}

std::string refusal_of(std::string_view model, const std::string& words) {
  return refusal_of([&] { render(model, words); });
}

maze::TileMap tiles_of(const spec::MazeRecord& maze) {
  return tiles_of(maze::build(maze::parse_code(maze.recipe)));
}

} // namespace mazespool::renderers
