#include "base/refusal.hpp"
#include "maze/classics/walk.hpp"
#include "maze/code.hpp"
#include "maze/quests.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace mazespool::maze {
namespace {

struct Golden {
  std::string_view code;
  std::uint64_t fingerprint;
};

/// These are on people's paper. A failure here is never mended by changing the table.
constexpr Golden kGolden[] = {
    {"2JFM-A5EM", 0x08226d51bd30b767},                   // maze, backtracker
    {"3HJF-NA5EY", 0xb1486f6a136674ef},                  // heart maze, backtracker
    {"3W2J-FPA5-E6", 0xaee7e9236f6ae84c},                // star maze, backtracker
    {"3X3J-FRA5-EJ", 0xc5a5389d5a638dfa},                // diamond maze, backtracker
    {"3Y4J-FTA5-EY", 0x1b16527a329c67ea},                // house maze, backtracker
    {"3N6J-FWA5-EF", 0xca019b1b96b9f03f},                // tree maze, backtracker
    {"3P7J-FXA5-EW", 0xe2bcd5b021f8a65c},                // cat maze, backtracker
    {"3FJF-YA5EM", 0x2c4b32af43013380},                  // maze, kruskal
    {"3T2J-F8C5-EA", 0x05fcb1eb7aadc150},                // maze, prim
    {"3W3J-FJC5-EN", 0x38492b8a154fd357},                // maze, wilson
    {"3X4J-FWC5-E3", 0x5caa5a60b1010bc1},                // maze, hunt-and-kill
    {"3Y5J-F6E5-EY", 0x82242c3eda9ad34f},                // maze, growing-tree
    {"3N7J-FFE5-EE", 0x0dc6070eb2b29e71},                // maze, eller
    {"3P8J-FHE5-ET", 0x728587a13f4f477a},                // maze, sidewinder
    {"3R9J-FJE5-E7", 0x4f38a0fce9a2d854},                // maze, binary-tree
    {"3TAJ-FKE5-EK", 0xd551ef5acab93b52},                // maze, division
    {"3CJF-ME5EF", 0x51517d28899a2a38},                  // hex maze, backtracker
    {"4CW2-JFPE-5ER", 0x2302e779ce0c9c44},               // hex star maze, backtracker
    {"4CFJ-FYE5-EF", 0x5913acacb50f9f0b},                // hex maze, kruskal
    {"4CT2-JF8F-5EY", 0x994fa52b339b3d69},               // hex maze, prim
    {"4CW3-JFJF-5E9", 0x8b7b973060c24ffd},               // hex maze, wilson
    {"4CX4-JFWF-5EM", 0xba34879dfaf5925e},               // hex maze, hunt-and-kill
    {"4CY5-JF6H-5EJ", 0x98eb802a9bcad13f},               // hex maze, growing-tree
    {"3P2J-FFH5-EJ", 0xaaba826b7a120a79},                // triangle maze, backtracker
    {"4P2W-2JFJ-H5EJ", 0x69a90bed3738fa43},              // triangle star maze, backtracker
    {"4P2F-JFRH-5EN", 0x7c7985f2ccb1432d},               // triangle maze, kruskal
    {"4P2T-2JF4-J5EP", 0x4082de08e784c0d9},              // triangle maze, prim
    {"4P2W-3JFC-J5E4", 0xf48ea39f5f09a53d},              // triangle maze, wilson
    {"4P2X-4JFN-J5EE", 0x9cadb91681415001},              // triangle maze, hunt-and-kill
    {"4P2Y-5JF2-K5EA", 0xd78f304fedc1489d},              // triangle maze, growing-tree
    {"3R3J-9K5EX", 0x2df79559e5133fa0},                  // circle maze, backtracker
    {"4R3W-2JCK-5EA", 0x2de8267cae76bc9f},               // circle star maze, backtracker
    {"4R3F-JKK5-E7", 0xdbcd5b00954eb95f},                // circle maze, kruskal
    {"4R3T-2JXK-5E2", 0x1673bd9d454aa572},               // circle maze, prim
    {"4R3W-3J7M-5E8", 0x568ce8539c581c74},               // circle maze, wilson
    {"4R3X-4JHM-5EY", 0xbfeb56ecbcc44da0},               // circle maze, hunt-and-kill
    {"4R3Y-5JTM-5EM", 0xd591f02ef2d8a819},               // circle maze, growing-tree
    {"3AW2-X8A55", 0x9f08d5fdc72d526c},                  // texture
    {"3RN6-HHA5K", 0x44f4e3a4d9582488},                  // braid
    {"3RR9-HHA59", 0xdbc76cf667ad7507},                  // weave
    {"4CJH-HA5N", 0xa71f30e5ce0b8d87},                   // longest ends
    {"3EA5Y", 0x268119039144e509},                       // arcade
    {"3R2C-MA5T", 0x9a767aacf19ba339},                   // dash
    {"3T37-7A5M", 0x08cc93409ea530ba},                   // walk
    {"2WT5-P273-7R4A-94PA-APJJ-3X", 0x0d75735552ce9163}, // the largest seed
};

/// The same for format 2.
constexpr Golden kGoldenOfFormat2[] = {
    {"FJ78-R7KN4", 0xf8d6374affa7fe10},                    // level 1
    {"FK89-84NNA", 0x90f3ac78f1d34028},                    // level 2
    {"FMAC-PXPNX", 0x8628a25aff13ae4b},                    // level 3
    {"FNFH-7RTNP", 0xb4f0c9dea5ee44b3},                    // level 4
    {"FPKM-NKXN2", 0x97b49e6ea95a27c6},                    // level 5
    {"FRP2-R26F-2PE", 0xf7a2b0bc2d83c59c},                 // level 6
    {"FTX2-Y2M9-4PE", 0xc69aef94240d5f84},                 // level 7
    {"FWR3-T356-6PN", 0x27f4db5cc35bcec4},                 // level 8
    {"FXN4-P4K2-8PA", 0x369b1215f29ac15b},                 // level 9
    {"FYX4-Y44W-9PY", 0x3debe0f9cbd81d4d},                 // level 10
    {"EHY6-2JNC-PKEN", 0x4838639673f9acac},                // designed, with no level
    {"EPHK-3JFP-4A", 0x4b88ef196592ec77},                  // hexagons
    {"FPP2-HHCJ-P5J47", 0x9b7c75a872eff4b2},               // triangles, to the centre
    {"FRN3-228M-P6J48", 0x46c4d4fe966c55e3},               // a circle, to the centre
    {"EKM2-F4PP-F8HA", 0x4f5485d60a95088b},                // a cat with its face
    {"FRY2-2YXR-PF6HW", 0x4660c5d512928c25},               // a house with its windows
    {"EPHK-ERWP-J5MR-8N2W-2C", 0x851288266e4b2128},        // bridges, loops, any ends
    {"FPHK-XKYP-J3E", 0x6ff87b21f8cca736},                 // longest ends
    {"EPHK-CF3R-AN", 0xe66d09bd777f75ab},                  // collect
    {"EMAC-W95R-C35N-37XT-32", 0x4fc3ac8089c14efc},        // spell
    {"EKK2-A67R-E4", 0x28b8b6db957436e2},                  // sums at level 2
    {"EPK2-T29R-E8", 0x6a9670a96d047b05},                  // sums at level 5
    {"ETK2-9WAR-EC", 0xbd85ba795fce60b9},                  // sums at level 7
    {"EYK2-RNER-EJ", 0x95dbe03304f32575},                  // sums at level 10
    {"FHEM-8JHRK", 0x82d37c35cda45417},                    // backtracker
    {"FHEM-PCKR-K4W", 0x6379597f22957991},                 // prim
    {"EHJM-78NR-7J", 0x992e133099f57215},                  // arcade
    {"EHEM-737R-P252-4A94-PAAP-JJ3Y", 0xa1c8032fdcc580e0}, // texture, the largest seed
};

/// Covers the quest as well as the walls.
std::uint64_t print_of(const Puzzle& puzzle) {
  std::uint64_t print = fingerprint(puzzle);
  for (const Token& token : tokens_of(puzzle)) {
    print = print * 31 + token.cell;
    for (const char32_t character : token.text) {
      print = print * 31 + character;
    }
  }
  return print;
}

TEST(Code, PrintedCodesStillGiveTheirMazes) {
  for (const auto table : {std::span<const Golden>(kGolden), {kGoldenOfFormat2}}) {
    for (const auto& [code, print] : table) {
      const Recipe recipe = parse_code(code);
      EXPECT_EQ(print_of(build(recipe)), print) << code;
      EXPECT_EQ(short_code(recipe), code);
    }
  }
}

TEST(Code, APrintedWalkSheetStillHasItsArrowsAndAnswers) {
  const WalkQuiz quiz =
      walk_quiz(tiles_of(build({.kind = Kind::walk, .size = {5, 5}, .seed = 77})), 77);
  std::string found;
  for (const int answer : quiz.answers) {
    const auto [tile, heading] = quiz.arrows[answer];
    for (const int number : {answer, tile.x, tile.y, heading.x + 1, heading.y + 1}) {
      found += std::to_string(number);
    }
    found += ' ';
  }
  EXPECT_EQ(found, "39910 23521 03701 11310 ");
}

TEST(Code, HoldsAnyRecipe) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    const auto up_to = [](int least, int most) {
      return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
    };
    const Recipe recipe{
        .size = {up_to(3, kLongestSide), up_to(3, kLongestSide)},
        .texture = up_to(0, 100),
        .braid = up_to(0, 100),
        .weave = up_to(0, 100),
        .ends = static_cast<Ends>(up_to(0, 3)),
        .mask = static_cast<Mask>(up_to(0, 6)),
        .features = up_to(0, 1) == 1,
        .level = up_to(0, kTopLevel),
        .quest = Quest::spell,
        .word = {U"Z", U"Ë", U"कि", {static_cast<char32_t>(up_to(0xE000, 0x10FFFF))}},
        .seed = seed};
    RC_ASSERT(parse_code(short_code(recipe)) == recipe);
  }));
}

TEST(Code, IsShortForAUsualMazeAndIgnoresCaseDashesAndSpaces) {
  const Recipe recipe{
      .size = {10, 15}, .algorithm = Algorithm::designed, .level = 4, .seed = kShortSeeds - 1};
  const std::string code = short_code(recipe);
  ASSERT_EQ(code.size(), 10);
  std::string typed = " " + code + "\n";
  std::ranges::transform(typed, typed.begin(), [](char c) {
    return c == '-' ? ' ' : static_cast<char>(std::tolower(c));
  });
  EXPECT_EQ(parse_code(typed), recipe);
}

TEST(Code, CatchesEveryWrongCharacterAndEverySwapOfNeighbours) {
  std::string code =
      short_code({.shape = Shape::hex, .size = {20, 31}, .texture = 1, .seed = 5'432'109});
  std::erase(code, '-');
  for (std::size_t i = 0; i < code.size(); ++i) {
    for (const char other : std::string_view("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ")) {
      std::string wrong = code;
      wrong[i] = other;
      const bool looks_alike =
          std::string_view("8B 6G 5S YV 2Z").find(std::string{code[i], other}) !=
          std::string_view::npos;
      if (wrong != code && !looks_alike) {
        EXPECT_THROW(parse_code(wrong), UsageError) << wrong;
      }
    }
    std::string swapped = code;
    std::swap(swapped[i], swapped[std::min(i + 1, code.size() - 1)]);
    if (swapped != code) {
      EXPECT_THROW(parse_code(swapped), UsageError) << swapped;
    }
  }
}

TEST(Code, CatchesEveryDroppedOrDoubledCharacter) {
  Random random(1);
  for (int round = 0; round < 100; ++round) {
    const int side = random.between(5, 40);
    std::string code = short_code({.shape = static_cast<Shape>(round % 4),
                                   .size = {side, side},
                                   .level = round % (kTopLevel + 1),
                                   .seed = random.next() >> (round % 2 == 0 ? 46 : 20)});
    std::erase(code, '-');
    for (std::size_t i = 0; i < code.size(); ++i) {
      EXPECT_THROW(parse_code(std::string(code).erase(i, 1)), UsageError) << code << ' ' << i;
      EXPECT_THROW(parse_code(std::string(code).insert(i, 1, code[i])), UsageError) << code;
    }
  }
}

TEST(Code, AMazeThatFormat1HoldsKeepsThatNameForItsBestTimes) {
  Recipe recipe = parse_code("3HJF-NA5EY");
  recipe.code_format = 2;
  EXPECT_NE(short_code(recipe), "3HJF-NA5EY");
  EXPECT_EQ(oldest_code(recipe), "3HJF-NA5EY");
  recipe.quest = Quest::collect;
  EXPECT_EQ(oldest_code(recipe), short_code(recipe));
}

TEST(Code, AMazeWithTilesOfItsOwnHasOnlyAFullCode) {
  const TileMap tiles = tiles_of(build({.size = {5, 4}, .seed = 1}));
  for (const Recipe& recipe : {Recipe{.size = {5, 4}, .imported = tiles},
                               Recipe{.size = {11, 9}, .seed = 8, .stencil = tiles}}) {
    EXPECT_EQ(short_code(recipe), "");
    const std::string code = full_code(recipe);
    EXPECT_EQ(parse_code(code), recipe);
    EXPECT_THROW(parse_code(code.substr(0, code.size() - 1)), UsageError);
  }
}

TEST(Code, IsReadAsPeopleTypeThem) {
  const Recipe recipe = parse_code("28J9-42552");
  for (const char* typed : {"Code 28J9-42552", " código: 28j9 42552.", "CODICE 2BJ9–4ZSS2"}) {
    EXPECT_EQ(parse_code(typed), recipe) << typed;
  }
  EXPECT_THAT([] { parse_code("Code 28I9-42552"); },
              testing::ThrowsMessage<UsageError>(testing::HasSubstr("'I', which is character 8")));
}

} // namespace
} // namespace mazespool::maze
