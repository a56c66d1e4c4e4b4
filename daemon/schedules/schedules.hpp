#pragma once

#include "daemon/api/client.hpp"
#include "daemon/queue/content.hpp"
#include "daemon/server/caller.hpp"
#include "daemon/store/spool.hpp"

/// The calls that show and change schedules. They throw Refusal.
namespace mazespool::daemon {

std::vector<api::Schedule> show_schedules(Spool& spool, const Caller& caller);
api::Schedule show_schedule(Spool& spool, const Caller& caller, const std::string& name);

/// Both draw the next sheets once, so that a mistake shows now and not at bedtime.
api::Schedule add_schedule(Spool& spool, const Caller& caller, const api::ScheduleOrder& order);
api::Schedule edit_schedule(Spool& spool, const Caller& caller, const api::ScheduleOrder& order);

void remove_schedule(Spool& spool, const Caller& caller, const std::string& name);
api::Schedule change_schedule(Spool& spool, const Caller& caller, const std::string& name,
                              api::ScheduleAction action, const api::PauseOrder& order = {});

api::Job run_schedule_now(Spool& spool, const Caller& caller, const std::string& name);
Content next_sheets(Spool& spool, const Caller& caller, const std::string& name,
                    renderers::PageRange range = {});

} // namespace mazespool::daemon
