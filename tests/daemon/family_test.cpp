#include "daemon/children/children.hpp"
#include "daemon/queue/reprint.hpp"
#include "daemon/store/sheet_table.hpp"
#include "maze/code.hpp"
#include "maze/puzzle.hpp"
#include "preview/receipt.hpp"
#include "renderers/choice/surprise.hpp"
#include "tests/daemon/schedules.hpp"

#include <set>

namespace mazespool::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::Not;

/// A sheet as it came out of the printer, and the maze that its code gives.
struct Receipt {
  Date day;
  std::string text;
  maze::Recipe recipe;
  spec::MazeRecord record;
};

class Household : public Schedules {
protected:
  Household() {
    boot(at(2027y / 3 / 1, 12h));
    add_printer(*spool, caller, {"kitchen", "tm-t88v", "file:" + (scratch / "out").string()});
  }

  api::Schedule edit(api::ScheduleOrder order) {
    order.name = "s";
    return edit_schedule(*spool, caller, order);
  }

  api::JobContent content_of(api::JobId id) {
    Content content = job_content(*spool, caller, id);
    content.sheets(
        [&](std::string_view bytes) { content.job.sheets.push_back({std::string(bytes)}); });
    return content.job;
  }

  /// Reads the bytes of the jobs that wait, which then count as printed.
  void collect_paper() {
    for (const JobRow& job :
         spool->with_lock([](Locked& locked) { return list_jobs(locked.db(), false, 9); })) {
      const api::JobContent content = content_of(job.id);
      for (std::size_t nth = 0; nth < content.mazes.size(); ++nth) {
        std::string text =
            preview::read_receipt(content.sheets.at(nth).bytes, spec::find_model("tm-t88v")).text();
        std::erase_if(text, [](char c) { return c == ' ' || c == '\n'; });
        const spec::MazeRecord& record = content.mazes[nth];
        EXPECT_THAT(text, HasSubstr(record.code));
        paper[record.name].push_back(
            {Date(paris.day(job.created)), text, maze::parse_code(record.recipe), record});
      }
    }
    print_all();
  }

  void live_until(Date last) {
    next = do_due_work(*spool);
    while (next < at(last, 24h)) {
      run_until(next);
      collect_paper();
    }
    clock.time = at(last, 24h);
  }

  std::map<std::string, std::vector<Receipt>> paper;
};

void expect_variety(const std::vector<Receipt>& receipts) {
  std::set<std::uint64_t> mazes;
  std::map<std::string, std::size_t> last_had;
  for (std::size_t nth = 0; nth < receipts.size(); ++nth) {
    const Receipt& receipt = receipts[nth];
    EXPECT_TRUE(mazes.insert(fingerprint(build(receipt.recipe))).second);
    EXPECT_TRUE(nth == 0 ||
                renderers::form_of(receipt.recipe) != renderers::form_of(receipts[nth - 1].recipe));
    EXPECT_TRUE(!last_had.contains(receipt.record.theme) ||
                nth - last_had[receipt.record.theme] >= 20);
    last_had[receipt.record.theme] = nth;
  }
}

TEST_F(Household, APausedChildIsLeftOutUntilThatDay) {
  add_child(*spool, caller, {"Mia", {{"age", {"5"}}, {"pause-until", {"2027-03-05"}}}});
  add_child(*spool, caller, {"Leo", {{"age", {"8"}}}});
  add("19:00", {}, {{"for", {"Mia,Leo"}}});
  live_until(2027y / 3 / 1);
  set_child(*spool, caller, {"Leo", {{"pause-until", {"2027-03-20"}}}});
  live_until(2027y / 3 / 3);
  EXPECT_EQ(schedule().last.value().outcome, "skipped");
  EXPECT_THAT(refusal_of([&] { run_schedule_now(*spool, caller, "s"); }), HasSubstr("are paused"));
  live_until(2027y / 3 / 5);
  EXPECT_EQ(set_child(*spool, caller, {"Leo", {{"pause-until", {"never"}}}}).paused_until, "");
  live_until(2027y / 3 / 6);
  const auto days_of = [&](const char* name) {
    std::vector<unsigned> days;
    for (const Receipt& receipt : paper[name]) {
      days.push_back(static_cast<unsigned>(receipt.day.day()));
    }
    return days;
  };
  EXPECT_THAT(days_of("Mia"), ElementsAre(5, 6));
  EXPECT_THAT(days_of("Leo"), ElementsAre(1, 6));
}

TEST_F(Household, SixtyNightsWithABirthdayAHolidayAHarderLevelAThirdChildAndARestart) {
  add_child(*spool, caller, {"Mia", {{"born", {"2022-03-14"}}, {"theme", {"unicorn"}}}});
  add_child(*spool, caller, {"Leo", {{"age", {"8"}}, {"language", {"de"}}}});
  add("19:00", {}, {{"for", {"mia,Leo"}}});
  live_until(2027y / 3 / 19);
  change_schedule(*spool, caller, "s", api::ScheduleAction::pause, {"2027-03-30"});
  live_until(2027y / 3 / 24);
  boot(clock.time + days(2));
  live_until(2027y / 4 / 5);
  EXPECT_EQ(change_level(*spool, caller, "Leo", api::LevelChange::harder).level, 7);
  live_until(2027y / 4 / 15);
  add_child(*spool, caller, {"Ida", {{"age", {"3"}}}});
  EXPECT_THAT(edit({.add_children = {"Ida"}}).changes, ElementsAre(HasSubstr("mia, Leo, Ida")));
  live_until(2027y / 4 / 20);
  boot(clock.time + 1h);
  live_until(2027y / 5 / 10);

  ASSERT_EQ(paper["Mia"].size(), 19 + 42);
  ASSERT_EQ(paper["Leo"].size(), 19 + 42);
  ASSERT_EQ(paper["Ida"].size(), 25);
  EXPECT_EQ(paper["Mia"][19].day, 2027y / 3 / 30);
  for (const Receipt& receipt : paper["Mia"]) {
    EXPECT_EQ(receipt.record.level, receipt.day < 2027y / 3 / 14 ? 2 : 3);
    if (receipt.day == 2027y / 3 / 14) {
      EXPECT_THAT(receipt.text, AllOf(HasSubstr("Happybirthday,Mia!"),
                                      HasSubstr("Youare5yearsoldtoday!"), HasSubstr("cake")));
    } else {
      EXPECT_THAT(receipt.text, AllOf(HasSubstr("Hello,Mia!"), Not(HasSubstr("birthday"))));
    }
    EXPECT_EQ(receipt.text.find("Yourlastmaze") != std::string::npos, receipt.day != 2027y / 3 / 1);
  }
  for (const Receipt& receipt : paper["Leo"]) {
    EXPECT_EQ(receipt.record.level, receipt.day <= 2027y / 4 / 5 ? 6 : 7);
    EXPECT_THAT(receipt.text, HasSubstr("Hallo,Leo!"));
  }
  EXPECT_THAT(paper["Leo"].back().text, HasSubstr("Montag,10.Mai2027"));
  EXPECT_EQ(std::ranges::count(paper["Mia"], "unicorn",
                               [](const Receipt& each) { return each.record.theme; }),
            3);
  for (const auto& [name, receipts] : paper) {
    expect_variety(receipts);
  }
}

TEST_F(Household, AnAgeRisesByItselfAndKeepsWhatWasAddedToItsLevel) {
  add_child(*spool, caller, {"Leo", {{"age", {"8"}}}});
  change_level(*spool, caller, "leo", api::LevelChange::easier);
  boot(at(2028y / 3 / 2, 12h));
  const api::Child leo = show_children(*spool, caller).at(0);
  EXPECT_EQ(leo.age, 9);
  EXPECT_EQ(leo.level, 6);
  EXPECT_EQ(job_content(*spool, caller,
                        print(*spool, caller, {.settings = {{"for", {"Leo", "Leo:4"}}}}).id, {})
                .job.mazes.at(1)
                .level,
            2);
}

TEST_F(Household, OneRecordServesAllSchedulesAndOutlivesThem) {
  add("19:00", {}, {{"for", {"Mia:5"}}});
  live_until(2027y / 3 / 3);
  add_child(*spool, caller, {"Mia", {{"age", {"5"}}}});
  remove_schedule(*spool, caller, "s");
  add("07:00", {}, {{"for", {"Mia"}}, {"shape", {"hex"}}});
  EXPECT_EQ(next_sheets(*spool, caller, "s").job.previous.at("Mia"),
            paper["Mia"].back().record.recipe);
  EXPECT_EQ(count("SELECT count(*) FROM seen_mazes"), 3);
  EXPECT_THAT(refusal_of([&] { remove_child(*spool, caller, "Mia"); }),
              HasSubstr("schedule s prints for Mia"));
  remove_schedule(*spool, caller, "s");
  remove_child(*spool, caller, "Mia");
  EXPECT_EQ(count("SELECT count(*) FROM seen_mazes"), 0);
}

TEST_F(Household, OnlyAScheduleThatNamesNoMazeOptionIsASurpriseAndItKeepsItsLocale) {
  add_schedule(*spool, caller,
               {.name = "s",
                .timing = {{"at", {"7pm"}}},
                .settings = {{"age", {"6"}}},
                .locale = "fr_CA.UTF-8"});
  EXPECT_TRUE(schedule().settings.contains("surprise"));
  EXPECT_EQ(edit({.copies = 2, .locale = "de_DE"}).language, "fr-CA");
  EXPECT_FALSE(edit({.unset = {"surprise"}}).settings.contains("surprise"));
  EXPECT_FALSE(add_schedule(*spool, caller, {"t", "", {{"at", {"7pm"}}}, {{"shape", {"hex"}}}})
                   .settings.contains("surprise"));
}

TEST_F(Household, AnEditSaysWhatItChanged) {
  add("19:00", {}, {{"for-file", {"Mia,5\nLeo,9\n"}}, {"theme", {"bee"}}, {"answers", {"true"}}});
  EXPECT_THAT(edit({.settings = {{"level", {"3"}}}}).changes,
              ElementsAre("Nothing was changed.", HasSubstr("--level would change nothing")));
  EXPECT_THAT(edit({.timing = {{"at", {"7:30pm"}}}, .unset = {"theme", "--answers"}}).changes,
              ElementsAre("Took back --answers.", "Changed --at from 19:00 to 19:30.",
                          "Took back --theme."));
  EXPECT_THAT(edit({.settings = {{"for", {"Mia:6", "Leo:9"}}}}).children,
              ElementsAre("Mia:6", "Leo:9"));
  EXPECT_THAT(edit({.add_children = {"leo:10"}, .remove_children = {"Mia"}}).children,
              ElementsAre("leo:10"));
  EXPECT_THAT(refusal_of([&] { edit({.remove_children = {"Leo"}}); }), HasSubstr("with no child"));
  EXPECT_THAT(refusal_of([&] { edit({.unset = {"colour"}}); }), HasSubstr("no option"));
}

TEST_F(Household, ACooldownHoldsOverARestartAndNeverStopsTheNightlyRun) {
  add("12:05", {{"cooldown", {"10m"}}});
  run_schedule_now(*spool, caller, "s");
  boot(clock.time + 1min);
  EXPECT_THAT(refusal_of([&] { run_schedule_now(*spool, caller, "s"); }),
              HasSubstr("again in 9 min"));
  run_until(clock.time + 9min);
  run_schedule_now(*spool, caller, "s");
  EXPECT_EQ(job_times().size(), 3);
}

TEST_F(Household, OneTornSheetIsPrintedAgain) {
  const api::Job job =
      print(*spool, caller, {.settings = {{"for", {"Mia:5,Leo:9"}}, {"answers", {"true"}}}});
  const api::JobContent whole = content_of(job.id);
  print(*spool, caller, {.settings = {{"for", {"Ida:3"}}}});
  const api::JobContent leos = content_of(reprint(*spool, caller, {}, {.child = "leo"}).id);
  ASSERT_EQ(leos.sheets.size(), 2);
  EXPECT_TRUE(leos.sheets[0].bytes == whole.sheets.at(1).bytes);
  for (int sheet = 1; sheet <= 4; ++sheet) {
    const api::JobContent one = content_of(reprint(*spool, caller, job.id, {.sheet = sheet}).id);
    ASSERT_EQ(one.sheets.size(), 1);
    EXPECT_TRUE(one.sheets[0].bytes == whole.sheets.at(sheet - 1).bytes) << sheet;
  }
  EXPECT_THAT(refusal_of([&] { reprint(*spool, caller, job.id, {.sheet = 5}); }),
              HasSubstr("from 1 to 4"));
}

} // namespace
} // namespace mazespool::test
