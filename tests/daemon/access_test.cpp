#include "tests/daemon/spooling.hpp"

#include <grp.h>
#include <sys/syscall.h>

namespace mazespool::test {
namespace {

using testing::IsEmpty;

struct User {
  uid_t id;
  bool in_group = false;
};

constexpr User kAnna{61001};
constexpr User kBen{61002};
constexpr User kManager{61003, true};
/// Any group that every Debian has will do.
constexpr const char* kGroup = "users";

/// The bare system calls change one thread alone. Returns the refusal, if any.
std::string as(User user, const std::function<void()>& calls) {
  const gid_t group = ::getgrnam(kGroup)->gr_gid;
  std::string refusal;
  std::thread([&] {
    ASSERT_EQ(::syscall(SYS_setgroups, user.in_group ? 1 : 0, &group), 0);
    ASSERT_EQ(::syscall(SYS_setresgid, user.id, user.id, user.id), 0);
    ASSERT_EQ(::syscall(SYS_setresuid, user.id, user.id, user.id), 0);
    refusal = refusal_of(calls);
  }).join();
  return refusal;
}

class SharedSpool : public testing::Test {
protected:
  void SetUp() override {
    if (::geteuid() != 0) {
      GTEST_SKIP() << "only root can act as other users; tests/vm runs these as root";
    }
    ASSERT_EQ(as(kAnna,
                 [&] {
                   annas = client
                               .print({.settings = {{"for", {"Mia:5"}}, {"title", {"Secret"}}},
                                       .hold = true})
                               .id;
                   client.add_schedule({"bedtime", "", {{"at", {"7pm"}}}, {{"for", {"Mia:5"}}}});
                 }),
              "");
  }

  RunningDaemon daemon{{"--system", "--group", kGroup}};
  const api::Client& client = daemon.client;
  api::JobId annas = 0;
};

TEST_F(SharedSpool, LetsEveryoneManageTheirOwn) {
  EXPECT_EQ(as(kAnna,
               [&] {
                 EXPECT_EQ(client.job(annas).title, "Secret");
                 EXPECT_FALSE(client.about().may_manage);
                 EXPECT_EQ(client.follow(client.change_job(annas, JobAction::release).id).state,
                           JobState::done);
                 EXPECT_THAT(client.job_pdf(annas), testing::StartsWith("%PDF-"));
                 EXPECT_EQ(client.run_schedule("bedtime").owner, "61001");
                 client.remove_schedule("bedtime");
               }),
            "");
}

TEST_F(SharedSpool, HidesAndGuardsOtherPeoplesWork) {
  EXPECT_EQ(as(kBen,
               [&] {
                 const api::Job seen = client.jobs().at(0);
                 EXPECT_TRUE(seen.hidden);
                 EXPECT_EQ(seen.title, "");
                 EXPECT_THAT(seen.codes, IsEmpty());
                 EXPECT_THAT(client.schedules(), IsEmpty());
                 EXPECT_THAT(client.cancel_all(), IsEmpty());
               }),
            "");
  for (const auto& call : std::vector<std::function<void()>>{
           [&] { client.change_job(annas, JobAction::cancel); },
           [&] { client.change_job(annas, JobAction::release); }, [&] { client.reprint(annas); },
           [&] { std::ignore = client.job_content(annas); },
           [&] { std::ignore = client.job_pdf(annas); }, [&] { client.edit_schedule({"bedtime"}); },
           [&] { client.run_schedule("bedtime"); },
           [&] { client.change_schedule("bedtime", api::ScheduleAction::pause); },
           [&] { client.remove_schedule("bedtime"); },
           [&] { std::ignore = client.next_sheets("bedtime"); }}) {
    EXPECT_THAT(as(kBen, call), HasSubstr("sudo adduser 61002 users"));
  }
  EXPECT_THAT(as(kBen, [&] { client.reprint({}); }), HasSubstr("no job"));
  EXPECT_EQ(client.job(annas).state, JobState::held);
  EXPECT_THAT(daemon.log(), testing::Not(testing::ContainsRegex("Mia|Secret")));
}

TEST_F(SharedSpool, KeepsChildrenToTheirOwners) {
  EXPECT_EQ(as(kAnna, [&] { client.add_child({"Mia", {{"age", {"5"}}}}); }), "");
  EXPECT_THAT(as(kBen,
                 [&] {
                   EXPECT_THAT(client.children(), IsEmpty());
                   EXPECT_EQ(client.job_content(client.print({.settings = {{"for", {"Mia"}}}}).id)
                                 .mazes.at(0)
                                 .level,
                             0);
                   client.change_level("Mia", api::LevelChange::harder);
                 }),
              HasSubstr("no saved child"));
  EXPECT_EQ(as(kBen, [&] { EXPECT_EQ(client.add_child({"Mia", {{"age", {"9"}}}}).level, 7); }), "");
  EXPECT_EQ(as(kAnna, [&] { EXPECT_EQ(client.children().at(0).level, 3); }), "");
  EXPECT_THAT(daemon.log(), testing::Not(HasSubstr("Mia")));
}

TEST_F(SharedSpool, LeavesPrintersToTheGroup) {
  const std::string folder = "file:" + (daemon.scratch / "out").string();
  for (const auto& call : std::vector<std::function<void()>>{
           [&] { client.add_printer({"p", "a4", folder}); },
           [&] { client.set_printer({"p", "letter"}); },
           [&] { client.change_printer("p", PrinterAction::pause); },
           [&] { client.change_printer("p", PrinterAction::loaded); },
           [&] { client.remove_printer("p"); },
           [&] { client.change_job(annas, JobAction::cancel); }}) {
    EXPECT_THAT(as(kBen, call), HasSubstr("only root and the group users"));
    EXPECT_EQ(as(kManager, call), "");
  }
}

TEST_F(SharedSpool, KeepsItsFilesPrivateAsAUsersOwnDaemonKeepsItsSocket) {
  const RunningDaemon own;
  EXPECT_THAT(as(kBen,
                 [&] {
                   EXPECT_EQ(read_file(daemon.state / "spool.db"), "");
                   std::ignore = own.client.about();
                 }),
              HasSubstr("Permission denied"));
}

} // namespace
} // namespace mazespool::test
