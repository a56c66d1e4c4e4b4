#include "tests/daemon/spooling.hpp"

#include <fmt/core.h>
#include <sched.h>
#include <sys/mount.h>

#include <fstream>

namespace mazespool::test {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t kMegabyte = 1 << 20;

/// Gives this process, and the daemons that it starts, mounts of their own.
bool may_mount() {
  const std::string user = fmt::format("{0} {0} 1", ::geteuid());
  const std::string group = fmt::format("{0} {0} 1", ::getegid());
  if (::unshare(CLONE_NEWNS) != 0) {
    if (::unshare(CLONE_NEWUSER | CLONE_NEWNS) != 0) {
      return false;
    }
    write_file("/proc/self/setgroups", "deny");
    write_file("/proc/self/uid_map", user);
    write_file("/proc/self/gid_map", group);
  }
  return ::mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) == 0;
}

/// A spool on a file system of 16 MB, with a paused printer that writes elsewhere.
class SmallDisk : public testing::Test {
protected:
  void SetUp() override {
    daemon.end(SIGTERM);
    if (!may_mount() ||
        ::mount("tmpfs", daemon.state.c_str(), "tmpfs", 0, "size=16m,mode=700") != 0) {
      GTEST_SKIP() << "this user cannot mount a file system";
    }
    daemon.start();
    daemon.add_printer("p", "generic-80", "file:" + (daemon.scratch / "out").string());
    client.set_printer({.name = "p", .overrides = {{"no-double-size", {"true"}}}});
    client.change_printer("p", PrinterAction::pause);
  }

  ~SmallDisk() override { ::umount2(daemon.state.c_str(), MNT_DETACH); }

  [[nodiscard]] std::uintmax_t free_space() const { return fs::space(daemon.state).available; }

  void fill_the_disk() const {
    std::ofstream filler(daemon.state / "filler", std::ios::app);
    const std::string block(4096, 'x');
    while (filler << block << std::flush) {
    }
    ASSERT_EQ(free_space(), 0);
  }

  /// Each takes about 70 KB.
  api::Job print_sheets(int count) const {
    return client.print({.settings = {{"count", {std::to_string(count)}}}, .yes = true});
  }

  RunningDaemon daemon;
  const api::Client& client = daemon.client;
};

TEST_F(SmallDisk, TheDaemonStartsOnAFullOneAndPrintsWhatItHadAccepted) {
  const api::JobId id = print_sheets(3).id;
  for (const int signal : {SIGTERM, SIGKILL, SIGTERM}) {
    daemon.end(signal);
    fill_the_disk();
    daemon.start();
    EXPECT_THAT(refusal_of([&] { print_sheets(30); }), HasSubstr("make room on the disk"));
  }
  client.change_printer("p", PrinterAction::resume);
  EXPECT_EQ(client.follow(id).state, JobState::done);
  fs::remove(daemon.state / "filler");
  EXPECT_EQ(client.follow(print_sheets(1).id).state, JobState::done);
}

TEST_F(SmallDisk, ARefusedJobGivesItsSpaceBack) {
  const std::uintmax_t before = free_space();
  EXPECT_THAT(refusal_of([&] { print_sheets(400); }), HasSubstr("make room on the disk"));
  EXPECT_GT(free_space(), before - 3 * kMegabyte / 2);
  EXPECT_EQ(print_sheets(100).sheets, 100);
}

TEST_F(SmallDisk, CancellingAllMakesRoom) {
  const std::uintmax_t before = free_space();
  print_sheets(100);
  int jobs = 1;
  while (refusal_of([&] { print_sheets(1); }).empty()) {
    ++jobs;
  }
  fill_the_disk();
  EXPECT_EQ(client.cancel_all().size(), jobs);
  EXPECT_GT(free_space(), before - 4 * kMegabyte);
  EXPECT_EQ(client.reprint(1, {.yes = true}).sheets, 100);
}

TEST_F(SmallDisk, TheHistoryNeverFillsIt) {
  client.change_printer("p", PrinterAction::resume);
  const std::string large_file(kMegabyte, '\0');
  for (int round = 0; round < 20; ++round) {
    ASSERT_EQ(client.follow(print_sheets(15).id).state, JobState::done);
    ASSERT_EQ(client.follow(client.print_raw({}, large_file, "").id).state, JobState::done);
  }
  EXPECT_EQ(client.jobs(true).size(), 40);
  EXPECT_EQ(client.job_content(40).sheets.at(0).bytes.size(), kMegabyte);
  EXPECT_THAT(refusal_of([&] { client.reprint(2); }), HasSubstr("no longer has"));
}

TEST(DeletedSpool, AcknowledgesNoJob) {
  const RunningDaemon daemon;
  fs::remove_all(daemon.state);
  EXPECT_THAT(refusal_of([&] { daemon.client.print({}); }), HasSubstr("has been deleted"));
  EXPECT_THAT(refusal_of([&] { daemon.client.add_schedule({"s", "", {{"at", {"19:00"}}}}); }),
              HasSubstr("has been deleted"));
  EXPECT_THAT(daemon.client.jobs(), testing::IsEmpty());
}

} // namespace
} // namespace mazespool::test
