#include "preview/receipt.hpp"

#include "base/refusal.hpp"
#include "preview/box_characters.hpp"
#include "preview/inspect.hpp"
#include "renderers/spec/limits.hpp"

#include <gmock/gmock.h>

namespace mazespool::preview {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Receipt print(const std::string& bytes, std::string_view model = "tm-t88v") {
  return read_receipt(bytes, spec::find_model(model));
}

/// A corner of the paper: rows of # and dots, with a space between them.
std::string corner(const Receipt& receipt, int width, int height, int left = 0) {
  std::string picture;
  for (int y = 0; y < height; ++y) {
    if (y > 0) {
      picture += ' ';
    }
    for (int x = left; x < left + width; ++x) {
      picture += receipt.dots.black(x, y) ? '#' : '.';
    }
  }
  return picture;
}

MATCHER_P2(IsFault, offset, words, "") {
  return arg.offset == static_cast<std::size_t>(offset) &&
         arg.what.find(words) != std::string::npos;
}

TEST(VirtualPrinter, PlacesTextByAlignmentSizeAndMargin) {
  const Receipt receipt = print("\033a\001Hi\n\033a\002\035!\021X\n\033@\035L\040\000a\tb\n"s);
  ASSERT_EQ(receipt.characters.size(), 5);
  const auto box = [&](int i) {
    const PrintedCharacter& c = receipt.characters[i];
    return std::array{c.x, c.y, c.width, c.height};
  };
  EXPECT_THAT(box(0), ElementsAre(244, 0, 12, 24));
  EXPECT_THAT(box(2), ElementsAre(488, 30, 24, 48));
  EXPECT_THAT(box(3), ElementsAre(32, 78, 12, 24));
  EXPECT_THAT(box(4), ElementsAre(128, 78, 12, 24));
  EXPECT_THAT(receipt.faults, IsEmpty());
}

TEST(VirtualPrinter, StandsLettersOfMixedSizesOnOneLine) {
  const Receipt receipt = print("\033!\020A\033!\001b\n");
  EXPECT_EQ(receipt.characters[1].y + receipt.characters[1].height, 48);
  EXPECT_EQ(receipt.characters[1].width, 9);
}

TEST(VirtualPrinter, ReadsTheChosenCodePage) {
  EXPECT_EQ(print("\xC9\x89 \033t\020\xEB\x80\n\033t\022\x9D\n").text(), "╔ë ë€\nŁ\n");
  EXPECT_EQ(print("\033t\001\x9C\x95\x9D\xB1\xF1\033t\015\xD5\n").text(), "╭─╮ｱ円€\n");
}

TEST(VirtualPrinter, AdvancesAPrintedLineByItsHeightAndAnEmptyOneByTheSpacing) {
  EXPECT_EQ(print("\0333\000A\n\n\nB\n"s).dots.height(), 48);
  EXPECT_EQ(print("\0333\144\n\033d\002\033J\012").dots.height(), 50 + 100 + 5);
  EXPECT_EQ(print("\033J\012", "pos-5890").dots.height(), 10);
}

TEST(VirtualPrinter, PrintsCustomCharactersOnlyWhileTheyAreOnAndDefined) {
  const std::string define = "\033&\003AA\002\xC0\000\000\x40\000\000"s;
  const Receipt receipt = print(define + "\033%\001AB\033%\000A\n\033@\033%\001A\n"s);
  EXPECT_EQ(corner(receipt, 3, 3), "#.. ##. ...");
  EXPECT_EQ(receipt.text(), " BA\nA\n");
}

TEST(VirtualPrinter, DrawsEachKindOfPictureAlike) {
  const std::string raster = "\035v0\000\001\000\002\000\x80\xC0"s;
  const std::string columns = "\033*\041\002\000\xC0\000\000\x40\000\000\n"s;
  const std::string body = "0p0\001\0011\002\000\002\000\x80\xFF"s;
  const std::string show = "\035(L\002\00002"s;
  const std::string downloaded = "\035*\001\001\xC0\x40\000\000\000\000\000\000\035/\000"s;
  const std::string stored = "\035(L\014\000"s + body + show;
  const std::string stored_long = "\0358L\014\000\000\000"s + body + show;
  for (const std::string& bytes : {raster, columns, stored, stored_long, downloaded}) {
    const Receipt receipt = print(bytes);
    EXPECT_EQ(corner(receipt, 3, 3), "#.. ##. ...");
    EXPECT_THAT(receipt.faults, IsEmpty());
  }
}

TEST(VirtualPrinter, StretchesShiftsAndTurnsPictures) {
  const std::string doubled = "\035v0\003\001\000\001\000\xA0"s;
  EXPECT_EQ(corner(print("\035L\005\000"s + doubled), 12, 2), ".....##..##. .....##..##.");
  EXPECT_EQ(corner(print("\033{\001" + doubled), 7, 1, 505), ".##..##");
}

TEST(VirtualPrinter, CutsAtTheCutterUnlessItFeedsThereFirst) {
  EXPECT_THAT(print("A\n\035VB\004B\n\035VB\000"s).cuts, ElementsAre(32, 62));
  EXPECT_THAT(print("A\033d\006\035V\000"s).cuts, ElementsAre(180 - 106));
}

TEST(VirtualPrinter, ReportsWhatTheDeviceWouldObjectToWithItsOffset) {
  const std::vector<std::tuple<std::string, int, const char*>> cases{
      {"A\035v0\000\001\000\001\000\xFF\n"s, 1, "middle of a line"},
      {"AB\035V\000\n"s, 2, "middle of a line"},
      {"\n\035v0\000\002\000\001\000\020\004"s, 1, "DLE EOT"},
      {"\n\n\035v0\000\002\000\011\000abc"s, 2, "ends inside"},
      {"\035v0\000\101\000\001\000"s + std::string(65, 'x'), 0, "wider than the paper"},
      {"\033&\003AA\015"s + std::string(39, 'x'), 0, "wider than the font"},
      {std::string(43, 'x') + "\n", 42, "wraps"},
      {"lost", 4, "never printed"},
      {"\n\033\001", 1, "ESC 0x01: unknown"}};
  for (const auto& [bytes, offset, words] : cases) {
    EXPECT_THAT(print(bytes).faults, ElementsAre(IsFault(offset, words))) << words;
  }
}

TEST(VirtualPrinter, KnowsWhatAModelLacks) {
  EXPECT_THAT(print("\035V\000"s, "pos-5890").faults, ElementsAre(IsFault(0, "no cutter")));
  EXPECT_THAT(print("\xC4\n", "pos-5890").faults, ElementsAre(IsFault(0, "Chinese")));
  EXPECT_THAT(print("\034.\xC4\n", "pos-5890").faults, IsEmpty());
  const std::string confirm = "\035(H\006\00000abcd"s;
  EXPECT_THAT(print(confirm).faults, IsEmpty());
  EXPECT_THAT(print(confirm, "tm-t88iii").faults, ElementsAre(IsFault(0, "cannot confirm")));
}

TEST(VirtualPrinter, SkipsAnUnknownCommandOfKnownLengthAndSaysSo) {
  const Receipt receipt = print("\035(E\003\000xyzA\033Wabcdefgh\n"s);
  EXPECT_EQ(receipt.text(), "A\n");
  EXPECT_THAT(receipt.faults, ElementsAre(IsFault(0, "function E"), IsFault(9, "ESC W")));
}

TEST(VirtualPrinter, LeavesRoomForABarcodeAndPrintsNoneOfItsDigits) {
  const Receipt receipt = print("\035h\050\035k\002123456789012\000\035kI\003abc"s);
  EXPECT_EQ(receipt.dots.height(), 80);
  EXPECT_THAT(receipt.characters, IsEmpty());
  EXPECT_THAT(receipt.faults, ElementsAre(IsFault(3, "barcode"), IsFault(19, "barcode")));
}

TEST(VirtualPrinter, FindsWhereCommandsEnd) {
  EXPECT_THAT(print("\033@text\n\000\000\035v0\000\001\000\001\000\n\020\004\001"s).boundaries,
              ElementsAre(2, 6, 7, 9, 18, 21));
}

TEST(VirtualPrinter, TakesPaperUpToThePixelLimitAndNoMore) {
  std::string bytes;
  for (std::int64_t rows = 0; rows < spec::kMostPixels / 512; rows += 125) {
    bytes += "\033J\xFA";
  }
  EXPECT_EQ(print(bytes).dots.height() * std::int64_t{512}, spec::kMostPixels);
  EXPECT_THAT([&] { print(bytes + "\033J\002"); },
              testing::ThrowsMessage<Refusal>(HasSubstr("64 megapixels")));
}

TEST(VirtualPrinter, RefusesEndlessPrintInOnePlace) {
  std::string bytes = "\035!\167";
  for (int i = 0; i < 4000; ++i) {
    bytes += "X\033$\000\000"s;
  }
  EXPECT_THROW(print(bytes), Refusal);
}

TEST(BoxCharacters, JoinTheirNeighbours) {
  Receipt single = print("\0333\000\xDA\xC4\n\xB3\n"s);
  turn_box_characters_into_dots(single);
  EXPECT_THAT(single.characters, IsEmpty());
  for (int along = 0; along < 19; ++along) {
    EXPECT_TRUE(single.dots.black(5 + along, 11) && single.dots.black(5, 11 + 2 * along)) << along;
  }
  EXPECT_FALSE(single.dots.black(4, 11) || single.dots.black(5, 10));

  Receipt twin = print("\xC9\n");
  turn_box_characters_into_dots(twin);
  EXPECT_EQ(corner(twin, 10, 16, 2).substr(9 * 11),
            ".######### .######### .##....... .##....... .##..##### .##..##### .##..##...");
}

TEST(Estimate, GivesAReceiptsPaperAndTimeOnTheWire) {
  const std::string bytes = "\033d\074\035VB\000"s + std::string(1913, '\0');
  const Estimate estimate = inspect(bytes, spec::find_model("tm-t88v")).estimate;
  EXPECT_DOUBLE_EQ(estimate.paper.value, 254 + 15);
  EXPECT_EQ(describe(estimate, spec::find_model("tm-t88v")), "27 cm of paper");
  EXPECT_EQ(describe(estimate, spec::find_model("tm-t88v"), 9600),
            "27 cm of paper, at least 2.0 s on its serial line");
}

} // namespace
} // namespace mazespool::preview
