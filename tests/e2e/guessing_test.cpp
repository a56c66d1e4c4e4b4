// What a newcomer types before reading anything.

#include "tests/e2e/shell.hpp"

#include <fmt/core.h>

namespace mazespool::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

using Guessing = WithADaemon;

TEST_F(Guessing, OtherProgramsNamesForACommandWork) {
  EXPECT_EQ(out("mazespool status"), out("mazespool printers"));
  EXPECT_EQ(out("mazespool printer list"), out("mazespool printers"));
  EXPECT_EQ(out("mazespool solve 2CC73"), out("mazespool answer 2CC73"));
  out("mazespool schedule add bedtime --at 19:00");
  EXPECT_EQ(out("mazespool schedule rm bedtime"), "Removed bedtime.\n");
  EXPECT_EQ(out("mazespool export --size 3x3 --seed 1 --cell 5mm --format svg"),
            out("mazespool export --size 3x3 --seed 1 --cell 5 --format svg"));
  EXPECT_THAT(out("mazespool preview --paper A4 -o a.pdf; pdfinfo a.pdf"), HasSubstr("(A4)"));
  EXPECT_EQ(out("mazespool jobs --all --json"), "[]\n");
}

TEST_F(Guessing, AHintIsNearInMeaningOrThereIsNone) {
  const std::vector<std::pair<std::string, std::string>> guesses{
      {"print --easy", "--level"},
      {"print --name Mia", "--for Mia:5"},
      {"print Mia:5", "--for Mia:5"},
      {"print -o x.pdf", "mazespool preview -o"},
      {"print --paper a4", "preview --paper a4"},
      {"print --shape heart", "--mask heart"},
      {"print --mask hex", "--shape hex"},
      {"print --level easy", "1 to 3 are easy"},
      {"print --levle 3", "did you mean --level?"},
      {"print --lang de", "did you mean --language?"},
      {"print --game", "print --help"},
      {"schedule rn", "schedule --help"},
      {"schedule lsit", "did you mean schedule list?"},
      {"printer best", "printer --help"},
      {"shedule add", "did you mean schedule?"}};
  for (const auto& [typed, hint] : guesses) {
    EXPECT_THAT(refusal(2, "mazespool " + typed), HasSubstr(hint)) << typed;
  }
}

TEST_F(Guessing, TheOnlyPrinterOrScheduleNeedsNoName) {
  EXPECT_THAT(refusal(1, "mazespool schedule run"), HasSubstr("no schedule yet"));
  out("mazespool printer add kitchen --model generic-58 --device file:$PWD/kitchen\n"
      "mazespool schedule add bedtime --at 19:00");
  EXPECT_THAT(out("mazespool printer test"), HasSubstr("on kitchen"));
  EXPECT_THAT(out("mazespool schedule run"), HasSubstr("on kitchen"));
  out("mazespool printer add attic --model a4 --device file:$PWD/attic\n"
      "mazespool schedule add morning --at 7:00");
  EXPECT_THAT(refusal(2, "mazespool printer test"), HasSubstr("attic, kitchen"));
  EXPECT_THAT(refusal(2, "mazespool schedule run"), HasSubstr("bedtime, morning"));
}

TEST_F(Guessing, AFileHoldsWhatItsNameSays) {
  const std::vector<std::tuple<std::string, std::string, std::string>> files{
      {"render --model tm-t88v", "a.pdf", "%PDF"},
      {"render --model letter", "b.png", "\x89PNG"},
      {"render --model hp-7475a", "c.PLT", "IN;"},
      {"render --model fp-100", "d.svg", "<svg"},
      {"render --model fa-10", "e.bin", "\x1c%"},
      {"export --for Mia:6", "f.svg", "<svg"},
      {"export", "g.txt", "# #"}};
  for (const auto& [command, name, beginning] : files) {
    out(fmt::format("mazespool {} --size 4x4 -o {}", command, name));
    EXPECT_THAT(read_file(home / name), StartsWith(beginning)) << name;
  }
  EXPECT_THAT(read_file(home / "f.svg"), HasSubstr("\"2 blue\""));
  for (const std::string command :
       {"export -o m.dxf", "export -o m.png", "export --format svg -o m.json",
        "export --for Mia -o m.txt", "render --model tm-t88v -o m.jpg",
        "render --model hp-7475a -o m.gcode", "preview --model a4 --format png -o m.pdf"}) {
    refusal(2, "mazespool " + command);
  }
  EXPECT_THAT(out("ls"), Not(HasSubstr("m.")));
}

TEST_F(Guessing, RawPrintingRefusesOtherFormatsAndAsksAboutAStreamFullOfFaults) {
  out("mazespool printer add plotter --model fa-10 --device file:$PWD/plots\n"
      "mazespool preview --model a4 -o page.pdf; mazespool export -o walls.svg\n"
      "printf 'Total\\n\\x1dv0\\0\\x10' >cut.bin");
  EXPECT_THAT(refusal(1, "mazespool print -P preview --raw page.pdf --yes"),
              HasSubstr("this is a PDF"));
  EXPECT_THAT(refusal(1, "mazespool print --raw walls.svg"), HasSubstr("this is an SVG"));
  EXPECT_THAT(refusal(1, "mazespool preview --raw page.pdf"), HasSubstr("this is a PDF"));
  EXPECT_THAT(refusal(1, "mazespool print -P preview --raw <(for n in {1..12}; do printf "
                         "'\\e\\x01'; done) </dev/null"),
              HasSubstr("full of faults"));
  EXPECT_THAT(out("mazespool preview -P preview --raw cut.bin"), HasSubstr("cannot be printed"));
  EXPECT_EQ(out("mazespool jobs --all --json"), "[]\n");
}

TEST_F(Guessing, ARawFileWithAFaultIsPrintedAsItIs) {
  out("mazespool printer add till --model tm-t88v --device file:$PWD/till");
  for (const std::string bytes : {"\\e\\x01Total\\n", "Total\\n\\e\\x01\\nThanks\\n"}) {
    out("printf '" + bytes +
        "' >file.bin; mazespool print --raw file.bin --wait\n"
        "cmp file.bin till/*.bin; rm till/*.bin");
  }
}

TEST_F(Guessing, EstimatesSpeakOfPagesPaperAndTheLinksOwnTime) {
  out("mazespool printer add office --model a4 --device file:$PWD/office\n"
      "mazespool printer add till --model tm-t88v --device 'serial:/dev/no-such-port?baud=2400'");
  EXPECT_THAT(out("mazespool print --count 3 -n 2 --hold"), HasSubstr("  6 pages\n"));
  EXPECT_THAT(out("mazespool preview --count 3 -o a.pdf"), HasSubstr(": 3 pages\n"));
  EXPECT_THAT(out("mazespool print -P till --hold"),
              testing::ContainsRegex("cm of paper, at least [0-9]+ s"));
  EXPECT_THAT(out("mazespool print -P preview --hold"), Not(HasSubstr("serial")));
}

} // namespace
} // namespace mazespool::test
