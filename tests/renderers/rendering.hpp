#pragma once

#include "maze/tile_map.hpp"
#include "renderers/draw_job.hpp"
#include "renderers/plan_job.hpp"

#include <string>

namespace mazespool::renderers {

/// Reads options such as "size=3x4 bare". A '+' stands for a space.
Settings settings(const std::string& words);

/// A job that is planned and drawn.
struct RenderedJob {
  std::vector<spec::Sheet> sheets;
  spec::JobPlan plan;
  std::uint64_t seed = 0;
  std::vector<spec::MazeRecord> mazes;
};

std::vector<spec::Sheet> draw(const spec::JobPlan& plan, const spec::Model& model,
                              const DrawOptions& options = {.job_number = 42});

/// On Saturday 2 January 2027, as job 42.
RenderedJob render(const spec::Model& model, const Settings& options,
                   const std::map<std::string, ChildRecord>& records = {});

RenderedJob render(std::string_view model, const std::string& words);

/// The cause and the hint, on two lines; "accepted" if there is no refusal.
std::string refusal_of(const std::function<void()>& attempt);
std::string refusal_of(std::string_view model, const std::string& words);

maze::TileMap tiles_of(const spec::MazeRecord& maze);

} // namespace mazespool::renderers
