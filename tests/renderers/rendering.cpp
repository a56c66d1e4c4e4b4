#include "tests/renderers/rendering.hpp"

#include "base/refusal.hpp"
#include "maze/code.hpp"
#include "maze/puzzle.hpp"
#include "tests/support/usable_models.hpp"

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

std::vector<spec::Sheet> draw(const spec::JobPlan& plan, const spec::Model& model,
                              const DrawOptions& options) {
  std::vector<spec::Sheet> sheets;
  draw_job(plan, model, options, [&](spec::Sheet sheet) { sheets.push_back(std::move(sheet)); });
  return sheets;
}

RenderedJob render(const spec::Model& model, const Settings& options,
                   const std::map<std::string, ChildRecord>& records) {
  const spec::JobRequest request = spec::parse_request(options);
  const std::uint64_t seed = seed_for(request);
  const spec::JobPlan plan =
      plan_job(request, model, {std::chrono::year(2027) / 1 / 2, seed, records});
  return {draw(plan, model), plan, seed, records_of(plan)};
}

RenderedJob render(std::string_view model, const std::string& words) {
  return render(test::usable_model(model), settings(words));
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
