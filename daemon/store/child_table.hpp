#pragma once

#include "daemon/store/schedule_table.hpp"
#include "renderers/plan_job.hpp"

/// What schedules remember about each child.
namespace mazespool::daemon {

std::map<std::string, renderers::ChildRecord> child_records(Database& db,
                                                            const ScheduleRow& schedule);

struct GivenMaze {
  std::string child;
  std::uint64_t fingerprint = 0;
};

/// Builds each maze, and so is not for under the lock.
std::vector<GivenMaze> given_mazes(const spec::JobPlan& plan);
/// Notes that the children were given these mazes, and forgets the oldest beyond a bound.
void record_given(Database& db, const std::string& schedule, const std::vector<GivenMaze>& mazes);

/// Notes that the plan's sheets are on paper: the next ones may carry their answers, and with
/// --level-up they count towards the next level.
void record_printed(Database& db, const ScheduleRow& schedule, const spec::JobPlan& plan);

/// Takes back the levels that the child has gained.
void reset_levels(Database& db, const std::string& schedule, const std::string& child);
/// Keeps them, and starts afresh on the way to the next: for a change of --level-up.
void restart_practice(Database& db, const std::string& schedule);

} // namespace mazespool::daemon
