#pragma once

#include "daemon/queue/transitions.hpp"
#include "daemon/store/spool.hpp"

namespace mazespool::daemon {

/// Stores what next_state() makes of `job` and its printer, as a part of the caller's transaction
/// if there is one. Once that is durable, it logs the change, withdraws the job from the worker if
/// it is no longer to be printed, and wakes the worker and those who watch. Returns the job as it
/// now is. Throws Refusal.
JobRow commit_job_change(Locked& locked, const JobRow& job, const JobEvent& event);

/// If the clock has been set, corrects the times at which jobs began to wait, so that a jump does
/// not count as waiting. For jobs from before this daemon's start it does count: the machine was
/// off.
void follow_clock(Locked& locked);

/// At start: deals with the sheets that were on their way when the last daemon was killed.
void recover_from_crash(Spool& spool);

} // namespace mazespool::daemon
