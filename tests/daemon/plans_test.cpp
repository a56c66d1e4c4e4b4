#include "base/cairo/canvas.hpp"
#include "daemon/queue/job_changes.hpp"
#include "maze/random.hpp"
#include "tests/daemon/spooling.hpp"

namespace mazespool::test {
namespace {

namespace fs = std::filesystem;

class Plans : public testing::Test {
protected:
  Plans() {
    for (const char* model : {"tm-t88v", "a4", "fa-10"}) {
      daemon.add_printer(model, model, "file:" + (daemon.scratch / "out").string());
    }
  }

  RunningDaemon daemon;
  const api::Client& client = daemon.client;
  const Settings two_children{{"for", {"Mia:5", "Leo:9"}}};
};

TEST_F(Plans, AnyJobReprintsOnAnyPrinterThatItsMazesFit) {
  client.add_schedule({"s", "", {{"at", {"19:00"}}}, two_children});
  client.follow(client.run_schedule("s").id);
  for (const api::Job& job : {client.print({.settings = two_children}), client.run_schedule("s")}) {
    const api::JobContent first = client.job_content(job.id);
    for (const char* printer : {"a4", "fa-10"}) {
      const api::JobContent again = client.job_content(client.reprint(job.id, {printer}).id);
      EXPECT_EQ(recipes_in(again), recipes_in(first));
      EXPECT_EQ(again.mazes.at(1).name, "Leo");
      EXPECT_EQ(again.previous, first.previous);
    }
    EXPECT_EQ(recipes_in(client.job_content(client.print({"a4", first.settings}).id)),
              recipes_in(first));
  }
  const api::JobId wide = client.print({"a4", {{"size", {"80x9"}}}}).id;
  EXPECT_THAT(refusal_of([&] { client.reprint(wide, {"fa-10"}); }), HasSubstr("does not fit"));
}

TEST_F(Plans, TheQuestionAndTheLimitCountAnswersAlike) {
  const auto with_answers = [](int count) {
    return Settings{{"count", {std::to_string(count)}}, {"answers", {"true"}}, {"size", {"5x5"}}};
  };
  EXPECT_EQ(client.print({.settings = with_answers(25), .hold = true}).sheets, 50);
  EXPECT_THAT(refusal_of([&] { client.print({.settings = with_answers(26)}); }),
              HasSubstr("this is 52 sheets"));
  // On pages the answers go four to one.
  EXPECT_EQ(client.print({"a4", with_answers(4), 200, true}).sheets, 1000);
  EXPECT_THAT(refusal_of([&] { client.print({"a4", with_answers(4), 201}); }),
              HasSubstr("1005 sheets"));
}

TEST_F(Plans, ASheetOfSeveralMetresIsAskedAboutFirst) {
  const Settings metres{{"size", {"10x400"}}};
  EXPECT_THAT(refusal_of([&] { client.print({.settings = metres}); }),
              HasSubstr("a sheet of 2.7 m"));
  EXPECT_THROW(client.add_schedule({"s", "", {{"at", {"19:00"}}}, metres}), api::NeedsConfirmation);
  const api::JobId id = client.print({.settings = metres, .yes = true}).id;
  EXPECT_THROW(client.reprint(id), api::NeedsConfirmation);
}

TEST_F(Plans, AnEndedJobGivesTheSameBytesFromItsPlanAsItHadStored) {
  for (const char* printer : {"tm-t88v", "a4", "fa-10"}) {
    const api::JobId id =
        client.print({printer, {{"mask-text", {"O"}}, {"count", {"3"}}}, 2, true}).id;
    const api::JobContent held = client.job_content(id);
    client.change_job(id, JobAction::cancel);
    EXPECT_TRUE(client.job_content(id).sheets == held.sheets) << printer;
  }
  const api::JobContent second = client.job_content(1, {2, 1});
  EXPECT_EQ(second.sheet_count, 3);
  EXPECT_TRUE(second.sheets == std::vector{client.job_content(1).sheets.at(1)});
}

/// A dark disc with a camera's noise, which does not compress.
std::string photo() {
  constexpr int kSide = 800;
  const Surface picture(cairo_image_surface_create(CAIRO_FORMAT_RGB24, kSide, kSide));
  unsigned char* byte = cairo_image_surface_get_data(picture.get());
  maze::Random random(1);
  for (int y = -kSide / 2; y < kSide / 2; ++y) {
    for (int x = -kSide / 2; x < kSide / 2; ++x) {
      const int shade = x * x + y * y < 350 * 350 ? 0 : 200;
      byte = std::generate_n(byte, 4, [&] { return shade + random.below(50); });
    }
  }
  cairo_surface_mark_dirty(picture.get());
  std::string file;
  cairo_surface_write_to_png_stream(picture.get(), append_to_string, &file);
  return file;
}

TEST_F(Plans, APhotoIsNotKeptWithASchedulesJobs) {
  const Settings masked{{"mask-image", {photo()}}, {"size", {"14x14"}}, {"seed", {"1"}}};
  const std::size_t photo_size = masked.at("mask-image")[0].size();
  ASSERT_GT(photo_size, 1'000'000);
  const api::Schedule schedule = client.add_schedule({"s", "", {{"at", {"19:00"}}}, masked});
  EXPECT_LT(schedule.settings.at("mask-image")[0].size(), 10'000);
  EXPECT_EQ(client.next_sheets("s").mazes[0].recipe,
            client.preview({.settings = masked}).mazes[0].recipe);
  for (int night = 0; night < 5; ++night) {
    client.run_schedule("s");
  }
  client.print({.settings = masked});
  daemon.end(SIGTERM);
  EXPECT_LT(fs::file_size(daemon.state / "spool.db"), photo_size / 3);
}

TEST(History, AFileOutlivesATransactionThatRollsBack) {
  const Scratch scratch;
  const WallClock clock;
  daemon::Spool spool(scratch.path(), clock);
  fs::create_directory(spool.previews());
  const fs::path file = spool.previews() / "job-1.pdf";
  write_file(file, "%PDF");
  daemon::Locked locked = spool.lock();
  save(locked.db(),
       daemon::JobRow{.id = 1, .state = JobState::done, .output = file, .history_position = 1});
  save(locked.db(), daemon::JobRow{.id = 2, .state = JobState::done, .history_position = 1000});
  const auto push_it_out = [&] {
    commit_job_change(locked, {.id = 3}, daemon::event::Cancelled{});
  };
  EXPECT_THROW(locked.db().transaction([&] {
    push_it_out();
    throw Refusal("no");
  }),
               Refusal);
  EXPECT_TRUE(fs::exists(file));
  push_it_out();
  EXPECT_FALSE(fs::exists(file));
}

} // namespace
} // namespace mazespool::test
