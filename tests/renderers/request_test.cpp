#include "renderers/spec/children.hpp"
#include "tests/renderers/rendering.hpp"

#include <gmock/gmock.h>

namespace mazespool::renderers {
namespace {

using testing::HasSubstr;

std::string refusal_of_options(const std::string& words) {
  return refusal_of([&] { spec::parse_request(settings(words)); });
}

TEST(Request, TakesValuesAsPeopleTypeThem) {
  for (const std::string size : {"10x15", "10X15", "10×15", "10+x+15", "10*15"}) {
    EXPECT_EQ(spec::parse_request(settings("size=" + size)).maze.size, (maze::Size{10, 15}))
        << size;
  }
  const spec::JobRequest request =
      spec::parse_request(settings("cell=6,5 braid=30% shape=HEX age=40"));
  EXPECT_EQ(request.format.cell, Millimetres(6.5));
  EXPECT_EQ(request.maze.recipe.braid, 30);
  EXPECT_EQ(request.maze.recipe.shape, maze::Shape::hex);
  EXPECT_EQ(request.maze.level, 10);
}

TEST(Request, ABadValueIsNamedWithWhatIsWanted) {
  EXPECT_EQ(refusal_of_options("level=11"),
            "--level cannot be '11'\ngive a whole number from 1 to 10");
  EXPECT_THAT(refusal_of_options("shape=oval"), HasSubstr("square, hex, triangle, circle, any"));
  for (const std::string bad : {"size=0x5", "size=5x", "size=5x5x5", "size=-1", "cell=nan",
                                "seed=-1", "count=0", "per-page=3", "for=:5", "for=Mia:2",
                                "for=Mia:five", "colour=red", "level=1 level=2", "title=\xFF"}) {
    EXPECT_NE(refusal_of_options(bad), "accepted") << bad;
  }
}

TEST(Request, OptionsThatContradictEachOtherAreRefused) {
  for (const std::string both :
       {"size=5x5 level=2", "age=5 level=2", "mask=cat mask-text=A", "code=2EM2-48XMM seed=1"}) {
    EXPECT_THAT(refusal_of_options(both), HasSubstr("do not go together")) << both;
  }
}

TEST(Request, LimitsHoldOnBothSides) {
  EXPECT_EQ(refusal_of_options("size=4096x4096 count=1000 title=" + std::string(200, 'a')),
            "accepted");
  EXPECT_THAT(refusal_of_options("size=4097x1"), HasSubstr("4096"));
  EXPECT_THAT(refusal_of_options("count=501 for=A for=B"), HasSubstr("limit of 1000"));
  EXPECT_THAT(refusal_of_options("title=" + std::string(201, 'a')), HasSubstr("limit is 200"));
}

TEST(Request, AChangeReplacesWhatItRulesOut) {
  EXPECT_EQ(
      spec::merge_settings(settings("level=3 mask=cat title=A"), settings("size=5x5 mask-text=B")),
      settings("size=5x5 mask-text=B title=A"));
  EXPECT_EQ(spec::merge_overrides(settings("no-cutter dpi=180"), settings("cutter")),
            settings("cutter dpi=180"));
}

} // namespace
} // namespace mazespool::renderers
