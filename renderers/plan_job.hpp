#pragma once

#include "base/progress.hpp"
#include "renderers/choice/seen_mazes.hpp"
#include "renderers/spec/plan.hpp"

#include <map>

namespace mazespool::renderers {

/// What a schedule remembers about one child.
struct ChildRecord {
  SeenMazes seen;
  /// The maze whose answer goes on the child's first sheet.
  std::optional<maze::Recipe> previous;
  int levels_up = 0;
  /// The latest comes last.
  std::vector<std::string> recent_themes;
  /// From form_of().
  std::string last_form;
};

/// What a plan depends on beside its request and model.
struct PlanContext {
  Date date;
  /// Where all chance comes from: with the rest the same, the same seed makes the same plan.
  std::uint64_t seed = 0;
  /// By name; "" for a job that names no child.
  std::map<std::string, ChildRecord> records;
  /// For a schedule, which must make its sheets every night: when the mazes run out, they come
  /// round again.
  bool may_repeat = false;
  /// The printer's name, for messages; may be empty.
  std::string printer;
  Progress progress;
};

/// The level that the child starts from; 0 for none.
int base_level(const spec::JobRequest& request, const spec::Child& child);

/// The request's own, or a fresh one.
std::uint64_t seed_for(const spec::JobRequest& request);

/// Chooses each sheet's maze to suit its child and the model's paper. Throws Refusal. Safe to call
/// from several threads.
spec::JobPlan plan_job(const spec::JobRequest& request, const spec::Model& model,
                       const PlanContext& context);

/// The request's first maze alone, in any size that is asked for, and otherwise as for this model.
maze::Recipe plan_unbounded_maze(const spec::JobRequest& request, const spec::Model& model);

} // namespace mazespool::renderers
