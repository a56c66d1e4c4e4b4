// tests/released/README.md says what the spool holds.

#include "maze/code.hpp"
#include "renderers/spec/plan_file.hpp"
#include "tests/daemon/spooling.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

namespace mazespool::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;

class FirstFormat : public testing::Test {
protected:
  FirstFormat() {
    daemon.end(SIGTERM);
    fs::remove_all(daemon.state);
    fs::create_directory(daemon.state);
    fs::copy_file(MAZESPOOL_RELEASED "/spool-1.db", daemon.state / "spool.db");
    SQLite::Database spool(daemon.state / "spool.db", SQLite::OPEN_READWRITE);
    spool.exec("UPDATE printers SET device = 'file:" + (daemon.scratch / "out").string() + "'");
    SQLite::Statement sheets(spool, "SELECT job, bytes FROM sheets ORDER BY job, number");
    while (sheets.executeStep()) {
      stored[sheets.getColumn(0).getInt64()] += sheets.getColumn(1).getString();
    }
    SQLite::Statement mazes(spool, "SELECT job, value ->> 'recipe' FROM sources, "
                                   "json_each(sources.json, '$.mazes') ORDER BY job, key");
    while (mazes.executeStep()) {
      codes[mazes.getColumn(0).getInt64()].push_back(mazes.getColumn(1).getString());
    }
  }

  [[nodiscard]] std::string printed(api::JobId id) const {
    return read_file(client.follow(id).output);
  }

  RunningDaemon daemon;
  const api::Client& client = daemon.client;
  std::map<api::JobId, std::string> stored;
  std::map<api::JobId, std::vector<std::string>> codes;
};

TEST_F(FirstFormat, WaitingJobsPrintTheirVeryBytes) {
  daemon.start();
  EXPECT_EQ(client.jobs(true).size(), 15);
  EXPECT_EQ(client.job(13).state, JobState::cancelled);
  for (const api::JobId id : {11, 12, 14, 16}) {
    client.change_job(id, JobAction::release);
    EXPECT_TRUE(printed(id) == (id == 11 ? stored[id] + stored[id] : stored[id])) << id;
  }
  EXPECT_EQ(client.job(15).state, JobState::interrupted);
  client.change_printer("roll", PrinterAction::resume);
  EXPECT_EQ(client.printer("roll").state, PrinterState::load_paper);
  client.change_printer("roll", PrinterAction::loaded);
  EXPECT_TRUE(printed(15) == stored[15]);
  EXPECT_EQ(client.printer("plotter").overrides, (Settings{{"speed", {"40"}}}));
  EXPECT_EQ(client.print({.hold = true}).id, 17);
}

TEST_F(FirstFormat, OldJobsAreReprintedPreviewedAndAnswered) {
  daemon.start();
  ASSERT_EQ(codes.size(), 13);
  for (const auto& [id, its_codes] : codes) {
    EXPECT_EQ(recipes_in(client.job_content(id)), its_codes);
    EXPECT_TRUE(client.job_pdf(id).starts_with("%PDF"));
    for (const char* printer : {"", "office"}) {
      const api::JobId again = client.reprint(id, {.printer = printer, .hold = true}).id;
      EXPECT_EQ(recipes_in(client.job_content(again)), its_codes);
    }
    EXPECT_EQ(client.preview({.printer = "office", .answer_to = its_codes}).sheets,
              its_codes.size());
  }
  for (const api::JobId without_maze : {5, 6}) {
    EXPECT_TRUE(printed(client.reprint(without_maze).id) == stored[without_maze]);
  }
}

TEST_F(FirstFormat, PlansKeepWhatWasOnTheSheets) {
  daemon.start();
  const auto plan_of = [&](api::JobId id) {
    return spec::decode_plan(client.job_content(id).plan);
  };
  EXPECT_EQ(plan_of(2).title, "Für Mia");
  EXPECT_EQ(plan_of(3).sheets.at(0).theme, "bee");
  EXPECT_EQ(plan_of(11).format.style, spec::Style::blocks);
  EXPECT_EQ(plan_of(8).sheets.at(1).previous, maze::parse_code(codes[7].at(1)));
  const spec::JobPlan two_emmas = plan_of(4);
  EXPECT_EQ(format_date(two_emmas.date), "2027-01-02");
  EXPECT_EQ(two_emmas.sheets.at(3).child, 1);
  EXPECT_EQ(two_emmas.sheets.at(3).number, 2);
  EXPECT_EQ(two_emmas.sheets.at(3).level, 4);
  EXPECT_EQ(client.reprint(4, {.copies = 2}).sheets, 6);
}

TEST_F(FirstFormat, SchedulesGoOnFromTheirChildrensRecords) {
  daemon.start();
  const std::vector<api::Schedule> schedules = client.schedules();
  ASSERT_EQ(schedules.size(), 2);
  EXPECT_THAT(schedules[0].children, ElementsAre("Mia:5", "Leo:9"));
  EXPECT_EQ(schedules[0].level_up_days, 14);
  EXPECT_LT(schedules[1].settings.at("mask-image").at(0).size(), 4000);

  const api::JobContent night = client.job_content(client.run_schedule("bedtime").id);
  EXPECT_EQ(night.previous.at("Mia"), codes[8].at(0));
  EXPECT_GE(night.mazes.at(1).level, 7);
  const api::JobContent masked = client.job_content(client.run_schedule("photo").id);
  EXPECT_TRUE(maze::parse_code(masked.mazes.at(0).recipe).stencil);
}

TEST_F(FirstFormat, ChildrenKeepTheirLevelsAndLastMazesAlsoOnceTheyAreSaved) {
  SQLite::Database(daemon.state / "spool.db", SQLite::OPEN_READWRITE)
      .exec("UPDATE children SET levels_gained = 2 WHERE name = 'Mia'");
  daemon.start();
  const api::Schedule bedtime = client.schedule("bedtime");
  EXPECT_EQ(bedtime.levels.at(0).level, 3 + 2);
  EXPECT_EQ(bedtime.levels.at(1).level, 7);
  EXPECT_FALSE(bedtime.settings.contains("surprise"));
  client.add_child({"Leo", {{"age", {"9"}}}});
  client.remove_schedule("bedtime");
  client.add_schedule({"new", "", {{"at", {"7pm"}}}, {{"for", {"Leo"}}}});
  EXPECT_EQ(client.next_sheets("new").previous.at("Leo"), codes[8].at(1));
}

TEST_F(FirstFormat, OneUnreadableJobDoesNotKeepTheSpoolShut) {
  SQLite::Database(daemon.state / "spool.db", SQLite::OPEN_READWRITE)
      .exec("UPDATE sources SET json = '{' WHERE job = 14");
  daemon.start();
  EXPECT_THAT(refusal_of([&] { client.reprint(14); }), HasSubstr("damaged"));
  client.change_job(14, JobAction::release);
  EXPECT_TRUE(printed(14) == stored[14]);
  EXPECT_EQ(recipes_in(client.job_content(1)), codes[1]);
}

} // namespace
} // namespace mazespool::test
