#include "tests/e2e/shell.hpp"

namespace mazespool::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// No daemon is there, so these also show that none is needed.
using Drawing = AtTheShell;

TEST_F(Drawing, PreviewWritesEachKindOfFileForEachKindOfPrinter) {
  for (const std::string model : {"tm-t88v", "fp-100", "a4"}) {
    out("for kind in pdf png SVG; do mazespool preview --size 4x4 -o maze.$kind --model " + model +
        "; done");
    EXPECT_THAT(out("qpdf --check maze.pdf"), HasSubstr("No syntax or stream encoding errors"));
    EXPECT_THAT(read_file(home / "maze.png"), StartsWith("\x89PNG"));
    EXPECT_THAT(read_file(home / "maze.SVG"), HasSubstr("<svg"));
    const std::string text = out("mazespool preview --size 4x4 --model " + model);
    EXPECT_GT(std::ranges::count(text, '\n'), 12);
    EXPECT_THAT(text, Not(HasSubstr("\x1b")));
  }
  EXPECT_THAT(refusal(2, "mazespool preview --model a4 -o maze.gif"),
              HasSubstr(".pdf, .png or .svg"));
}

TEST_F(Drawing, TheVintagePrintsHaveNoFaults) {
  for (const std::string options :
       {"tm-t88v --size 10x15 --style blocks", "tm-t88v --size 20x15 --style lines",
        "fp-100 --size 15x15 --cell 8 --style outline"}) {
    EXPECT_THAT(out("mazespool render -o maze --json --model " + options),
                HasSubstr("\"faults\": []"));
  }
}

TEST_F(Drawing, PreviewOfForeignBytesNamesEachFaultWithItsOffset) {
  const Ran ran = run("printf 'Total\\n\\e\\x01\\n' | mazespool preview --raw - --model tm-t20ii");
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.out, HasSubstr("Total"));
  EXPECT_THAT(ran.err, StartsWith("byte 6: ESC 0x01: unknown command"));
}

TEST_F(Drawing, APipeGetsTheBytesAndNothingElse) {
  out("mazespool render --model fa-10 --seed 1 -o file; mazespool render --model fa-10 --seed 1 -o "
      "- | cmp - file");
  EXPECT_THAT(refusal(1, "mazespool export >/dev/full"), HasSubstr("No space left"));
}

TEST_F(Drawing, ASheetFedPlotterGetsAFileForEachSheet) {
  EXPECT_EQ(out("mazespool render --model fp-100 --size 3x3 --count 2 -o plot.txt >/dev/null; ls"),
            "plot-1.txt\nplot-2.txt\n");
}

TEST_F(Drawing, ExportGivesTilesThatFromReadsBack) {
  const std::string tiles = out("mazespool export --size 3x2 --seed 1 | tee maze.txt");
  EXPECT_THAT(tiles, StartsWith("# #####\n"));
  EXPECT_EQ(out("mazespool export --from maze.txt"), tiles);
  EXPECT_THAT(out("mazespool export --shape hex -o maze.svg; cat maze.svg"), StartsWith("<svg"));
}

TEST_F(Drawing, AnswerTakesACodeHoweverItIsTypedAndWhateverPaperItCameFrom) {
  const std::string code =
      found_in(out("mazespool export --model a4 --level 10 --json"), "\"code\":\"([^\"]+)");
  EXPECT_THAT(out("mazespool answer -o answer.pdf $(tr 'A-Z-' 'a-z ' <<<" + code + ")"),
              ContainsRegex("--code " + code + " .*--solution"));
}

TEST_F(Drawing, ReadsAClassListAsSpreadsheetsSaveIt) {
  out(R"(
    printf 'Name,Age\r\nZoë,5\r\nJörn,9\r\n' >plain.csv
    iconv -t CP1252 plain.csv >windows.csv; tr , '\t' <plain.csv | iconv -t UTF-16 >unicode.txt
    cp $SOURCE/tests/e2e/files/* .; head -c 900 class.xlsx >broken.xlsx)");
  for (const std::string file : {"windows.csv", "unicode.txt", "class.xlsx", "class.ods"}) {
    const Ran ran = run("mazespool render --model a4 -o out.pdf --for-file - <" + file +
                        "; pdftotext out.pdf -");
    EXPECT_THAT(ran.err,
                ContainsRegex("2 children: Zoë .[0-9]+, level [0-9]+., Jörn .[0-9]+, level"))
        << file;
    EXPECT_THAT(ran.out, ContainsRegex("Hello, Jörn!"));
  }
  EXPECT_THAT(refusal(1, "mazespool render --model a4 -o out.pdf --for-file broken.xlsx"),
              ContainsRegex("CSV UTF-8"));
}

TEST_F(Drawing, ReadsPicturesAsMazesAndAsMasks) {
  const Ran map = run("mazespool export --from $SOURCE/tests/e2e/files/maze.png");
  EXPECT_EQ(map.out, "# #####\n#   # #\n### # #\n#     #\n##### #\n");
  EXPECT_EQ(map.err, "The map has 7 by 5 tiles, and a route of 9.\n");
  // Both hold a triangle on its base, which the camera says is to be turned so.
  for (const std::string file : {"turned.jpg", "interlaced.png"}) {
    const std::string first_and_last =
        out("mazespool export --size 15x24 --mask-image $SOURCE/tests/e2e/files/" + file +
            " | grep '#' | sed -n '1p;$p' | tr -d ' '");
    EXPECT_THAT(first_and_last, ContainsRegex("^.{3,5}\n.{24,}\n$")) << file;
  }
}

TEST_F(Drawing, PreviewsOtherProgramsStreamsWhole) {
  EXPECT_THAT(
      out(R"(printf 'a\n\x1dVB\0%.0s' 1 2 3 | mazespool preview --model tm-t88v --raw - -o cuts.png)"),
      ContainsRegex("3 sheets for"));
  const auto page_for = [&](const std::string& scale) {
    return out(
        R"(printf '\x1c%%\rS)" + scale +
        R"(\rPHI\r' | mazespool preview --model fa-10 --raw - -o a.pdf >log; pdfinfo a.pdf | awk '/Page size/ {print $5}')");
  };
  EXPECT_GT(std::stod(page_for("9")), std::stod(page_for("1")) + 3 * 72 / 25.4);
}

TEST_F(Drawing, TheLocaleChangesNoByteOnceTheLanguageIsGiven) {
  out("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8; test $(LOCPATH=$PWD LC_ALL=de_DE.UTF-8 env "
      "printf %.1f 2) = 2,0");
  out(R"(
    everything() {
      for model in tm-t88v fa-10 a4; do
        options=(--model $model --language en --seed 5 --shape circle --cell 6.5 --title 'Zoë 美咲')
        mazespool render "${options[@]}" -o -
        mazespool preview "${options[@]}" --format svg -o -
      done
      mazespool export --seed 5 --shape hex --cell 6,5 --format svg
      mazespool export --seed 5 --json
      mazespool models --json
    }
    export TZ=UTC0 LOCPATH=$PWD
    # The sheets are dated, so a run that passes midnight is made again.
    until [[ ${day-} == $(date +%j) ]]; do
      day=$(date +%j)
      for locale in C C.UTF-8 de_DE.UTF-8; do LANG=$locale LC_ALL=$locale everything >$locale.all 2>&1; done
    done
    cmp C.all C.UTF-8.all
    cmp C.all de_DE.UTF-8.all)");
}

} // namespace
} // namespace mazespool::test
