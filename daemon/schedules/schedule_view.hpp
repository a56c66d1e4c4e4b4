#pragma once

#include "daemon/server/caller.hpp"
#include "daemon/store/schedule_table.hpp"
#include "daemon/store/spool.hpp"

namespace mazespool::daemon {

/// May be a missed run that is to be made up in the morning.
Time next_run(Locked& locked, const ScheduleRow& schedule);

api::Schedule view_of(Locked& locked, const Caller& caller, const ScheduleRow& row);

} // namespace mazespool::daemon
