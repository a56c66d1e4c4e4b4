#include "tests/daemon/schedules.hpp"

namespace mazespool::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Timing, ReadsTimesAndDaysAsPeopleWriteThem) {
  for (const auto& [text, time] : std::map<std::string, std::string>{{"19:00", "19:00"},
                                                                     {"7:30", "07:30"},
                                                                     {"7pm", "19:00"},
                                                                     {"7.15 PM", "19:15"},
                                                                     {"12am", "00:00"},
                                                                     {"12:05pm", "12:05"}}) {
    EXPECT_EQ(api::format_time(api::parse_timing({{"at", {text}}}).at), time);
  }
  for (const auto& [text, days] : std::map<std::string, std::string>{{"Daily", "daily"},
                                                                     {"weekdays", "mon-fri"},
                                                                     {"WEEKENDS", "sat,sun"},
                                                                     {"Sat,Sun", "sat,sun"},
                                                                     {"fri-mon", "mon,fri-sun"},
                                                                     {"tuesday, thu", "tue,thu"}}) {
    EXPECT_EQ(api::format_days(api::parse_timing({{"days", {text}}}).days), days);
  }
  for (const char* text : {"", "7", "24:00", "7:5", "7:60", "13pm", "0am", "-1:00", "19:00:30"}) {
    EXPECT_THROW(api::parse_timing({{"at", {text}}}), UsageError) << text;
  }
  for (const char* text : {"", "t", "mon-", "mon,,tue", "mon-fri-sat", "someday"}) {
    EXPECT_THROW(api::parse_timing({{"days", {text}}}), UsageError) << text;
  }
}

TEST_F(Schedules, AYearWithRestartsAndAnOutageYieldsExactlyTheExpectedJobs) {
  boot(at(2027y / 1 / 1, 0h));
  add("2:30");
  std::vector<std::string> expected;
  for (sys_days each = 2027y / 1 / 1; each <= sys_days(2027y / 12 / 31); each += days(1)) {
    const year_month_day day(each);
    // Summer time begins by skipping 2:30, and ends by having it twice.
    const bool summer = day > 2027y / 3 / 28 && day <= 2027y / 10 / 31;
    std::string time = summer ? "02:30:00+02:00" : "02:30:00+01:00";
    if (day == 2027y / 3 / 28) {
      time = "03:00:00+02:00";
    }
    if (day >= 2027y / 7 / 10 && day < 2027y / 7 / 24) {
      continue;
    }
    if (day == 2027y / 7 / 24) {
      boot(at(day, 11h));
      time = "11:00:00+02:00";
    }
    expected.push_back(format_date(day) + "T" + time);
    run_until(std::max(clock.time, at(day, 3h)));
    if (each.time_since_epoch().count() % 9 == 0 || day == 2027y / 10 / 31) {
      boot(clock.time);
    }
    run_until(at(day, 23h));
  }
  EXPECT_EQ(job_times(), expected);
  EXPECT_EQ(count("SELECT count(*) FROM runs WHERE outcome = 'missed'"), 14);
  EXPECT_EQ(count("SELECT count(*) FROM seen_mazes"), expected.size());
  EXPECT_EQ(show_jobs(*spool, caller, false, 1000).size(), 1) << "the others have expired";
}

TEST_F(Schedules, AMissedRunIsMadeUpByDayAndWithinEighteenHours) {
  boot(at(2027y / 2 / 1, 12h));
  add("19:00", {{"days", {"mon-fri"}}});
  boot(at(2027y / 2 / 1, 21h + 59min));
  boot(at(2027y / 2 / 2, 22h));
  EXPECT_EQ(schedule().next, "2027-02-03T07:00:00+01:00");
  run_until(at(2027y / 2 / 3, 8h));
  boot(at(2027y / 2 / 4, 13h + 30min));
  EXPECT_EQ(schedule().last->outcome, "missed");
  run_until(at(2027y / 2 / 8, 12h));
  EXPECT_THAT(job_times(), ElementsAre("2027-02-01T21:59:00+01:00", "2027-02-03T07:00:00+01:00",
                                       "2027-02-04T19:00:00+01:00", "2027-02-05T19:00:00+01:00"));
}

TEST_F(Schedules, NeverRunTwiceOrStopWhateverTheClockDoes) {
  boot(at(2027y / 2 / 1, 12h));
  add("19:00");
  run_until(at(2027y / 2 / 2, 20h));
  boot(at(2027y / 2 / 1, 18h));
  EXPECT_EQ(schedule().next, "2027-02-03T19:00:00+01:00");
  run_until(at(2027y / 2 / 3, 10h));
  boot(Time(days(1)));
  run_until(Time(days(3)));
  boot(at(2031y / 2 / 1, 15h));
  boot(at(2027y / 2 / 3, 11h));
  run_until(at(2027y / 2 / 3, 20h));
  EXPECT_THAT(job_times(), ElementsAre("2027-02-01T19:00:00+01:00", "2027-02-02T19:00:00+01:00",
                                       "2027-02-03T19:00:00+01:00"));
}

TEST_F(Schedules, MakeUpNothingForAPause) {
  boot(at(2027y / 2 / 1, 12h));
  add("19:00");
  EXPECT_EQ(change_schedule(*spool, caller, "s", api::ScheduleAction::pause).next, "");
  run_until(at(2027y / 2 / 3, 20h));
  change_schedule(*spool, caller, "s", api::ScheduleAction::resume);
  do_due_work(*spool);
  EXPECT_THAT(job_times(), IsEmpty());
}

TEST_F(Schedules, RememberEachChildAcrossEdits) {
  boot(at(2027y / 2 / 1, 12h));
  add("19:00", {{"level-up", {"1d"}}}, {{"for", {"Mia:5", "Leo:7"}}});
  const Content foreseen = next_sheets(*spool, caller, "s");
  const std::string foreseen_bytes = gather(foreseen.sheets);
  run_until(at(2027y / 2 / 1, 20h));
  EXPECT_TRUE(gather(job_content(*spool, caller, 1).sheets) == foreseen_bytes);
  print_all();

  // The second night's sheets never reach paper, so their answers are of no use.
  run_until(at(2027y / 2 / 3, 12h));
  edit_schedule(*spool, caller, {"s", "", {{"level-up", {"9w"}}}, {{"for", {"Mia:5", "Ida:3"}}}});
  EXPECT_EQ(next_sheets(*spool, caller, "s").job.previous.at("Mia"), foreseen.job.mazes[0].recipe);
  run_until(at(2027y / 2 / 3, 20h));
  const std::vector<spec::MazeRecord> third = job_content(*spool, caller, 3).job.mazes;
  EXPECT_EQ(third[0].level, foreseen.job.mazes[0].level + 1);
  EXPECT_EQ(third[1].level, 1);
  EXPECT_EQ(show_job(*spool, caller, 2).state, JobState::expired);

  edit_schedule(*spool, caller, {.name = "s", .timing = {{"no-yesterday", {"true"}}}});
  EXPECT_EQ(next_sheets(*spool, caller, "s").job.previous.at("Mia"), "");
}

TEST_F(Schedules, LevelsRiseAtTheAskedPaceWithSheetsOnPaper) {
  boot(at(2027y / 2 / 1, 12h));
  add("19:00", {{"days", {"mon-fri"}}, {"level-up", {"2w"}}}, {{"for", {"Mia:4"}}});
  print_until(2027y / 2 / 11);
  EXPECT_EQ(next_level(), 2);
  print_until(2027y / 2 / 12);
  EXPECT_EQ(next_level(), 3) << "after ten sheets";

  for (int press = 0; press < 20; ++press) {
    run_schedule_now(*spool, caller, "s");
    print_all();
  }
  run_until(at(2027y / 4 / 1, 12h));
  EXPECT_EQ(next_level(), 3) << "neither a button nor sheets that never came out";
  change_schedule(*spool, caller, "s", api::ScheduleAction::pause);
  boot(at(2027y / 9 / 1, 12h));
  change_schedule(*spool, caller, "s", api::ScheduleAction::resume);
  next = do_due_work(*spool);
  print_until(2027y / 9 / 3);
  EXPECT_EQ(next_level(), 3) << "nor a pause";

  edit_schedule(*spool, caller, {.name = "s", .settings = {{"for", {"Mia:3"}}}});
  EXPECT_EQ(next_level(), 1) << "another age is meant as it is given";
}

TEST_F(Schedules, ARunBeforeTheClockIsSetLiftsNoLevel) {
  boot(Time(12h));
  add("19:00", {{"level-up", {"14d"}}}, {{"for", {"Mia:4"}}});
  print_until(1970y / 1 / 1);
  clock.jump_to(at(2027y / 2 / 1, 14h));
  next = do_due_work(*spool);
  print_until(2027y / 2 / 3);
  EXPECT_EQ(job_times().size(), 4);
  EXPECT_EQ(next_level(), 2);
}

TEST_F(Schedules, AJumpOfTheClockIsNotWaitingButBeingOffIs) {
  boot(at(2027y / 2 / 1, 12h));
  const api::JobId old = print(*spool, caller, {}).id;
  // A Pi starts with the time at which it was switched off.
  boot(clock.time);
  const api::JobId fresh = print(*spool, caller, {}).id;
  clock.time += 1min;
  clock.jump_to(at(2027y / 2 / 20, 12h));
  do_due_work(*spool);
  boot(clock.time);
  EXPECT_EQ(show_job(*spool, caller, old).state, JobState::held);
  run_until(clock.time + days(3) - 2min);
  EXPECT_EQ(show_job(*spool, caller, fresh).state, JobState::queued);
  run_until(clock.time + 1min);
  EXPECT_EQ(show_job(*spool, caller, fresh).state, JobState::held);

  boot(Time(12h));
  const api::JobId timeless = print(*spool, caller, {}).id;
  boot(at(2027y / 3 / 1, 12h));
  EXPECT_EQ(show_job(*spool, caller, timeless).state, JobState::queued);
}

TEST_F(Schedules, AJobThatWasStuckInASheetForDaysFinishesItAndIsHeld) {
  boot(at(2027y / 2 / 1, 12h));
  const api::JobId id = print(*spool, caller, {.copies = 30}).id;
  const auto happen = [&](const JobEvent& event) {
    Locked locked = spool->lock();
    return commit_job_change(locked, *find_job(locked.db(), id), event);
  };
  happen(event::SheetBegun{});
  run_until(clock.time + days(10));
  const JobRow job = happen(event::SheetEnded{});
  EXPECT_EQ(job.state, JobState::held);
  EXPECT_EQ(job.sheets_done, 1);
  happen(event::Released{});
  happen(event::SheetBegun{});
  EXPECT_EQ(happen(event::SheetEnded{}).state, JobState::printing);
  run_until(clock.time + days(10));
  EXPECT_EQ(happen(event::LinkBroken{}).state, JobState::held);
}

TEST(Zones, KeepDaylightSavingAfterTheYearsThatTheirFilesList) {
  const auto noon = [](const char* name, year_month_day day) {
    const Zone zone(name);
    return zone.format(zone.instant(local_days(day) + 12h)).substr(11);
  };
  EXPECT_EQ(noon("europe/paris", 2045y / 7 / 1), "12:00:00+02:00");
  EXPECT_EQ(noon("Europe/Paris", 2045y / 12 / 1), "12:00:00+01:00");
  EXPECT_EQ(noon("Australia/Sydney", 2099y / 1 / 1), "12:00:00+11:00");
  EXPECT_EQ(noon("Australia/Sydney", 2099y / 7 / 1), "12:00:00+10:00");
  EXPECT_EQ(noon("America/Nuuk", 2045y / 7 / 1), "12:00:00-01:00");
  EXPECT_EQ(Zone("america/new_york").name(), "America/New_York");
  for (const char* name : {"Europe", "../zoneinfo/UTC", "/etc/localtime", "tzdata.zi"}) {
    EXPECT_THROW(Zone{name}, UsageError) << name;
  }
}

TEST_F(Schedules, AreCheckedWhenAdded) {
  boot(at(2027y / 2 / 1, 12h));
  EXPECT_THAT(refusal_of([&] { add("7pm", {}, {{"size", {"99x9"}}}); }), HasSubstr("does not fit"));
  EXPECT_THAT(refusal_of([&] { add("7pm", {{"timezone", {"Mars/Base"}}}); }),
              HasSubstr("no time zone"));
  EXPECT_THAT(refusal_of([&] { add("7pm", {{"level-up", {"7d"}}}); }), HasSubstr("needs a level"));
  EXPECT_THAT(show_schedules(*spool, caller), IsEmpty());
}

TEST_F(Schedules, AJobThatHasWaitedThreeDaysIsHeld) {
  boot(at(2027y / 2 / 1, 12h));
  run_until(clock.time + 1h);
  const api::JobId id = print(*spool, caller, {}).id;
  run_until(clock.time + days(3) - 1s);
  EXPECT_EQ(show_job(*spool, caller, id).state, JobState::queued);
  run_until(clock.time + 1s);
  EXPECT_EQ(show_job(*spool, caller, id).state, JobState::held);
}

} // namespace
} // namespace mazespool::test
