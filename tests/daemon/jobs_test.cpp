#include "daemon/api/json.hpp"
#include "daemon/queue/jobs.hpp"
#include "daemon/queue/printing.hpp"
#include "renderers/spec/limits.hpp"
#include "tests/daemon/spooling.hpp"

#include <SQLiteCpp/Database.h>

namespace mazespool::test {
namespace {

namespace fs = std::filesystem;
using testing::IsEmpty;
using testing::StartsWith;

TEST(Jobs, ANewSpoolMakesAPdfWithNoHardware) {
  const RunningDaemon daemon;
  const api::Job job = daemon.client.follow(daemon.client.print({}).id);
  EXPECT_EQ(job.printer, "preview");
  EXPECT_THAT(read_file(job.output), StartsWith("%PDF-"));
  EXPECT_EQ(fs::status(daemon.state).permissions(), fs::perms::owner_all);
  EXPECT_EQ(fs::status(daemon.socket).permissions(),
            fs::perms::owner_read | fs::perms::owner_write);
}

TEST(Jobs, GoOutInTurnWithTheirCopiesAndWaitWhileHeld) {
  Rig rig;
  rig.client.change_printer("p", PrinterAction::pause);
  const api::JobId held = rig.client.print({.hold = true}).id;
  const api::JobId twice = rig.client.print({.settings = {{"count", {"2"}}}, .copies = 2}).id;
  const api::JobId raw = rig.client.print_raw({}, "\033@hello\n\xff\n", "note").id;
  rig.client.change_job(held, JobAction::release);
  EXPECT_THAT(rig.client.job(twice).reason, HasSubstr("printer resume p"));
  EXPECT_EQ(rig.client.job(twice).sheets, 4);
  rig.client.change_printer("p", PrinterAction::resume);
  rig.client.follow(held);
  EXPECT_EQ(rig.paper(),
            rig.bytes(twice) + rig.bytes(twice) + "\033@hello\n\xff\n" + rig.bytes(held));
  EXPECT_FALSE(rig.client.job(raw).confirmed);
  EXPECT_THAT(refusal_of([&] { rig.client.change_job(raw, JobAction::cancel); }),
              HasSubstr("done already"));
}

TEST(Jobs, AllThatWereAcceptedOutliveAKill) {
  Rig rig({.plugged_in = false});
  std::string accepted;
  api::JobId last = 0;
  for (int i = 0; i < 20; ++i) {
    accepted += rig.bytes(last = rig.print());
  }
  rig.daemon.end(SIGKILL);
  rig.daemon.start();
  rig.printer.plug_in();
  rig.client.follow(last);
  EXPECT_TRUE(rig.paper() == accepted);
  EXPECT_GT(rig.print(), last);
}

TEST(Jobs, AMistakeIsToldAtOnceAndQueuesNothing) {
  Rig rig;
  const auto refusal = [&](const api::JobOrder& order) {
    return refusal_of([&] { rig.client.print(order); });
  };
  EXPECT_THAT(refusal({"attic"}), HasSubstr("the printers are"));
  EXPECT_THAT(refusal({.settings = {{"size", {"300x20"}}}}), HasSubstr("does not fit"));
  EXPECT_THAT(refusal({.settings = {{"colour", {"red"}}}}), HasSubstr("no option"));
  EXPECT_THAT(refusal({.settings = {{"title", {"\xff"}}}}), HasSubstr("not UTF-8"));
  EXPECT_THAT(refusal({.copies = 0}), HasSubstr("0 copies"));
  EXPECT_THAT(refusal({.copies = spec::kMostSheets + 1, .yes = true}), HasSubstr("limit"));
  EXPECT_THROW(rig.client.print({.copies = spec::kSheetsWithoutAsking + 1}),
               api::NeedsConfirmation);
  EXPECT_THAT(rig.client.jobs(true), IsEmpty());
  EXPECT_EQ(rig.client.print({.copies = spec::kMostSheets, .hold = true, .yes = true}).sheets,
            spec::kMostSheets);
}

TEST(Jobs, APreviewsSettingsPrintThatVeryMazeAndAReprintRepeatsIt) {
  const RunningDaemon daemon;
  const api::Client& client = daemon.client;
  daemon.add_printer("office", "a4", "file:" + (daemon.scratch / "out").string());
  const api::Preview shown = client.preview({"preview", {{"for", {"Mia:5"}}}});
  EXPECT_THAT(shown.picture.bytes, StartsWith("\x89PNG"));
  const api::Job job = client.print({"preview", shown.settings});
  EXPECT_THAT(job.codes, testing::ElementsAre(shown.mazes[0].code));
  EXPECT_EQ(bytes_of(client.job_content(client.reprint({}).id)),
            bytes_of(client.job_content(job.id)));

  const api::Job on_a4 =
      client.follow(client.reprint(job.id, {.printer = "office", .copies = 2}).id);
  EXPECT_EQ(on_a4.codes, job.codes);
  EXPECT_EQ(on_a4.sheets_done, 2);
  EXPECT_EQ(read_file(on_a4.output), bytes_of(client.job_content(on_a4.id)));
}

TEST(Printers, AreCheckedWhenAddedAndKeptWhileInUse) {
  Rig rig({.plugged_in = false});
  const auto adding = [&](const api::PrinterOrder& order) {
    return refusal_of([&] { rig.client.add_printer(order); });
  };
  write_file(rig.daemon.scratch / "file", "");
  EXPECT_THAT(adding({"a b", "a4", "cups:x"}), HasSubstr("cannot be the name"));
  EXPECT_THAT(adding({"p", "a4", "cups:x"}), HasSubstr("already"));
  EXPECT_THAT(adding({"q", "a4", "lp0"}), HasSubstr("starts with parallel:"));
  EXPECT_THAT(adding({"q", "a4", "file:" + (rig.daemon.scratch / "file").string()}),
              HasSubstr("cannot write"));
  EXPECT_TRUE(rig.client.printer().name == "p");

  std::ignore = rig.print();
  EXPECT_THAT(refusal_of([&] { rig.client.set_printer({"p", "fa-10"}); }),
              HasSubstr("1 waiting job"));
  EXPECT_THAT(refusal_of([&] { rig.client.remove_printer("p"); }), HasSubstr("1 waiting job"));
  SimulatedPrinter moved;
  rig.client.set_printer({.name = "p", .device = moved.uri()});
  ASSERT_TRUE(moved.await_cuts(1));
  ASSERT_TRUE(eventually([&] { return rig.client.jobs().empty(); }));

  rig.client.add_schedule({"nightly", "p", {{"at", {"7pm"}}}, {{"style", {"fine"}}}});
  EXPECT_THAT(refusal_of([&] { rig.client.remove_printer("p"); }), HasSubstr("schedule nightly"));
  EXPECT_THAT(refusal_of([&] { rig.client.set_printer({"p", "fa-10"}); }),
              HasSubstr("schedule nightly"));
  rig.client.remove_schedule("nightly");
  rig.client.remove_printer("p");
  EXPECT_EQ(rig.client.printer().name, "preview");
}

TEST(Spool, HasOneDaemon) {
  const RunningDaemon daemon;
  Process second({program("mazespoold"), "--state-dir", daemon.state}, daemon.scratch / "second");
  EXPECT_EQ(second.wait(), api::kExitSpoolTaken);
  EXPECT_THAT(read_file(daemon.scratch / "second"), HasSubstr("another mazespoold"));
}

TEST(Spool, IsLeftUntouchedIfNewerOrDamaged) {
  const auto refusal_after = [](const std::function<void(const fs::path&)>& harm) {
    RunningDaemon daemon;
    daemon.client.print({.hold = true});
    daemon.end(SIGTERM);
    const fs::path file = daemon.state / "spool.db";
    harm(file);
    const std::string before = read_file(file);
    EXPECT_ANY_THROW(daemon.start());
    EXPECT_TRUE(read_file(file) == before);
    return daemon.log();
  };
  EXPECT_THAT(
      refusal_after([](const fs::path& file) {
        SQLite::Database(file.string(), SQLite::OPEN_READWRITE).exec("PRAGMA user_version = 999");
      }),
      HasSubstr("newer release"));
  EXPECT_THAT(refusal_after([](const fs::path& file) { write_file(file, std::string(9000, 'x')); }),
              HasSubstr("is damaged"));
  EXPECT_THAT(refusal_after([](const fs::path& file) {
                write_file(file, read_file(file).replace(4096, 8192, 8192, 'x'));
              }),
              HasSubstr("is damaged"));
}

TEST(Spool, KeepsTheLastThousandJobsAndNeverReusesANumber) {
  const Scratch scratch;
  const WallClock clock;
  const daemon::Caller caller;
  {
    daemon::Spool spool(scratch.path(), clock);
    for (int i = 0; i < 1005; ++i) {
      print_raw(spool, caller, {}, "x\n", "");
    }
    cancel_jobs(spool, caller, "");
    const std::vector<api::Job> history = show_jobs(spool, caller, true, spec::kMostWaitingJobs);
    EXPECT_EQ(history.size(), 1000);
    EXPECT_EQ(history.front().id, 6);
    daemon::Locked locked = spool.lock();
    EXPECT_EQ(locked.db().value<int>("SELECT count(*) FROM sheets"), 1000);
  }
  daemon::Spool spool(scratch.path(), clock);
  EXPECT_EQ(print_raw(spool, caller, {}, "x\n", "").id, 1006);
}

TEST(Daemon, LeavesWhenIdleButNotWithASchedule) {
  const Scratch scratch;
  const std::vector<std::string> command{program("mazespoold"), "--state-dir", scratch / "state",
                                         "--exit-when-idle=1"};
  EXPECT_EQ(Process(command, scratch / "log").wait(), 0);
  EXPECT_FALSE(fs::exists(scratch / "state/socket"));

  RunningDaemon daemon;
  daemon.client.add_schedule({.name = "nightly", .timing = {{"at", {"7pm"}}}});
  daemon.end(SIGTERM);
  Process stays({command[0], command[1], daemon.state, command[3]}, scratch / "log");
  EXPECT_FALSE(eventually([&] { return !stays.running(); }, std::chrono::seconds(2)));
  EXPECT_TRUE(fs::exists(daemon.state / api::kInUseName));
}

TEST(Json, TakesNaturalSettingsAndCarriesAnyBytes) {
  const auto order = api::from_json<api::JobOrder>(
      R"({"settings": {"seed": 18446744073709551615, "cell": 7.5, "solution": true, "title": null,
                       "for": ["Mia:5", "Zoë"], "mask-image": {"base64": "iVAA"}}})");
  const Settings expected{{"seed", {"18446744073709551615"}},
                          {"cell", {"7.5"}},
                          {"solution", {"true"}},
                          {"for", {"Mia:5", "Zoë"}},
                          {"mask-image", {std::string("\x89P\0", 3)}}};
  EXPECT_EQ(order.settings, expected);
  EXPECT_EQ(api::from_json<Settings>(api::to_json(expected)), expected);
}

} // namespace
} // namespace mazespool::test
