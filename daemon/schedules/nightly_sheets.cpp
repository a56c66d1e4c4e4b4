#include "daemon/schedules/nightly_sheets.hpp"

#include "base/reason.hpp"
#include "daemon/store/record_table.hpp"
#include "renderers/draw_job.hpp"

namespace mazespool::daemon {

namespace {

Date day_of_run(const ScheduleRow& schedule, Time time) {
  return Date(Zone(schedule.timing().timezone).day(time));
}

/// The request on that day without its paused children; empty if that leaves none of them.
std::optional<spec::JobRequest> request_for_those_present(Spool& spool, const ScheduleRow& schedule,
                                                          Date day) {
  Locked locked = spool.lock();
  spec::JobRequest request = request_on(locked.db(), schedule, day);
  const std::size_t paused = std::erase_if(request.children, [&](const spec::Child& child) {
    const std::optional<ChildRow> saved = find_child(locked.db(), child.name, family_of(schedule));
    return saved && !child.age && !saved->view_on(day).paused_until.empty();
  });
  if (paused > 0 && request.children.empty()) {
    return std::nullopt;
  }
  return request;
}

} // namespace

spec::JobPlan plan_run(Spool& spool, const Caller& caller, const ScheduleRow& schedule,
                       const PrinterRow& printer, Time time) {
  const Date day = day_of_run(schedule, time);
  std::optional<spec::JobRequest> present = request_for_those_present(spool, schedule, day);
  // With all of them paused, it can still be tried out and previewed.
  const spec::JobRequest request =
      present
          ? *std::move(present)
          : spool.with_lock([&](Locked& locked) { return request_on(locked.db(), schedule, day); });
  check_amount(printer, request.amount(), schedule.copies, true);
  take_slot(spool, caller, weight_of(request));
  renderers::PlanContext context = plan_context(spool, caller, printer, schedule.seed);
  context.date = day;
  context.may_repeat = true;
  context.records = spool.with_lock(
      [&](Locked& locked) { return child_records(locked.db(), schedule, request); });
  return plan_job(request, printer.facts(), context);
}

void try_out_run(Spool& spool, const Caller& caller, const ScheduleRow& schedule,
                 const PrinterRow& printer, bool yes) {
  const spec::JobPlan plan = plan_run(spool, caller, schedule, printer, spool.clock.now());
  ask_about_length(admit_plan(spool, caller, plan, printer.facts(), printer.name, schedule.copies),
                   printer, yes);
  renderers::draw_job(plan, printer.facts(),
                      {.printer = printer.name, .progress = progress_for(spool, caller)},
                      [](const spec::Sheet&) {});
}

JobRow run_schedule(Spool& spool, const Caller& caller, const ScheduleRow& schedule, Time due,
                    bool by_hand) {
  if (!request_for_those_present(spool, schedule, day_of_run(schedule, spool.clock.now()))) {
    throw Explained({"children-paused"}, ChildrenPaused());
  }
  const PrinterRow printer = printer_named(spool, schedule.printer);
  const spec::JobPlan plan = plan_run(spool, caller, schedule, printer, spool.clock.now());
  admit_plan(spool, caller, plan, printer.facts(), printer.name, schedule.copies);
  const std::vector<std::uint64_t> fingerprints = fingerprints_of(plan);
  const auto record_run = [&](Locked& locked, const JobRow& job) {
    Database& db = locked.db();
    if (find_schedule(db, schedule.name) != schedule) {
      throw ScheduleChanged();
    }
    ScheduleRow after = schedule;
    ++after.seed;
    save(db, after);
    add_run(db, {.schedule = schedule.name, .due = due, .by_hand = by_hand, .job = job.id});
    record_given(db, schedule, plan, fingerprints);
  };
  return accept(
      spool, caller,
      {printer, plan, title_of(plan), schedule.copies, false, schedule.owner, schedule.name},
      record_run);
}

} // namespace mazespool::daemon
