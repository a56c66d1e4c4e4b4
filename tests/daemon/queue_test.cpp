#include "tests/daemon/spooling.hpp"
#include "tests/support/private_cups.hpp"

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

  PrivateCups cups{{{"office", "keep:/"}, {"broken", "fail:/"}}};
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

} // namespace
} // namespace mazespool::test
