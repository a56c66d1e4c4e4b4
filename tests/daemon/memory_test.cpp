#include "base/cairo/png.hpp"
#include "renderers/spec/limits.hpp"
#include "tests/daemon/spooling.hpp"
#include "tests/support/simulated_ipp_printer.hpp"

#include <sys/resource.h>

#include <future>

namespace mazespool::test {
namespace {

using spec::PageFormat;

constexpr int kAtOnce = 8;

/// The largest requests of each sort that the limits allow.
class Memory : public testing::Test {
protected:
  Memory() {
    for (const char* model : {"generic-80", "fa-10", "a4"}) {
      daemon.add_printer(model, model, "file:" + (daemon.scratch / "out").string());
    }
    client.set_printer({.name = "generic-80", .overrides = {{"no-double-size", {"true"}}}});
  }

  [[nodiscard]] std::int64_t bytes_of(const std::string& field) const {
    const std::string status = read_file("/proc/" + std::to_string(daemon.id()) + "/status");
    return std::stoll(status.substr(status.find(field + ':') + field.size() + 1)) << 10;
  }

  /// Makes the calls side by side, each several times, and returns how many were not refused.
  int expect_within_bound(const std::vector<std::function<void()>>& calls) const {
    std::vector<std::future<std::string>> refusals(kAtOnce);
    for (std::size_t i = 0; i < refusals.size(); ++i) {
      refusals[i] = std::async(std::launch::async, refusal_of, calls[i % calls.size()]);
    }
    int done = 0;
    for (std::future<std::string>& each : refusals) {
      if (const std::string refusal = each.get(); refusal.empty()) {
        ++done;
      } else {
        EXPECT_THAT(refusal, HasSubstr("limit"));
      }
    }
    EXPECT_LT(bytes_of("VmHWM"), 128'000'000);
    return done;
  }

  [[nodiscard]] std::function<void()> printing(const std::string& printer,
                                               const Settings& settings) const {
    return [=, this] { client.print({printer, settings, 1, true, true}); };
  }

  [[nodiscard]] std::function<void()>
  previewing(const std::string& printer, const Settings& settings, PageFormat format) const {
    return [=, this] { std::ignore = client.preview({printer, settings, {}, format}); };
  }

  RunningDaemon daemon;
  const api::Client& client = daemon.client;
  const Settings long_receipt{{"size", {"34x4096"}}, {"solution", {"true"}}};
  const Settings long_plot{{"size", {"46x3200"}}, {"cell", {"2"}}, {"style", {"outline"}}};
};

TEST_F(Memory, LongSheets) {
  EXPECT_EQ(
      expect_within_bound({previewing("generic-80", long_receipt, PageFormat::png),
                           previewing("generic-80", long_receipt, PageFormat::svg),
                           previewing("generic-80", long_receipt, PageFormat::pdf),
                           printing("generic-80", long_receipt),
                           previewing("fa-10", long_plot, PageFormat::png),
                           previewing("fa-10", long_plot, PageFormat::svg),
                           printing("fa-10", long_plot), previewing("a4", {}, PageFormat::png)}),
      kAtOnce);
}

TEST_F(Memory, LongJobsAndWhatIsMadeOfThem) {
  const Settings thousand{{"count", {"1000"}}};
  EXPECT_EQ(expect_within_bound({printing("generic-80", thousand), printing("a4", thousand),
                                 previewing("generic-80", thousand, PageFormat::png)}),
            kAtOnce);
  const std::vector<api::Job> jobs = client.jobs();
  const api::JobId id = std::ranges::find(jobs, "generic-80", &api::Job::printer)->id;
  EXPECT_EQ(expect_within_bound({[&] { EXPECT_EQ(client.job_content(id).sheets.size(), 1000); },
                                 [&] { EXPECT_TRUE(client.job_pdf(id).ends_with("%%EOF\n")); }}),
            kAtOnce);
  client.change_job(id, JobAction::release);
  EXPECT_EQ(client.follow(id).state, JobState::done);
  EXPECT_EQ(
      expect_within_bound({printing("generic-80", {{"size", {"34x4096"}}, {"count", {"100"}}})}),
      0);
}

TEST_F(Memory, TheDensestPagesAsRasters) {
  SimulatedIppPrinter printer({.attributes = {{"document-format-supported", "image/urf"},
                                              {"urf-supported", "SRGB24,RS600"}}});
  std::vector<std::function<void()>> calls;
  for (const std::string name : {"one", "two", "three"}) {
    daemon.add_printer(name, "a3", printer.uri());
    calls.emplace_back([=, this] {
      const Settings densest{{"size", {"130x180"}}, {"shape", {"hex"}}, {"solution", {"true"}}};
      EXPECT_TRUE(
          client.follow(client.print({name, name == "one" ? densest : Settings()}).id).confirmed);
    });
  }
  calls.push_back(previewing("generic-80", long_receipt, PageFormat::png));
  EXPECT_EQ(expect_within_bound(calls), kAtOnce);
}

TEST_F(Memory, LargeFiles) {
  const auto draw_disc = [](cairo_t* canvas) {
    cairo_set_source_rgb(canvas, 1, 1, 1);
    cairo_paint(canvas);
    cairo_set_source_rgb(canvas, 0, 0, 0);
    cairo_arc(canvas, 4000, 4000, 3900, 0, 7);
    cairo_fill(canvas);
  };
  std::string picture = gather(
      [&](const ByteSink& write) { write_png(8000, 8000, PngColours::all, draw_disc, write); });
  picture.resize(spec::kLargestInput * 2 / 3);
  EXPECT_GE(expect_within_bound({printing("a4", {{"mask-image", {picture}}, {"count", {"50"}}})}),
            4);
  EXPECT_GE(expect_within_bound({[&] {
              client.print_raw({.hold = true}, std::string(spec::kLargestInput, '\0'), "");
            }}),
            4);
  const std::string text(spec::kLargestInput - 100, '#');
  EXPECT_EQ(expect_within_bound(
                {printing("a4", {{"title", {text}}}), printing("a4", {{"from", {text}}}),
                 printing("a4", {{"code", {text}}}), printing("a4", {{"for-file", {text}}})}),
            0);
}

TEST_F(Memory, ARequestThatRunsOutIsRefusedAndTheDaemonLives) {
  // Its threads and fonts are set up first: those are not what fails here.
  previewing("generic-80", {}, PageFormat::png)();
  rlimit limit{RLIM_INFINITY, RLIM_INFINITY};
  int refused = 0;
  for (int megabytes = 1; megabytes <= 25; megabytes += 3) {
    limit.rlim_cur = bytes_of("VmData") + (megabytes << 20);
    ASSERT_EQ(::prlimit(daemon.id(), RLIMIT_DATA, &limit, nullptr), 0);
    if (!refusal_of(previewing("generic-80", long_receipt, PageFormat::png)).empty()) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 0);
  limit.rlim_cur = RLIM_INFINITY;
  ASSERT_EQ(::prlimit(daemon.id(), RLIMIT_DATA, &limit, nullptr), 0);
  EXPECT_EQ(client.follow(client.print({}).id).state, JobState::done);
}

} // namespace
} // namespace mazespool::test
