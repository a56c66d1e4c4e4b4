#include "base/cairo/canvas.hpp"
#include "renderers/spec/limits.hpp"
#include "tests/e2e/shell.hpp"

#include <sys/resource.h>

namespace mazespool::test {
namespace {

using testing::HasSubstr;

/// Each limit from both sides, with the address space of every program capped.
class Limits : public WithADaemon {
protected:
  static constexpr rlim_t kCap = rlim_t{768} << 20;

  Limits() {
    // A sanitizer reserves terabytes of addresses.
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
    const rlimit limit{kCap, kCap};
    EXPECT_EQ(::prlimit(daemon.id(), RLIMIT_AS, &limit, nullptr), 0);
    cap = "ulimit -v " + std::to_string(kCap >> 10) + "; ";
#endif
  }

  std::string within(const std::string& script) const { return out(cap + script); }
  void expect_past(const std::string& script, const std::string& limit) const {
    const Ran ran = run(cap + script);
    EXPECT_THAT(ran.status, testing::AnyOf(1, 2)) << script;
    EXPECT_THAT(ran.err, testing::AllOf(HasSubstr("limit"), HasSubstr(limit))) << script;
  }

  void write_black_png(int width, int height) const {
    const Surface picture(cairo_image_surface_create(CAIRO_FORMAT_A1, width, height));
    cairo_surface_write_to_png(picture.get(), (home / "mask.png").c_str());
  }

  std::string cap;
};

TEST_F(Limits, CellsASide) {
  EXPECT_EQ(within("mazespool export --size 4096x4096 --format pbm -o maze; head -n 2 maze"),
            "P4\n8193 8193\n");
  expect_past("mazespool export --size 4097x1", "4096");
}

TEST_F(Limits, SheetsAJob) {
  EXPECT_THAT(within("mazespool print --hold --yes --size 6x6 --bare --count 500 -n 2"),
              HasSubstr("1000 sheets"));
  expect_past("mazespool print --yes --count 1001", "1000");
  expect_past("mazespool print --yes --count 143 -n 7", "1000");
}

TEST_F(Limits, CharactersOfATitleOrName) {
  for (const std::string option : {"--title", "--for"}) {
    const std::string print =
        "mazespool print --hold " + option + " \"$(printf 'ëë ëë%.0s' {1..40})";
    within(print + "\"");
    expect_past(print + "x\"", "200");
  }
}

TEST_F(Limits, BytesOfAnInputFile) {
  within("head -c 16M /dev/zero >file; mazespool print --hold --raw file");
  expect_past("echo >>file; mazespool print --raw file", "16 MiB");
  expect_past("mazespool export --from /dev/zero", "16 MiB");
}

TEST_F(Limits, PixelsOfAPictureRead) {
  write_black_png(8000, 8000);
  within("mazespool export --size 9x9 --mask-image mask.png");
  write_black_png(8000, 8001);
  expect_past("mazespool export --size 9x9 --mask-image mask.png", "64 megapixels");
}

TEST_F(Limits, PixelsOfAPictureDrawn) {
  const std::string preview =
      "mazespool preview --model fp-100 --size 6x6 --bare -o sheets.png --count ";
  within(preview + "42");
  expect_past(preview + "48", "64 megapixels");
}

TEST_F(Limits, ATinyStreamThatAsksForKilometresOfPaper) {
  out(R"(printf '\e3\xff' >roll; printf '\ed\xff%.0s' {1..1000} >>roll
         printf '\x1c%%S9\r' >plot; printf 'F999\r%.0s' {1..100} >>plot)");
  expect_past("mazespool preview --raw roll --model tm-t88v -o roll.pdf", "64 megapixels");
  expect_past("mazespool preview --raw plot --model fa-10", "64 megapixels");
  expect_past("mazespool print --raw roll", "64 megapixels");
}

TEST_F(Limits, ALongStreamOfCommandsThatCostMuchAndFeedNothing) {
  const auto filled_with = [&](std::string stream, std::string_view command) {
    while (stream.size() + command.size() < spec::kLargestInput) {
      stream += command;
    }
    write_file(home / "file", stream);
    return std::string("mazespool preview --raw file --json --model ");
  };
  using namespace std::string_view_literals;
  EXPECT_THAT(within(filled_with("\035w\xFF mid-line", "\035k\0\0"sv) + "tm-t88v"),
              HasSubstr("middle of a line"));
  EXPECT_THAT(within(filled_with("", "\033*\0\0\0"sv) + "tm-t88v"), HasSubstr("out of range"));
  expect_past(filled_with("\x1c%", "I.2,0\rM\r") + "fa-10", "64 megapixels");
}

TEST_F(Limits, WaitingJobsAndHistory) {
  const api::JobOrder order{.hold = true};
  for (int i = 1; i < 10'000; ++i) {
    daemon.client.print_raw(order, "\n", "");
  }
  within("mazespool print --hold");
  expect_past("mazespool print", "10000");
  EXPECT_EQ(within("mazespool cancel --all"), "Cancelled 10000 jobs.\n");
  EXPECT_EQ(within("mazespool jobs --all | tail -n +2 | wc -l"), "1000\n");
}

} // namespace
} // namespace mazespool::test
