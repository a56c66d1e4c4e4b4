#pragma once

#include "daemon/queue/admission.hpp"
#include "daemon/queue/intake.hpp"
#include "daemon/store/schedule_table.hpp"

/// One run of a schedule. All of these throw Refusal.
namespace mazespool::daemon {

/// The schedule was changed, run or removed while its sheets were drawn.
class ScheduleChanged : public Refusal {
public:
  ScheduleChanged() : Refusal("the schedule was changed meanwhile", "try again") {}
};

class ChildrenPaused : public Refusal {
public:
  ChildrenPaused()
      : Refusal("all of the schedule's children are paused",
                "'mazespool child set NAME --pause-until never' ends a pause") {}
};

/// The sheets that its next run makes, if that is at `time`.
spec::JobPlan plan_run(Spool& spool, const Caller& caller, const ScheduleRow& schedule,
                       const PrinterRow& printer, Time time);

/// Plans and draws the next run's sheets, only to find out whether that works.
void try_out_run(Spool& spool, const Caller& caller, const ScheduleRow& schedule,
                 const PrinterRow& printer, bool yes = true);

/// Makes the run's job in the same transaction that records the run.
JobRow run_schedule(Spool& spool, const Caller& caller, const ScheduleRow& schedule, Time due,
                    bool by_hand);

} // namespace mazespool::daemon
