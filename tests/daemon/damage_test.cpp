#include "tests/daemon/spooling.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>

namespace mazespool::test {
namespace {

/// Two printers, two schedules, and jobs 1 and 2 waiting on the paused printer "a".
class Damage : public testing::Test {
protected:
  Damage() {
    for (const std::string name : {"a", "b"}) {
      daemon.add_printer(name, "tm-t88v", "file:" + (daemon.scratch / name).string());
      client.add_schedule({name, name, {{"at", {"19:00"}}}, {{"size", {"3x3"}}}});
    }
    client.change_printer("a", PrinterAction::pause);
    client.print({});
    client.print({});
  }

  void damage(const std::string& sql) {
    daemon.end(SIGTERM);
    SQLite::Database(daemon.state / "spool.db", SQLite::OPEN_READWRITE)
        .exec("UPDATE printers SET paused = 0; " + sql);
  }

  void expect_the_rest_to_work() const {
    EXPECT_GE(client.jobs(true).size(), 2);
    EXPECT_EQ(client.printers().size(), 3);
    EXPECT_EQ(client.schedules().at(1).problem, "");
    EXPECT_EQ(client.follow(client.run_schedule("b").id).state, JobState::done);
  }

  RunningDaemon daemon;
  const api::Client& client = daemon.client;
};

class DamagedJob : public Damage, public testing::WithParamInterface<const char*> {};

TEST_P(DamagedJob, IsHeldWithTheReasonWhileTheQueueMovesOn) {
  damage(GetParam());
  daemon.start();
  EXPECT_EQ(client.follow(2).state, JobState::done);
  EXPECT_EQ(client.job(1).state, JobState::held);
  EXPECT_THAT(client.job(1).reason, HasSubstr("damaged"));
  EXPECT_EQ(client.follow(client.reprint(1).id).state, JobState::done);
  EXPECT_EQ(client.change_job(1, JobAction::cancel).state, JobState::cancelled);
  expect_the_rest_to_work();
}

INSTANTIATE_TEST_SUITE_P(Rows, DamagedJob,
                         testing::Values("UPDATE jobs SET state = 'quZued' WHERE id = 1",
                                         "DELETE FROM sheets WHERE job = 1",
                                         "UPDATE sheets SET boundaries = x'ffffffff' WHERE job = 1",
                                         "UPDATE sheets SET bytes = x'00' WHERE job = 1"),
                         [](const auto& row) { return std::to_string(row.index); });

TEST_F(Damage, AJobWithoutAPlanOrWithNonsenseForCountsStillPrints) {
  damage("UPDATE plans SET plan = '[' WHERE job = 1; "
         "UPDATE jobs SET copies = 0, sheets = 0, sheets_per_copy = 0 WHERE id = 2");
  daemon.start();
  EXPECT_EQ(client.follow(1).state, JobState::done);
  EXPECT_EQ(client.follow(2).state, JobState::done);
  EXPECT_THAT(refusal_of([&] { client.reprint(1); }), HasSubstr("plan is damaged"));
  expect_the_rest_to_work();
}

TEST_F(Damage, APrinterSaysSoAndKeepsItsJobsUntilItIsMended) {
  for (const char* change : {"overrides = '{'", "model = 'tm-t8Zv'", "device = 'fZle:/'"}) {
    damage(fmt::format("UPDATE printers SET {} WHERE name = 'a'", change));
    daemon.start();
    EXPECT_EQ(client.printer("a").state, PrinterState::error) << change;
    EXPECT_THAT(client.job(2).reason, HasSubstr("printer set a"));
    expect_the_rest_to_work();
    client.change_printer("a", PrinterAction::pause);
    client.set_printer({"a", "tm-t88v", "file:" + (daemon.scratch / "a").string()});
  }
  client.change_printer("a", PrinterAction::resume);
  EXPECT_EQ(client.follow(2).state, JobState::done);
}

TEST_F(Damage, AScheduleIsListedWithItsProblemAndCanBeRemoved) {
  for (const char* change : {R"(settings = '{"colour": "red"}')", "settings = '{'",
                             R"(timing = '{"timezone": "Mars/Base"}')", "timing = '['"}) {
    // It is overdue, so the timekeeper meets it too.
    damage(fmt::format("UPDATE schedules SET since = 0, {} WHERE name = 'a'", change));
    daemon.start();
    EXPECT_THAT(client.schedules().at(0).problem, HasSubstr("schedule remove a")) << change;
    EXPECT_THAT(refusal_of([&] { client.run_schedule("a"); }), HasSubstr("cannot be read"));
    expect_the_rest_to_work();
  }
  EXPECT_THAT(daemon.log(), HasSubstr("schedule a cannot be read"));
  client.remove_schedule("a");
  EXPECT_EQ(client.schedules().size(), 1);
}

TEST_F(Damage, ARenamedColumnIsRefusedAtStartAndLeftAsItIs) {
  damage("ALTER TABLE schedules RENAME COLUMN timing TO timZng");
  const std::string before = read_file(daemon.state / "spool.db");
  Process process({program("mazespoold"), "--state-dir", daemon.state}, daemon.scratch / "log");
  EXPECT_EQ(process.wait(), 1);
  EXPECT_THAT(daemon.log(), HasSubstr("is damaged: a table or column is missing"));
  EXPECT_TRUE(read_file(daemon.state / "spool.db") == before);
}

TEST(FailingSpool, EveryThreadOutlivesReadsThatFail) {
  Rig rig({.plugged_in = false});
  const api::JobId id = rig.print();
  ASSERT_TRUE(rig.reaches(PrinterState::offline));
  // With the tables gone under it, the daemon's every look at them fails, as on a dying card.
  SQLite::Database spool(rig.daemon.state / "spool.db", SQLite::OPEN_READWRITE, 10'000);
  spool.exec("ALTER TABLE jobs RENAME TO away");
  rig.client.change_printer("p", PrinterAction::resume);
  EXPECT_TRUE(eventually([&] {
    const std::string log = rig.daemon.log();
    return log.find("printer p: no such table") != log.npos && log.find("is put off") != log.npos;
  }));
  spool.exec("ALTER TABLE away RENAME TO jobs");
  rig.printer.plug_in();
  EXPECT_EQ(rig.client.follow(id).state, JobState::done);
}

TEST(FailingSpool, AnErrorWhileWaitingForCallsDoesNotHangTheDaemon) {
  RunningDaemon daemon({"--exit-when-idle", "1"});
  SQLite::Database spool(daemon.state / "spool.db", SQLite::OPEN_READWRITE, 10'000);
  spool.exec("ALTER TABLE schedules RENAME TO away");
  EXPECT_TRUE(
      eventually([&] { return daemon.log().find("could not be taken") != std::string::npos; }));
  EXPECT_EQ(daemon.client.printers().size(), 1);
  EXPECT_EQ(daemon.end(SIGTERM), 0);
}

} // namespace
} // namespace mazespool::test
