#include "preview/plot.hpp"
#include "tests/daemon/campaign.hpp"
#include "tests/daemon/spooling.hpp"

#include <sys/resource.h>

namespace mazespool::test {
namespace {

using testing::EndsWith;
using testing::IsEmpty;
using testing::StartsWith;

const Settings kThreePictures{{"style", {"raster"}}, {"count", {"3"}}, {"size", {"8x6"}}};
constexpr std::size_t kEarlyInAPicture = 5000;

/// Lets the daemon learn how the printer answers.
void get_acquainted(Rig& rig) {
  rig.client.follow(rig.print());
  rig.paper();
  rig.printer.tear_off();
}

TEST(Confirmation, IsGivenOnlyOnThePrintersWord) {
  for (const Speech speech : {Speech::mute, Speech::status, Speech::marks, Speech::confirmations}) {
    Rig rig({speech});
    const api::Job job = rig.client.follow(rig.print({{"count", {"2"}}}));
    EXPECT_EQ(job.state, JobState::done);
    EXPECT_EQ(job.confirmed, speech == Speech::confirmations);
    EXPECT_THAT(rig.paper(), EndsWith(rig.bytes(job.id)));
    EXPECT_EQ(check_roll(rig.paper(), rig.client.job_content(job.id)).fault, "");
  }
}

TEST(Recovery, GoesOnFromTheExactByteAfterTrouble) {
  for (const auto& [mishap, state] : {std::pair(Mishap::paper_out, PrinterState::paper_out),
                                      std::pair(Mishap::cover_open, PrinterState::cover_open),
                                      std::pair(Mishap::busy, PrinterState::offline)}) {
    Rig rig({.buffer = 45, .chatty = true});
    rig.printer.suffer(mishap, kEarlyInAPicture);
    const api::JobId id = rig.print(kThreePictures);
    ASSERT_TRUE(rig.reaches(state));
    const api::Job stuck = rig.client.job(id);
    EXPECT_EQ(stuck.state, JobState::printing);
    EXPECT_EQ(stuck.reason, rig.client.printer("p").message);
    EXPECT_THAT(stuck.percent, testing::AllOf(testing::Gt(0), testing::Lt(34)));

    rig.printer.mend(true);
    EXPECT_TRUE(rig.client.follow(id).confirmed);
    EXPECT_EQ(rig.paper(), rig.bytes(id));
    EXPECT_TRUE(rig.client.printer("p").paper_low);
  }
}

TEST(Recovery, SendsNothingToAPrinterWithoutPaper) {
  Rig rig;
  rig.printer.suffer(Mishap::paper_out);
  const api::JobId cancelled = rig.print();
  ASSERT_TRUE(rig.reaches(PrinterState::paper_out));
  rig.client.change_job(cancelled, JobAction::cancel);
  const api::JobId kept = rig.print();
  rig.printer.mend();
  rig.client.follow(kept);
  EXPECT_EQ(rig.paper(), rig.bytes(kept));
}

TEST(Recovery, WaitsQuietlyForAPrinterThatIsAway) {
  Rig rig({.plugged_in = false});
  const api::JobId id = rig.print();
  ASSERT_TRUE(rig.reaches(PrinterState::offline));
  EXPECT_THAT(rig.client.job(id).reason, HasSubstr("check that the printer is on"));
  const std::string log = rig.daemon.log();
  std::this_thread::sleep_for(Milliseconds(500));
  EXPECT_EQ(rig.daemon.log(), log);
  rig.printer.plug_in();
  rig.client.follow(id);
  EXPECT_EQ(rig.paper(), rig.bytes(id));
}

TEST(Recovery, RepeatsOnlyTheSheetThatAPowerCycleBroke) {
  for (const Speech speech : {Speech::status, Speech::marks}) {
    Rig rig({speech}, "tm-t88iii");
    get_acquainted(rig);
    const api::JobId id = rig.client.print({.settings = kThreePictures, .hold = true}).id;
    rig.printer.suffer(Mishap::power_cycle, rig.bytes(id).size() / 2);
    rig.client.change_job(id, JobAction::release);
    rig.client.follow(id);
    const RollReport roll = check_roll(rig.paper(), rig.client.job_content(id));
    EXPECT_EQ(roll.fault, "");
    EXPECT_EQ(roll.extra, 1);
  }
}

TEST(Recovery, SurvivesAShortCampaignOfFaults) {
  const CampaignResult result = run_campaign(1, 16, 8);
  EXPECT_THAT(result.failures, IsEmpty());
  EXPECT_THAT(result.faults, testing::Each(testing::Gt(0)));
}

TEST(Recovery, CostsASheetThreePiecesAtMostAndThenHoldsItsJob) {
  for (const bool raw : {false, true}) {
    Rig rig({.breaks_after = 1500});
    api::JobId id = rig.client.print({.hold = true}).id;
    if (raw) {
      id = rig.client.print_raw({.hold = true}, rig.bytes(id), "").id;
    }
    rig.client.change_job(id, JobAction::release);
    ASSERT_TRUE(rig.printer.await_cuts(3));
    ASSERT_TRUE(rig.reaches(id, JobState::held));
    EXPECT_THAT(rig.client.job(id).reason,
                testing::AllOf(HasSubstr("the connection broke"), HasSubstr("mazespool release")));
    rig.paper();
    EXPECT_EQ(rig.printer.cuts(), 3);
  }
}

TEST(Recovery, HoldsAJobIfNotEvenTheWayBackIntoStepGetsThrough) {
  Rig rig({.breaks_after = 500});
  const api::JobId id = rig.print(kThreePictures);
  ASSERT_TRUE(rig.reaches(id, JobState::held));
  EXPECT_THAT(rig.client.job(id).reason, HasSubstr("could not be made ready"));
  EXPECT_EQ(rig.printer.cuts(), 0);
}

TEST(Replies, ThatMakeNoSenseAreToldOfAndStopNothing) {
  Rig rig({.babble = "\x91"}, "tm-t88iii");
  const api::JobId id = rig.print();
  EXPECT_EQ(rig.client.follow(id).state, JobState::done);
  EXPECT_EQ(rig.paper(), rig.bytes(id));
  EXPECT_THAT(rig.client.printer("p").message, HasSubstr("replies make no sense"));
}

TEST(RawFile, ThatEndsInsideACommandIsRefused) {
  const Rig rig;
  for (const char* file : {"hello\n\033", "\035v0\001\010\001\010\001 and no more"}) {
    EXPECT_THAT(refusal_of([&] { rig.client.print_raw({}, file, ""); }),
                HasSubstr("ends in the middle of a command"));
  }
}

TEST(Pdf, OnARawPortHasAConnectionOfItsOwn) {
  Rig rig({Speech::plotter}, "a4");
  rig.client.change_printer("p", PrinterAction::pause);
  const api::JobId first = rig.print();
  const api::JobId second = rig.print();
  rig.client.change_printer("p", PrinterAction::resume);
  EXPECT_EQ(rig.client.follow(second).state, JobState::done);
  EXPECT_TRUE(rig.paper() == rig.bytes(first) + rig.bytes(second));
  EXPECT_EQ(rig.printer.connections(), 2);
}

TEST(RollCheck, NoticesGarbageAndMissingSheets) {
  const RunningDaemon daemon;
  const auto job = daemon.client.job_content(daemon.client.print({.settings = kThreePictures}).id);
  const std::string all = bytes_of(job);
  EXPECT_EQ(check_roll(all, job).fault, "");
  EXPECT_THAT(check_roll("oops\n" + all, job).fault, HasSubstr("garbage"));
  EXPECT_THAT(check_roll(job.sheets[0].bytes + job.sheets[1].bytes, job).fault,
              HasSubstr("2 of 3"));
  EXPECT_EQ(check_roll(job.sheets[0].bytes + all, job).extra, 1);
}

TEST(Cancel, StopsAtACommandAndCuts) {
  Rig rig({.bytes_per_second = 20'000});
  const api::JobId id = rig.print(kThreePictures);
  ASSERT_TRUE(eventually([&] { return rig.printer.paper().size() > kEarlyInAPicture; }));
  EXPECT_EQ(rig.client.change_job(id, JobAction::cancel).state, JobState::cancelled);
  const std::string paper = rig.paper();
  EXPECT_LT(paper.size(), rig.bytes(id).size());
  EXPECT_THAT(rig.bytes(id), StartsWith(paper.substr(0, paper.rfind("\033@"))));
  EXPECT_THAT(check_roll(paper, rig.client.job_content(id)).fault, HasSubstr("of 3 sheets"));
}

TEST(Cancel, IsImmediateOnAStuckPrinterAndItsCleanUpOutlastsARestart) {
  Rig rig({.buffer = 256});
  rig.printer.suffer(Mishap::paper_out, kEarlyInAPicture);
  const api::JobId id = rig.print(kThreePictures);
  ASSERT_TRUE(rig.reaches(PrinterState::paper_out));
  EXPECT_EQ(rig.client.change_job(id, JobAction::cancel).state, JobState::cancelled);
  EXPECT_EQ(rig.daemon.end(SIGTERM), 0);
  rig.daemon.start();
  rig.printer.mend();
  ASSERT_TRUE(rig.printer.await_cuts(1));
  EXPECT_EQ(check_roll(rig.paper(), rig.client.job_content(id)).fault,
            "only 0 of 3 sheets are whole");
}

TEST(Workers, AStuckPrinterHoldsUpNoOther) {
  Rig rig({.buffer = 45});
  SimulatedPrinter other;
  rig.daemon.add_printer("other", "tm-t88v", other.uri());
  rig.printer.suffer(Mishap::busy, kEarlyInAPicture);
  const api::JobId stuck = rig.print(kThreePictures);
  ASSERT_TRUE(rig.reaches(stuck, JobState::printing));
  EXPECT_TRUE(rig.client.follow(rig.client.print({"other"}).id).confirmed);
  EXPECT_EQ(rig.daemon.end(SIGTERM), 0);
}

TEST(Workers, ShareADeviceOnlyWhileAllButOneArePaused) {
  Rig rig;
  const auto add = [&] { rig.daemon.add_printer("q", "fa-10", rig.printer.uri()); };
  EXPECT_THAT(refusal_of(add), HasSubstr("printer pause p"));
  rig.client.change_printer("p", PrinterAction::pause);
  add();
  EXPECT_THAT(refusal_of([&] { rig.client.change_printer("p", PrinterAction::resume); }),
              HasSubstr("printer pause q"));
  EXPECT_EQ(rig.client.printer("p").state, PrinterState::paused);
}

TEST(Plotter, NeverDrawsOnAUsedSheet) {
  Rig rig({Speech::plotter}, "fp-100");
  const api::JobId id =
      rig.print({{"count", {"2"}}, {"size", {"3x3"}}, {"cell", {"4"}}, {"bare", {"true"}}});
  const api::JobContent content = rig.client.job_content(id);
  ASSERT_TRUE(rig.reaches(PrinterState::load_paper));
  EXPECT_GT(rig.client.job(id).seconds_left, 0);
  rig.client.change_printer("p", PrinterAction::resume);
  rig.daemon.end(SIGKILL);
  rig.daemon.start();
  EXPECT_EQ(rig.client.printer("p").state, PrinterState::load_paper);
  EXPECT_EQ(rig.client.job(id).sheets_done, 1);
  EXPECT_EQ(rig.paper(), content.sheets[0].bytes);

  rig.client.change_printer("p", PrinterAction::loaded);
  EXPECT_EQ(rig.client.follow(id).state, JobState::done);
  EXPECT_TRUE(eventually([&] { return rig.printer.paper() == bytes_of(content); }));
  EXPECT_EQ(rig.client.printer("p").state, PrinterState::load_paper);
}

TEST(Plotter, BehindAPrintServerAsksForPaperOnlyOnceThePlotCanHaveEnded) {
  Rig rig({Speech::plotter}, "fp-100");
  rig.client.set_printer({.name = "p", .overrides = {{"speed", {"1"}}}});
  const api::JobId id = rig.print({{"count", {"2"}}});
  EXPECT_EQ(rig.paper(), rig.client.job_content(id).sheets[0].bytes);
  EXPECT_LT(rig.client.job(id).percent, 25);
  for (const bool cancelled : {false, true}) {
    if (cancelled) {
      rig.client.change_job(id, JobAction::cancel);
    }
    EXPECT_EQ(rig.client.printer("p").state, PrinterState::printing);
    EXPECT_THAT(refusal_of([&] { rig.client.change_printer("p", PrinterAction::loaded); }),
                HasSubstr("still at work"));
  }
}

const Settings kLongPlot{{"size", {"30x60"}}, {"style", {"outline"}}};

TEST(Plotter, ABrokenPlotWaitsForAPersonAndIsDrawnAfresh) {
  for (const bool killed : {false, true}) {
    Rig rig({Speech::plotter, 64}, "fa-10");
    rig.printer.suffer(killed ? Mishap::busy : Mishap::lost_link, 500);
    const api::JobId id = rig.print(kLongPlot);
    ASSERT_TRUE(eventually([&] { return rig.printer.has_suffered(); }));
    if (killed) {
      rig.daemon.end(SIGKILL);
      rig.daemon.start();
      rig.printer.mend();
    }
    ASSERT_TRUE(rig.reaches(id, JobState::interrupted));
    EXPECT_THAT(rig.client.job(id).reason, HasSubstr("printer loaded p"));
    const std::string sheet = rig.bytes(id);
    EXPECT_LT(rig.paper().size(), sheet.size());

    rig.client.change_printer("p", PrinterAction::loaded);
    EXPECT_EQ(rig.client.follow(id).state, JobState::done);
    EXPECT_TRUE(eventually([&] { return rig.printer.paper().ends_with(sheet); }));
  }
}

TEST(Plotter, ACancelledSheetEndsWithThePenAwayAndNeedsNewPaper) {
  Rig rig({Speech::plotter, 64}, "fp-100");
  rig.printer.suffer(Mishap::busy, 500);
  const api::JobId id = rig.print(kLongPlot);
  ASSERT_TRUE(eventually([&] { return rig.printer.has_suffered(); }));
  rig.client.change_job(id, JobAction::cancel);
  rig.printer.mend();
  ASSERT_TRUE(rig.reaches(PrinterState::load_paper));
  const std::string paper = rig.paper();
  EXPECT_LT(paper.size(), rig.bytes(id).size());
  EXPECT_THAT(paper, EndsWith("\rH10\r"));
  EXPECT_THAT(preview::read_plot(paper, spec::find_model("fp-100")).faults, IsEmpty());
}

TEST(Spool, ThatCannotGrowRefusesNewJobsAndKeepsTheAccepted) {
  Rig rig({.plugged_in = false});
  rlimit size{2 << 20, RLIM_INFINITY};
  ASSERT_EQ(::prlimit(rig.daemon.id(), RLIMIT_FSIZE, &size, nullptr), 0);
  std::string refusal;
  while (refusal.empty()) {
    refusal = refusal_of([&] { std::ignore = rig.print(kThreePictures); });
  }
  EXPECT_THAT(refusal, HasSubstr("make room on the disk"));
  std::string accepted;
  const std::vector<api::Job> jobs = rig.client.jobs();
  for (const api::Job& job : jobs) {
    accepted += rig.bytes(job.id);
  }
  rig.printer.plug_in();
  size.rlim_cur = RLIM_INFINITY;
  ASSERT_EQ(::prlimit(rig.daemon.id(), RLIMIT_FSIZE, &size, nullptr), 0);
  rig.client.follow(jobs.back().id);
  EXPECT_TRUE(rig.paper() == accepted);
}

} // namespace
} // namespace mazespool::test
