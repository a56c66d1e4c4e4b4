#include "daemon/queue/job_changes.hpp"
#include "daemon/queue/jobs.hpp"
#include "daemon/queue/printing.hpp"
#include "daemon/schedules/due_work.hpp"
#include "daemon/schedules/schedules.hpp"
#include "daemon/store/schedule_table.hpp"
#include "tests/daemon/spooling.hpp"

namespace mazespool::test {
namespace {

using namespace mazespool::daemon;
using namespace std::chrono;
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

struct FakeClock final : WallClock {
  [[nodiscard]] Time now() const override { return time; }
  Time time;
};

/// The spool and its timed work on a fake clock, in Paris, with no workers.
class Schedules : public testing::Test {
protected:
  Time at(year_month_day day, minutes time) const { return paris.instant(local_days(day) + time); }

  void boot(Time time) {
    clock.time = time;
    spool.reset();
    spool.emplace(scratch.path(), clock);
    next = do_due_work(*spool);
  }

  void add(const std::string& time, Settings timing = {},
           const Settings& settings = {{"size", {"5x5"}}}) {
    timing.insert({{"at", {time}}, {"timezone", {"Europe/Paris"}}});
    add_schedule(*spool, caller, {"s", "", timing, settings});
    next = do_due_work(*spool);
  }

  /// Wakes only when the daemon asks to be woken.
  void run_until(Time end) {
    while (next <= end) {
      clock.time = next;
      next = do_due_work(*spool);
    }
    clock.time = end;
  }

  void print_all() {
    Locked locked = spool->lock();
    for (const JobRow& job : list_jobs(locked.db(), false, 100)) {
      commit_job_change(locked, job, event::Concluded{});
    }
  }

  std::vector<std::string> job_times() {
    std::vector<std::string> times;
    Locked locked = spool->lock();
    for (const JobRow& job : list_jobs(locked.db(), true, 1000)) {
      times.push_back(paris.format(job.created));
    }
    return times;
  }

  std::size_t count(const std::string& sql) {
    return *spool->with_lock([&](Locked& locked) { return locked.db().value<std::size_t>(sql); });
  }

  api::Schedule schedule() { return show_schedules(*spool, caller).at(0); }

  const Zone paris{"Europe/Paris"};
  const Scratch scratch;
  const Caller caller;
  FakeClock clock;
  std::optional<Spool> spool;
  Time next;
};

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
  EXPECT_EQ(count("SELECT count(*) FROM seen"), expected.size());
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
  add("19:00", {{"level-up", {"2d"}}}, {{"for", {"Mia:5", "Leo:7"}}});
  const api::JobContent foreseen = next_sheets(*spool, caller, "s");
  run_until(at(2027y / 2 / 1, 20h));
  EXPECT_TRUE(bytes_of(job_content(*spool, caller, 1)) == bytes_of(foreseen));
  print_all();

  // The second night's sheets never reach paper, so their answers are of no use.
  run_until(at(2027y / 2 / 3, 12h));
  edit_schedule(*spool, caller, {"s", "", {{"level-up", {"9w"}}}, {{"for", {"Mia:5", "Ida:3"}}}});
  EXPECT_EQ(next_sheets(*spool, caller, "s").previous.at("Mia"), foreseen.mazes[0].recipe);
  run_until(at(2027y / 2 / 3, 20h));
  const std::vector<spec::MazeRecord> third = job_content(*spool, caller, 3).mazes;
  EXPECT_EQ(third[0].level, foreseen.mazes[0].level + 1);
  EXPECT_EQ(third[1].level, 1);
  EXPECT_EQ(show_job(*spool, caller, 2).state, JobState::expired);

  edit_schedule(*spool, caller, {.name = "s", .timing = {{"no-yesterday", {"true"}}}});
  EXPECT_EQ(next_sheets(*spool, caller, "s").previous.at("Mia"), "");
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
