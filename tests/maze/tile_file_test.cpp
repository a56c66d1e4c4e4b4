#include "base/refusal.hpp"
#include "maze/puzzle.hpp"
#include "maze/solve.hpp"
#include "maze/tile_file.hpp"

#include <gmock/gmock.h>

namespace mazespool::maze {
namespace {

using testing::HasSubstr;

constexpr std::string_view kClean = "# ###\n"
                                    "#   #\n"
                                    "### #\n"
                                    "#    \n"
                                    "#####\n";

std::string refusal_of(std::string_view text) {
  try {
    recipe_for_tiles(parse_tiles(text));
  } catch (const Refusal& refusal) {
    return refusal.what();
  }
  return "accepted";
}

TEST(TileFile, EveryWayToSaveAMapGivesTheSameMaze) {
  const TileMap clean = parse_tiles(kClean);
  EXPECT_EQ(format_tiles(clean), kClean);
  EXPECT_EQ(clean.start, (Tile{1, 0}));
  EXPECT_EQ(clean.finish, (Tile{4, 3}));
  for (const std::string_view text : {
           "#.###\n#...#\n###.#\n#....\n#####",
           "\xEF\xBB\xBF# ###\r\n#   #\r\n### #\r\n#    \r\n#####\r\n",
           "# ###\r#   #\r### #\r#\r#####\r",
           "# ###  \n#   #\t\n### #\n#\n##### \n",
           "\n\n# ###\n\n#   #\n\n### #\n\n#\n\n#####\n\n",
           "Mia's maze 1\n# ###\n#   #\n### #\n#\n#####\nby Dad",
           "# Our maze\n\n  # ###\n  #   #\n  ### #\n  #\n  #####\n",
           "Mazes\n# Level 1 #\n# ###\n#   #\n### #\n#\n#####\n",
           "11\n# ###\n#   #\n### #\n#\n#####\n",
           "#S###\n#   #\n### #\n#   E\n#####\n",
           " s\n# ###\n#   #\n### #\n#    e\n#####\n",
           "10111\n10001\n11101\n10000\n11111\n",
           "1 0 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n1 0 0 0 0\n1 1 1 1 1\n",
           "1,0,1,1,1\n1,0,0,0,1\n1,1,1,0,1\n1,0,0,0,0\n1,1,1,1,1\n,,,,\n",
           "Maze;;;;;\nA;B;C;D;E\n1;S;1;1;1;\n1;0;0;0;1;\n1;1;1;0;1;\n1;0;0;0;E;\n1;1;1;1;1;\n",
           "#\t\t#\t#\t#\n#\t\t\t\t#\n#\t#\t#\t\t#\n#\n#\t#\t#\t#\t#\n",
           "\"1\", \"0\",1,1,1.0\n1,0,0,0,1\n1,1,1,0.0,1\n1,0,0,0,0\n1,1,1,1,1\n",
       }) {
    EXPECT_EQ(parse_tiles(text), clean) << text;
  }
}

TEST(TileFile, ReadsTheFormsThatGeneratorsWrite) {
  const std::string clean = "# #####\n#   # #\n### # #\n#     #\n##### #\n";
  for (const std::string_view text : {
           "+  +--+--+\n|     |  |\n+--+  +  +\n|        |\n+--+--+  +\n",
           ("My maze\r\n\r\n+   +---+---+\r\n|       |   |\r\n+---+   +   +\r\n|           "
            "|\r\n+---+---+   +\r\n"),
           "+ +-+-+\n|   | |\n+-+ + +\n|     |\n+-+-+ +\n",
           "   ___\n|_  | |\n|___  |\n",
           "╷ ╶─┬─┐\n├─╴ ╵ │\n└───╴ ╵\n",
           "╷╶┬┐\n├╴╵│\n└─╴╵\n",
           "X XXXXX\nX   X X\nXXX X X\nX     X\nXXXXX X\n",
           "wcwwwww\nwcccwcw\nwwwcwcw\nwcccccw\nwwwwwcw\n",
           "⬛⬜⬛⬛⬛⬛⬛\n⬛⬜⬜⬜⬛⬜⬛\n⬛⬛⬛⬜⬛⬜⬛\n⬛⬜⬜⬜⬜⬜⬛\n⬛⬛⬛⬛⬛⬜⬛\n",
           "██  ██████████\n██      ██  ██\n██████  ██  ██\n██          ██\n██████████  ██\n",
           "# S # # # # #\n# . . . # . #\n# # # . # . #\n# . . . . . #\n# # # # # G #\n",
           "#A#####\n#   # #\n### # #\n#     #\n#####B#\n",
           "0100000\n0111010\n0001010\n0111110\n0000010\n",
           ("maze = [[1,0,1,1,1,1,1], [1,0,0,0,1,0,1],\n [1,1,1,0,1,0,1], [1,0,0,0,0,0,1], "
            "[1,1,1,1,1,0,1]]"),
           R"({"seed":1,"tiles":["# #####","#   # #","### # #","#     #","##### #"],"more":[1]})",
           "P1\n# a picture\n7 5\n1011111 1000101 1110101 1000001 1111101",
           "P4\n7 5\n\xBE\x8A\xEA\x82\xFA",
           // With a margin, and ways wider than the walls.
           ("P1 11 8 00000000000 01001111111 01000001001 01000001001 01111001001 01000000001 "
            "01000000001 01111111001"),
       }) {
    EXPECT_EQ(format_tiles(parse_tiles(text)), clean) << text;
  }
}

TEST(TileFile, ARowWithALetterIsNoTitle) {
  EXPECT_EQ(parse_tiles("# B   #\n##### #\n#     #\n# #####\n#   A #\n").height(), 5);
  EXPECT_THAT(refusal_of("# Q   #\n##### #\n#     #\n# #####\n"),
              HasSubstr("line 1 of the map has 'Q'"));
  EXPECT_THAT(refusal_of("+  +--+\n|     |\n+- +  +\n"), HasSubstr("line 3"));
}

TEST(TileFile, AnUnclearMapGetsAMessageWithTheLineOrTheCause) {
  EXPECT_THAT(refusal_of("Title\n# ###\n# x #\n### #\n"), HasSubstr("line 3 of the map has 'x'"));
  EXPECT_THAT(refusal_of("# ##x##\n#     #\n##### #\n"), HasSubstr("line 1"));
  EXPECT_THAT(refusal_of("10111\n1001\n11101\n"),
              HasSubstr("line 2 of the map has no tile in column 5"));
  EXPECT_THAT(refusal_of("1,0,1\n,0,1\n1,0,1\n"),
              HasSubstr("line 2 of the map has no tile in column 1"));
  EXPECT_THAT(refusal_of("#DIV/0!,0,1,1,1\n1,0,0,0,1\n1,1,1,0,1\n"), HasSubstr("line 1"));
  EXPECT_THAT(refusal_of("1,0,1,1,1\n1,0,0,0,1\nabout 1,1,1,0,1\n"), HasSubstr("line 3"));
  EXPECT_THAT(refusal_of("# ###\n    #\n### #\n"), HasSubstr("3 openings (line 1, 2, 3)"));
  EXPECT_THAT(refusal_of("#####\n#   #\n#####\n"), HasSubstr("0 openings"));
  EXPECT_THAT(refusal_of("#####\n#SSE#\n#####\n"), HasSubstr("2 marks S"));
  EXPECT_THAT(refusal_of("# ###\n# # #\n### #\n"), HasSubstr("no route"));
  EXPECT_THAT(refusal_of("# ###\n#\t#\n### #\n"), HasSubstr("line 2"));
  EXPECT_THAT(refusal_of(std::string_view("\xFF\xFE#\0 \0", 6)), HasSubstr("not UTF-8"));
  EXPECT_THAT(refusal_of("no maze here\n"), HasSubstr("no tile map"));
  EXPECT_THAT(refusal_of(std::string(2 * kLongestSide + 2, '#')), HasSubstr("4096 cells"));
}

TEST(TileFile, EndsInsideTheMazeSurviveAnExport) {
  constexpr std::string_view kMarked = "#####\n#S#E#\n#   #\n#####\n";
  EXPECT_EQ(format_tiles(parse_tiles(kMarked)), kMarked);
}

TEST(TileFile, AnExportedMazeComesBackTheSame) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const int side = static_cast<int>(seed) + 1;
    const TileMap tiles = tiles_of(build({.size = {side, 13 - side}, .braid = 30, .seed = seed}));
    EXPECT_EQ(parse_tiles(format_tiles(tiles)), tiles);
  }
}

TEST(TileFile, PbmHasABitForEachTile) {
  EXPECT_EQ(format_pbm(rows_of(parse_tiles("# #######\n#       #\n####### #\n"))),
            "P4\n9 3\n\xBF\x80\x80\x80\xFE\x80");
}

TEST(Grade, CountsTheRouteItsForksAndHowDeepTheFalseBranchesGo) {
  const Puzzle puzzle = build(recipe_for_tiles(parse_tiles("# #####\n"
                                                           "#     #\n"
                                                           "# ## ##\n"
                                                           "#  ####\n"
                                                           "# #####\n")));
  const std::vector<Cell> route = solve(puzzle.maze);
  const Grade found = grade(route, forks_along(puzzle.maze, route, 0));
  EXPECT_EQ(found.route, 5);
  EXPECT_EQ(found.forks, 2);
  EXPECT_EQ(found.false_depth, 4 + 1);
  EXPECT_EQ(found.score(), 5 + 4 + 2);
}

} // namespace
} // namespace mazespool::maze
