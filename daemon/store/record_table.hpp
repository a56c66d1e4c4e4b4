#pragma once

#include "daemon/store/child_table.hpp"
#include "daemon/store/schedule_table.hpp"
#include "renderers/plan_job.hpp"

/// What schedules remember about each child. A saved child has one record of mazes for all
/// schedules; any other name has one in each.
namespace mazespool::daemon {

Family family_of(const ScheduleRow& schedule);

/// The schedule's request, with its saved children as they are on that day.
spec::JobRequest request_on(Database& db, const ScheduleRow& schedule, Date day);

/// Those that the schedule has added for this child, unless the child's own level counts.
int levels_gained(Database& db, const ScheduleRow& schedule, const spec::Child& child);

/// By name. `request` is from request_on().
std::map<std::string, renderers::ChildRecord>
child_records(Database& db, const ScheduleRow& schedule, const spec::JobRequest& request);

/// Of each sheet. It builds each maze, and so is not for under the lock.
std::vector<std::uint64_t> fingerprints_of(const spec::JobPlan& plan);

/// Notes that the children were given these sheets, and forgets the oldest beyond a bound.
void record_given(Database& db, const ScheduleRow& schedule, const spec::JobPlan& plan,
                  const std::vector<std::uint64_t>& fingerprints);

/// Notes that the plan's sheets are on paper: the next ones may carry their answers, and with
/// --level-up they count towards the next level.
void record_printed(Database& db, const ScheduleRow& schedule, const spec::JobPlan& plan);

/// A newly saved child takes over what the schedule has remembered under that name.
void adopt_record(Database& db, const ChildRow& child, const std::string& schedule);

/// Takes back the levels that the child has gained in that schedule.
void reset_levels(Database& db, const std::string& schedule, const std::string& child);
/// Keeps them, and starts afresh on the way to the next: for a change of --level-up.
void restart_practice(Database& db, const std::string& schedule);

} // namespace mazespool::daemon
