#include "daemon/api/json.hpp"
#include "tests/e2e/shell.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/simulated_printer.hpp"

#include <csignal>
#include <future>
#include <regex>

namespace mazespool::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

using FirstUse = AtTheShell;

TEST_F(FirstUse, PrintStartsTheDaemonAndEndsByNamingAPdfOfAReceipt) {
  const std::string said = out("mazespool print --user --wait");
  EXPECT_THAT(said, ContainsRegex("[0-9]+ cm of paper\n"));
  const std::string pdf = found_in(said, "done: (.*\\.pdf)$");
  EXPECT_TRUE(said.ends_with(pdf + "\n"));
  EXPECT_THAT(out("pdftotext " + pdf + " - | tr -d ' \n'"),
              HasSubstr(found_in(said, "code ([^ ]+)$")));
  EXPECT_THAT(out("mazespool --user printers"), HasSubstr("Your own spool"));
}

class Printing : public WithADaemon {
protected:
  Printing() { out("mazespool printer add kitchen --model tm-t88v --device " + printer.uri()); }

  [[nodiscard]] std::vector<api::Job> all_jobs() const {
    return api::from_json<std::vector<api::Job>>(out("mazespool jobs --all --json"));
  }

  SimulatedPrinter printer;
};

TEST_F(Printing, DeliversExactlyTheHeldSheetThatWasPreviewed) {
  EXPECT_THAT(out("mazespool print --hold --for Zoë:6"), HasSubstr("Job 1 is held on kitchen"));
  EXPECT_THAT(out("mazespool preview --job 1 -o held.png"),
              HasSubstr("To print it: mazespool release 1"));
  EXPECT_EQ(printer.paper(), "");
  out("mazespool release 1");
  ASSERT_TRUE(printer.await_cuts(1));
  write_file(home / "paper", printer.paper());
  out("mazespool preview --raw paper --model tm-t88v -o paper.png; cmp held.png paper.png");
}

TEST_F(Printing, PreviewEndsWithTheCommandThatPrintsThatVeryMaze) {
  write_file(home / "my class.csv", "Mia,5\nLeo,9\n");
  for (const std::string options :
       {"--level 4 --shape any --title \"Mia's \\$maze\"", "--for-file 'my class.csv'"}) {
    const std::string said = out("mazespool preview -o seen.png " + options);
    const std::string job = out(found_in(said, "To print it: (.*)$") + " --hold");
    out("mazespool preview -o queued.png --job " + found_in(job, "Job ([0-9]+)") +
        "; cmp seen.png queued.png");
  }
}

TEST_F(Printing, APreviewForAModelOffersItsVeryMazesOrSaysThatNoPrinterCan) {
  const auto expect_the_same_mazes = [&](const std::string& options) {
    const std::string said = out("mazespool preview --model letter --json " + options);
    const std::string command = found_in(said, R"x("command": "([^"]+)")x");
    const std::string job = found_in(out(command + " --hold"), "Job ([0-9]+)");
    const std::string codes = " --json | grep -E '\"(name|code|level)\"'";
    EXPECT_EQ(out("mazespool preview --job " + job + codes),
              out("mazespool preview --model letter " + options + codes));
  };
  const std::string wide = "--for Mia --for Leo --size 60x60 --seed 7";
  expect_the_same_mazes("--for Mia:5 --for Leo:9 --seed 7");
  EXPECT_THAT(out("mazespool preview --model letter -o wide.pdf " + wide),
              HasSubstr("No printer here can print these very mazes"));
  daemon.add_printer("office", "a4", "file:" + (home / "out").string());
  expect_the_same_mazes(wide);
  daemon.add_printer("twin", "letter", "file:" + (home / "out").string());
  expect_the_same_mazes("--count 200 --level 2 --seed 7");
}

TEST_F(Printing, ThePicturesOfAStoredOfficeJobShowTheMazesOfItsPdf) {
  daemon.add_printer("office", "a4", "file:" + (home / "out").string());
  out("mazespool schedule add s --at 19:00 -P office --size 3x3 --for Mia --for Leo --bare");
  for (int night = 1; night <= 12; ++night) {
    const api::JobContent job = daemon.client.job_content(daemon.client.run_schedule("s").id);
    for (const int sheet : {1, 2}) {
      const std::string& code = job.mazes.at(sheet - 1).code;
      out("mazespool preview -o stored.png --job " + std::to_string(job.id) + " --sheet " +
          std::to_string(sheet) + " && mazespool preview -o coded.png -P office --bare --code " +
          code + " && cmp stored.png coded.png");
    }
  }
}

TEST_F(Printing, APreviewDrawsOnlyTheSheetsThatItShows) {
  const std::string job = " --size 4x4 --seed 1 --count 9";
  out("mazespool print --hold" + job);
  for (const std::string& source : {job, std::string(" --job 1"), " --model a4" + job}) {
    EXPECT_THAT(out("mazespool preview" + source), HasSubstr("the first 4 of 9 sheets"));
    EXPECT_THAT(out("mazespool preview --sheet 7 -o seventh.png" + source),
                HasSubstr("sheet 7 of 9"));
    EXPECT_THAT(refusal(2, "mazespool preview --sheet 10" + source), HasSubstr("from 1 to 9"));
  }
  out("mazespool preview --sheet 7 -o a.png --job 1; mazespool preview --sheet 7 -o b.png" + job +
      "; cmp a.png b.png");
}

TEST_F(Printing, KeepsAcceptedJobsThroughKillNine) {
  out("mazespool printer pause kitchen; for i in $(seq 20); do mazespool print --title \"job $i\"; "
      "done");
  daemon.end(SIGKILL);
  daemon.start();
  ASSERT_EQ(all_jobs().size(), 20);
  EXPECT_THAT(out("mazespool jobs"), HasSubstr("Job 1 and 19 more: kitchen is paused"));
  out("mazespool printer resume kitchen");
  EXPECT_TRUE(printer.await_cuts(20));
}

TEST_F(Printing, RefusesMistakesClearlyAndQueuesNothing) {
  const std::vector<std::tuple<int, std::string, std::string>> mistakes{
      {2, "print --siz 3x3", "did you mean --size?"},
      {2, "print --size big", "such as 10x15"},
      {2, "print --title --wait", "--title needs a value"},
      {2, "print --seed 1 --seed 2", "given twice"},
      {2, "print -n 0", "--copies"},
      {2, "print maze", "does not expect 'maze'"},
      {2, "print --raw x --level 3", "do not go together"},
      {2, "pront", "did you mean print?"},
      {2, "printer", "'mazespool printer --help'"},
      {2, "cancel", "job number or --all"},
      {1, "print --size 30x20 --style blocks", "has room for 10 columns"},
      {1, "print -P attic", "no printer 'attic'"},
      {1, "print --from missing.txt", "cannot read missing.txt"},
      {1, "print --count 51", "--yes"},
      {1, "release 7", "7"}};
  for (const auto& [status, arguments, words] : mistakes) {
    EXPECT_THAT(refusal(status, "mazespool " + arguments), HasSubstr(words));
  }
  EXPECT_THAT(all_jobs(), IsEmpty());
}

TEST_F(Printing, WaitSaysWhyItIsStuckAndThenThatItIsOnPaper) {
  printer.suffer(Mishap::paper_out);
  auto waiting = std::async(std::launch::async, [&] { return run("mazespool print --wait"); });
  EXPECT_TRUE(eventually(
      [&] { return read_file(home / ".err").find("out of paper") != std::string::npos; }));
  printer.mend();
  const Ran ran = waiting.get();
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.out, HasSubstr("confirms that it is on paper"));
  EXPECT_TRUE(all_jobs().at(0).confirmed);
}

TEST_F(Printing, WaitFailsIfTheJobIsCancelled) {
  auto waiting =
      std::async(std::launch::async, [&] { return run("mazespool print --hold --wait --json"); });
  EXPECT_TRUE(eventually([&] { return !daemon.client.cancel_all().empty(); }));
  const Ran ran = waiting.get();
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(api::from_json<api::Job>(ran.out).state, api::JobState::cancelled);
}

TEST_F(Printing, SendsRawFilesCopiesReprintsAnswersAndTheTestPage) {
  out("mazespool render --size 3x3 -o maze.bin; mazespool print --raw - -n 2 --wait <maze.bin");
  ASSERT_TRUE(printer.await_cuts(2));
  EXPECT_EQ(printer.tear_off(), read_file(home / "maze.bin") + read_file(home / "maze.bin"));
  out("mazespool print --count 2; mazespool reprint; mazespool answer --job 2 -P kitchen; "
      "mazespool printer test kitchen --wait");
  const std::vector<api::Job> jobs = all_jobs();
  ASSERT_EQ(jobs.size(), 5);
  EXPECT_EQ(jobs[2].codes, jobs[1].codes);
  EXPECT_EQ(jobs[3].codes, jobs[1].codes);
  EXPECT_TRUE(printer.await_cuts(2 + 2 + 2 + 2 + 1));
}

TEST_F(Printing, HoldsAndCancelsJobs) {
  out("mazespool printer pause kitchen; mazespool print; mazespool print; mazespool print --yes "
      "--count 51");
  EXPECT_EQ(out("mazespool hold 1 2; mazespool cancel 1"),
            "Job 1 is held.\nJob 2 is held.\nJob 1 is cancelled.\n");
  EXPECT_THAT(out("mazespool jobs"), ContainsRegex("3 +kitchen +queued +51 sheets"));
  EXPECT_EQ(out("mazespool cancel --all -P preview; mazespool cancel --all"),
            "Cancelled 0 jobs.\nCancelled 2 jobs.\n");
}

TEST_F(Printing, ManagesPrinters) {
  out("mazespool printer set kitchen --no-cutter --width 384");
  EXPECT_THAT(out("mazespool printers"),
              ContainsRegex("kitchen \\(default\\) +idle +0 +tm-t88v --no-cutter --width 384"));
  out("mazespool render --seed 1 -o a; mazespool render --seed 1 --model tm-t88v --no-cutter "
      "--width 384 -o b; cmp a b");
  out("mazespool printer default preview; mazespool printer remove kitchen");
  const auto printers = api::from_json<std::vector<api::Printer>>(out("mazespool printers --json"));
  ASSERT_EQ(printers.size(), 1);
  EXPECT_TRUE(printers[0].is_default);
}

TEST_F(Printing, APlotterWaitsToBeToldOfFreshPaper) {
  SimulatedPrinter plotter({.speech = Speech::plotter});
  out("mazespool printer add plotter --model fp-100 --device " + plotter.uri());
  EXPECT_THAT(out("mazespool print -P plotter --size 3x3 --cell 4 --bare --wait"),
              ContainsRegex("to plot, .* of ink"));
  EXPECT_THAT(out("mazespool printers"), HasSubstr("mazespool printer loaded plotter"));
  EXPECT_THAT(out("mazespool printer loaded plotter"), HasSubstr("is idle"));
}

TEST_F(AtTheShell, GivesThePagesLinkAsAQrCode) {
  const RunningDaemon serving({"--web", "127.0.0.1:0"});
  socket = serving.socket;
  const std::string link = serving.client.web_access().links.at(0) + '\n';
  EXPECT_EQ(out("mazespool web"), link);
  // Each character becomes its two squares, of five pixels a side.
  EXPECT_EQ(out(R"(mazespool web --qr | grep -v http >code
    sed 'h; s/█\|▀/0/g; s/▄\| /1/g; p; g; s/█\|▄/0/g; s/▀\| /1/g' code |
      sed 's/./&&&&&/g; p; p; p; p' >pixels
    { echo P1 $(($(head -1 pixels | wc -c) - 1)) $(wc -l <pixels); cat pixels; } >code.pbm
    zbarimg --quiet --raw --nodbus code.pbm)"),
            link);
}

TEST_F(Printing, AScheduleRunsTheSheetsThatWerePreviewed) {
  out("mazespool schedule add bedtime --at 7pm --days mon-fri --for Mia:5 --for Leo:9; "
      "mazespool schedule pause bedtime; mazespool schedule edit bedtime --at 18:30");
  EXPECT_THAT(out("mazespool schedule list"),
              ContainsRegex("bedtime +kitchen +18:30 mon-fri +paused +not yet +Mia:5, Leo:9"));
  const std::string codes = " --json | grep '\"code\"'";
  const std::string next = out("mazespool preview --schedule bedtime" + codes);
  out("mazespool schedule run bedtime --wait");
  EXPECT_EQ(out("mazespool preview --job 1" + codes), next);
  EXPECT_THAT(out("mazespool schedule resume bedtime --json"),
              ContainsRegex("\"next\": \"[-0-9]+T18:30:00[-+]"));
  EXPECT_EQ(out("mazespool schedule remove bedtime >/dev/null; mazespool schedule list --json"),
            "[]\n");
}

TEST_F(Printing, AnOfficeJobIsShownAsItWasRendered) {
  out("mazespool printer add office --model a4 --device file:$PWD; "
      "mazespool preview -P office --seed 4 --count 2 -o new.png; "
      "mazespool print -P office --seed 4 --count 2 --hold; mazespool preview --job 1 -o job.png; "
      "cmp new-1.png job-1.png; cmp new-2.png job-2.png");
}

TEST_F(Printing, TextStaysTextInTheTerminal) {
  const Ran ran = run("mazespool print --hold --title $'a\\e[2Jb\\xc2\\x9bc'; mazespool jobs; "
                      "mazespool print --from $'\\e[2J'");
  EXPECT_THAT(ran.out, HasSubstr("a [2Jb c"));
  EXPECT_THAT(ran.out + ran.err, Not(HasSubstr("\x1b")));
}

TEST_F(WithADaemon, APrinterKeepsItsBlockGlyphFromAPictureOrAText) {
  std::string rows;
  for (int y = 0; y < 24; ++y) {
    rows += y % 3 == 0 ? "111111111111\n" : "110000000001\n";
  }
  write_file(home / "wall.txt", rows);
  write_file(home / "wall.pbm", "P1\n12 24\n" + std::regex_replace(rows, std::regex("."), "$& "));
  const std::string sheet = " --style blocks --size 4x4 --seed 1 --bare";
  out("mazespool printer add old --model tm-t88v --device file:out --block-glyph wall.pbm");
  out("rm wall.pbm && mazespool print --wait" + sheet);
  out("mazespool render --model tm-t88v --block-glyph wall.txt -o own.bin" + sheet);
  out("mazespool render --model tm-t88v -o solid.bin" + sheet);
  out("cmp out/job-1.bin own.bin && ! cmp -s own.bin solid.bin");
  out("mazespool printer set old --no-block-glyph && mazespool print --wait" + sheet);
  out("cmp out/job-2.bin solid.bin");
  EXPECT_THAT(
      refusal(1, "mazespool printer set old --block-glyph $SOURCE/tests/e2e/files/maze.png"),
      testing::HasSubstr("12 by 24"));
}

} // namespace
} // namespace mazespool::test
