#include "daemon/schedules/nightly_sheets.hpp"

namespace mazespool::daemon {

Draft render_run(Spool& spool, const Caller& caller, const ScheduleRow& schedule,
                 const PrinterRow& printer, Time time) {
  const LocalDay day = Zone(schedule.timing().timezone).day(time);
  renderers::JobContext context = context_for(spool, caller);
  context.date = std::chrono::year_month_day(day);
  context.copies = schedule.copies;
  Spool::Lock lock = spool.lock();
  context.records = child_records(spool.db, schedule, day);
  lock.unlock();

  Settings settings = schedule.settings;
  settings["seed"] = {std::to_string(schedule.seed)};
  Draft draft = render_draft(spool, printer, settings, context);
  draft.job.owner = schedule.owner;
  draft.job.schedule = schedule.name;
  return draft;
}

JobRow run_schedule(Spool& spool, const Caller& caller, const ScheduleRow& schedule, Time due,
                    bool by_hand) {
  const Time now = spool.clock.now();
  Draft draft = render_run(spool, caller, schedule, printer_named(spool, schedule.printer), now);
  const std::vector<spec::MazeRecord> mazes = draft.source.mazes;
  return accept(spool, std::move(draft), [&](const JobRow& job) {
    if (find_schedule(spool.db, schedule.name) != schedule) {
      throw ScheduleChanged();
    }
    ScheduleRow after = schedule;
    ++after.seed;
    save(spool.db, after);
    add_run(spool.db, {.schedule = schedule.name, .due = due, .by_hand = by_hand, .job = job.id});
    record_given(spool.db, schedule.name, mazes, Zone(schedule.timing().timezone).day(now));
  });
}

} // namespace mazespool::daemon
