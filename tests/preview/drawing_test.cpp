#include "base/cairo/png.hpp"
#include "base/refusal.hpp"
#include "preview/preview.hpp"
#include "preview/terminal.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cstring>

namespace mazespool::preview {
namespace {

using namespace std::string_literals;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

std::string draw(const std::vector<std::string>& streams, std::string_view model,
                 const PreviewOptions& options) {
  const std::vector<std::string_view> views(streams.begin(), streams.end());
  return draw_preview(views, spec::find_model(model), options);
}

class Picture {
public:
  explicit Picture(const std::string& png) {
    const char* next = png.data();
    const auto read = [](void* from, unsigned char* to, unsigned count) {
      std::memcpy(to, *static_cast<const char**>(from), count);
      *static_cast<const char**>(from) += count;
      return CAIRO_STATUS_SUCCESS;
    };
    surface_.reset(cairo_image_surface_create_from_png_stream(read, static_cast<void*>(&next)));
  }

  [[nodiscard]] int width() const { return cairo_image_surface_get_width(surface_.get()); }
  [[nodiscard]] int height() const { return cairo_image_surface_get_height(surface_.get()); }
  [[nodiscard]] std::uint32_t at(int x, int y) const {
    std::uint32_t pixel = 0;
    std::memcpy(&pixel, cairo_image_surface_get_data(surface_.get()) + 4 * (y * width() + x), 4);
    return pixel & 0xFFFFFF;
  }

private:
  Surface surface_;
};

constexpr std::uint32_t kWhite = 0xFFFFFF;
const std::string kTwoDots = "\035v0\000\002\000\001\000\x80\x01"s;
const std::string kCut = "\035VB\000"s;

TEST(Preview, ShowsEachDotAsAPixelWithinTheRollsMargins) {
  const Picture picture(draw({kTwoDots}, "tm-t20ii", {spec::PageFormat::png}));
  EXPECT_EQ(picture.width(), 640);
  for (int x = 0; x < picture.width(); ++x) {
    EXPECT_EQ(picture.at(x, 32), x == 32 || x == 47 ? 0 : kWhite) << x;
  }
}

TEST(Preview, WritesAPictureThatDoesNotCompress) {
  const Surface noise(cairo_image_surface_create(CAIRO_FORMAT_RGB24, 50, 50));
  std::array<std::uint32_t, 2500> pixels{};
  std::ranges::generate(
      pixels, [pixel = 1U]() mutable { return (pixel *= 2654435761U) >> 8 | 0xFF000000; });
  std::memcpy(cairo_image_surface_get_data(noise.get()), pixels.data(), sizeof pixels);
  EXPECT_EQ(Picture(gather([&](const ByteSink& write) {
              write_png(
                  50, 50, PngColours::all,
                  [&](cairo_t* canvas) {
                    cairo_set_source_surface(canvas, noise.get(), 0, 0);
                    cairo_paint(canvas);
                  },
                  write);
            })).at(49, 49),
            pixels.back() & kWhite);
}

TEST(Preview, HasATrueSizePageForEachPieceOfPaper) {
  const std::string pdf = draw({kTwoDots + kCut + "A\n" + kCut + "\n", "B\n"}, "tm-t88v", {});
  EXPECT_THAT(pdf, HasSubstr("/Count 3"));
  // 80 mm, and then A4's 210 mm, in points.
  EXPECT_THAT(pdf, HasSubstr("/MediaBox [ 0 0 226.4 "));
  EXPECT_THAT(draw({"\x1c%I9,0\r"}, "fp-100", {}), HasSubstr("/MediaBox [ 0 0 595.27"));
  EXPECT_THAT(draw({"\x1c%I0,-82\r"}, "fa-10", {spec::PageFormat::svg}),
              HasSubstr(R"(width="114mm" height="100mm")"));
}

TEST(Preview, GivesBrowsersAReceiptsDotsWithoutAMask) {
  const std::string svg = draw({kTwoDots}, "tm-t88v", {spec::PageFormat::svg});
  EXPECT_THAT(svg, HasSubstr("<image"));
  EXPECT_THAT(svg, Not(HasSubstr("<mask")));
}

TEST(Preview, DrawsInThePensColourAndTravelOnlyWhenAsked) {
  const std::string stream = "\x1c%M0,-20\rJ3\rI20,0\r";
  const Picture plain(draw({stream}, "fa-10", {spec::PageFormat::png}));
  const Picture with_travel(draw({stream}, "fa-10", {spec::PageFormat::png, true}));
  EXPECT_GT(plain.at(95, 145) >> 16, 4 * (plain.at(95, 145) & 0xFF));
  EXPECT_EQ(plain.at(45, 95), kWhite);
  EXPECT_NE(with_travel.at(45, 95), kWhite);
}

TEST(Preview, LaysSeveralSheetsSideBySide) {
  const std::string sheet = "A\033d\050";
  const Picture one(draw({sheet}, "tm-t88v", {spec::PageFormat::png}));
  const Picture two(draw({sheet, sheet}, "tm-t88v", {spec::PageFormat::png}));
  EXPECT_GT(two.width(), 2 * one.width());
  EXPECT_LT(two.height(), 2 * one.height());
}

TEST(Preview, RefusesAPictureOverTheLimitThatAPdfCanHold) {
  const std::vector<std::string> sheets(50, "\x1c%I9,0\r");
  EXPECT_THAT([&] { draw(sheets, "fp-100", {spec::PageFormat::png}); },
              testing::ThrowsMessage<Refusal>(HasSubstr("64 megapixels")));
  EXPECT_THAT(draw(sheets, "fp-100", {}), HasSubstr("/Count 50"));
}

TEST(Preview, RefusesAStreamOfEndlessCuts) {
  std::string stream;
  for (int i = 0; i < 1001; ++i) {
    stream += kTwoDots + kCut;
  }
  EXPECT_THAT([&] { draw({stream}, "tm-t88v", {}); },
              testing::ThrowsMessage<Refusal>(HasSubstr("1000 sheets")));
  EXPECT_THROW(paper_as_text(stream, spec::find_model("tm-t88v"), {}), Refusal);
}

TEST(Preview, ShowsPaperThatIsLongerThanCairosPictures) {
  EXPECT_THAT(draw({"A\0333\xFF\033d\xFF\033d\012B\n"}, "tm-t88v", {}), HasSubstr("/Count 2"));
}

TEST(TerminalPreview, ShowsWordsAsWordsAndWallsAsBlocks) {
  const std::string text =
      paper_as_text("Hello there\n\xC4\xC4\xC4\xC4\n", spec::find_model("tm-t88v"), {});
  EXPECT_THAT(text, HasSubstr("Hello there\n"));
  EXPECT_THAT(text, ContainsRegex("(▀|▄|█){5}"));
  EXPECT_THAT(text, Not(HasSubstr("\x1b")));
}

TEST(TerminalPreview, FitsTheWindowAndColoursThePens) {
  const std::string text =
      paper_as_text("\x1c%J3\rI192,0\r", spec::find_model("fp-100"), {40, true});
  EXPECT_THAT(text, HasSubstr("\x1b[31m"));
  const std::size_t start = text.find('m') + 1;
  EXPECT_LE(text.find('\x1b', start) - start, 40);
}

} // namespace
} // namespace mazespool::preview
