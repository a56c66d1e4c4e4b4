#include "tests/daemon/spooling.hpp"
#include "tests/support/private_cups.hpp"
#include "tests/support/simulated_ipp_printer.hpp"

namespace mazespool::test {
namespace {

class OfficePrinter : public testing::Test {
protected:
  /// Prints to a queue that is stopped, and returns once the job waits there.
  api::JobId hand_over() {
    cups.run({"/usr/sbin/cupsdisable", "office"});
    daemon.add_printer("p", "a4", "cups:office");
    const api::JobId id = client.print({}).id;
    EXPECT_TRUE(eventually([&] { return client.printer("p").state == PrinterState::error; }));
    EXPECT_EQ(client.job(id).state, JobState::printing);
    return id;
  }

  PrivateCups cups{{{"office", "keep:/"}, {"broken", "fail:/"}, {"bad-driver", "keep:/"}}};
  RunningDaemon daemon{{}, {cups.environment()}};
  const api::Client& client = daemon.client;
};

TEST_F(OfficePrinter, GetsOneOneSidedDocumentWhichIsFollowedToItsEnd) {
  daemon.add_printer("p", "letter", cups.uri("office"));
  const api::Job job =
      client.follow(client.print({.settings = {{"count", {"3"}}}, .copies = 2}).id);
  EXPECT_TRUE(job.confirmed) << job.reason;
  EXPECT_EQ(job.sheets_done, 6);
  EXPECT_TRUE(cups.printed() == bytes_of(client.job_content(job.id)));
  EXPECT_THAT(cups.options(), testing::AllOf(HasSubstr("sides=one-sided"), HasSubstr("na_letter")));
}

TEST_F(OfficePrinter, DuplexReachesThePrinter) {
  daemon.add_printer("p", "a5", cups.uri("office"));
  const api::Job job =
      client.print({.settings = {{"book", {"true"}}, {"duplex", {"true"}}, {"count", {"2"}}}});
  EXPECT_EQ(client.follow(job.id).state, JobState::done);
  EXPECT_THAT(cups.options(),
              testing::AllOf(HasSubstr("sides=two-sided-long-edge"), HasSubstr("iso_a5")));
}

TEST_F(OfficePrinter, PrintsNothingTwiceAfterARestart) {
  const api::JobId id = hand_over();
  daemon.end(SIGKILL);
  daemon.start();
  cups.run({"/usr/sbin/cupsenable", "office"});
  EXPECT_TRUE(client.follow(id).confirmed);
  EXPECT_EQ(cups.run({"lpstat", "-o"}), "");
  EXPECT_TRUE(cups.printed() == bytes_of(client.job_content(id)));
}

TEST_F(OfficePrinter, IsToldOfACancel) {
  const api::JobId id = hand_over();
  EXPECT_NE(cups.run({"lpstat", "-o"}), "");
  client.change_job(id, JobAction::cancel);
  EXPECT_TRUE(eventually([&] { return cups.run({"lpstat", "-o"}).empty(); }));
  EXPECT_EQ(cups.printed(), "");
}

TEST_F(OfficePrinter, ThatAbortsAJobFailsIt) {
  daemon.add_printer("p", "a4", "cups:broken");
  const api::Job job = client.follow(client.print({}).id);
  EXPECT_EQ(job.state, JobState::failed);
  EXPECT_THAT(job.reason, HasSubstr("gave it up"));
}

TEST_F(OfficePrinter, WhoseFilterFailsSaysSoAndGoesOnToTheNextJob) {
  daemon.add_printer("p", "a4", "cups:bad-driver");
  const api::JobId first = client.print({}).id;
  EXPECT_EQ(client.follow(client.print({}).id).state, JobState::failed);
  EXPECT_THAT(client.job(first).reason, HasSubstr("Filter failed"));
  EXPECT_TRUE(eventually([&] { return cups.run({"lpstat", "-o"}).empty(); }));
}

TEST_F(OfficePrinter, ThatIsNotThereKeepsTheJobWaiting) {
  daemon.add_printer("p", "a4", "cups:attic");
  const api::JobId id = client.print({}).id;
  ASSERT_TRUE(eventually([&] { return client.printer("p").state == PrinterState::offline; }));
  client.set_printer({.name = "p", .device = "cups:office"});
  EXPECT_TRUE(client.follow(id).confirmed);
}

TEST_F(OfficePrinter, IsDiscovered) {
  daemon.add_printer("p", "a4", "cups:office");
  std::map<std::string, std::string> printers;
  for (const api::FoundDevice& found : client.discover()) {
    printers[found.device] = found.printer;
  }
  EXPECT_THAT(printers, testing::IsSupersetOf(
                            {testing::Pair("cups:office", "p"), testing::Pair("cups:broken", "")}));
}

struct IppRig {
  explicit IppRig(IppHabits habits) : printer(std::move(habits)) {
    daemon.add_printer("p", "a4", printer.uri());
    id = client.print({.settings = {{"count", {"2"}}}}).id;
  }

  /// The job, once it has ended or is held.
  [[nodiscard]] api::Job outcome() const {
    EXPECT_TRUE(eventually([this] {
      return has_ended(client.job(id).state) || client.job(id).state == JobState::held;
    })) << daemon.log();
    return client.job(id);
  }

  [[nodiscard]] bool printed_once() {
    return printer.printed() == std::vector{bytes_of(client.job_content(id))};
  }

  [[nodiscard]] bool is_followed() const {
    return eventually([this] { return client.job(id).percent > 0; });
  }

  SimulatedIppPrinter printer;
  RunningDaemon daemon;
  const api::Client& client = daemon.client;
  api::JobId id = 0;
};

TEST(IppPrinter, OfAnyAgeAndHabitPrintsTheJobOnce) {
  for (int bits = 0; bits < 16; ++bits) {
    const IppHabits habits{.only_version_1_1 = (bits & 1) != 0,
                           .no_create_job = (bits & 2) != 0,
                           .renames_jobs = (bits & 4) != 0,
                           .forgets_jobs = (bits & 8) != 0,
                           .busy_for = bits % 5};
    IppRig rig(habits);
    const api::Job job = rig.outcome();
    EXPECT_EQ(job.state, JobState::done) << bits << job.reason;
    EXPECT_EQ(job.confirmed, !habits.forgets_jobs) << bits;
    EXPECT_TRUE(rig.printed_once()) << bits;
  }
}

TEST(IppPrinter, ThatAsksForTlsGetsIt) {
  IppRig rig({.wants_tls = true});
  EXPECT_TRUE(rig.outcome().confirmed);
  EXPECT_TRUE(rig.printed_once());
}

TEST(IppPrinter, WhoseReplyIsLostIsNotSentTheJobAgain) {
  for (int bits = 0; bits < 8; ++bits) {
    const IppHabits habits{.no_create_job = (bits & 1) != 0,
                           .renames_jobs = (bits & 2) != 0,
                           .forgets_jobs = (bits & 4) != 0,
                           .drops_replies = 99};
    IppRig rig(habits);
    const bool traceless = habits.forgets_jobs || (habits.no_create_job && habits.renames_jobs);
    EXPECT_EQ(rig.outcome().state, traceless ? JobState::held : JobState::done) << bits;
    EXPECT_TRUE(rig.printed_once()) << bits;
  }
}

TEST(IppPrinter, ThatBreaksDocumentsOffGetsThreeTriesAtATime) {
  for (const bool no_create_job : {false, true}) {
    IppRig rig({.no_create_job = no_create_job, .breaks_documents = 4});
    EXPECT_THAT(rig.outcome().reason, HasSubstr("mazespool release"));
    EXPECT_EQ(rig.printer.documents_begun(), 3);
    rig.client.change_job(rig.id, JobAction::release);
    EXPECT_TRUE(rig.outcome().confirmed);
    EXPECT_TRUE(rig.printed_once());
  }
}

TEST(IppPrinter, IsOutOfPaperOnlyIfThatStopsIt) {
  for (const auto& [reason, state] : {std::pair("media-empty-report", PrinterState::printing),
                                      std::pair("media-empty-error", PrinterState::paper_out)}) {
    IppRig rig({.slow = true, .state_reason = reason});
    ASSERT_TRUE(rig.is_followed());
    EXPECT_EQ(rig.client.printer("p").state, state);
    rig.printer.finish_jobs();
    EXPECT_TRUE(rig.outcome().confirmed);
  }
}

TEST(IppPrinter, ThatHasGivenTheNumberToAnotherJobKeepsThatOne) {
  IppRig rig({.slow = true});
  ASSERT_TRUE(rig.is_followed());
  rig.printer.restart();
  EXPECT_THAT(rig.outcome().reason, HasSubstr("forgotten"));
  EXPECT_EQ(rig.printer.cancelled_jobs(), 0);
  EXPECT_TRUE(rig.printed_once());
}

} // namespace
} // namespace mazespool::test
