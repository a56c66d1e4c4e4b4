#include "tests/renderers/rendering.hpp"

#include <gmock/gmock.h>

#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <sstream>

namespace mazespool::renderers {
namespace {

using testing::HasSubstr;
using testing::Not;

/// What `command` prints about the job's PDF, which stands for "$pdf"; it must succeed.
std::string ask(const std::string& command, const RenderedJob& job) {
  const std::string stem = testing::TempDir() + "mazespool-page-" + std::to_string(getpid());
  std::ofstream(stem + ".pdf") << job.sheets.at(0).bytes;
  EXPECT_EQ(std::system(("pdf=" + stem + ".pdf; " + command + " > " + stem + ".txt").c_str()), 0);
  std::stringstream said;
  said << std::ifstream(stem + ".txt").rdbuf();
  std::filesystem::remove(stem + ".pdf");
  std::filesystem::remove(stem + ".txt");
  return said.str();
}

std::vector<std::string> page_texts(const RenderedJob& job) {
  std::istringstream text(ask("pdftotext $pdf -", job));
  std::vector<std::string> pages;
  for (std::string page; std::getline(text, page, '\f');) {
    pages.push_back(page);
  }
  return pages;
}

std::string class_of(int children) {
  std::string names = "for=";
  for (int nth = 0; nth < children; ++nth) {
    names +=
        std::string("Kim") + static_cast<char>('a' + nth) + ":" + std::to_string(5 + nth % 7) + ",";
  }
  return names;
}

TEST(Page, AClassOf26WithItsKeyTakes31Pages) {
  const std::vector<std::string> pages = page_texts(render("a4", class_of(26) + " answers"));
  ASSERT_EQ(pages.size(), 31);
  EXPECT_THAT(pages[26],
              testing::AllOf(HasSubstr("Answer for Kima"), HasSubstr("Answer for Kimf")));
  EXPECT_THAT(pages[30], HasSubstr("Answer for Kimz"));
}

TEST(Page, OneMazeForAllHasOneAnswerAndTheKeyCanBeHadAlone) {
  const RenderedJob job = render("a4", class_of(8) + " same-maze answers seed=3");
  const std::vector<std::string> pages = page_texts(job);
  ASSERT_EQ(pages.size(), 9);
  EXPECT_THAT(pages[8], testing::AllOf(HasSubstr(job.mazes[0].code), Not(HasSubstr("Kim"))));
  EXPECT_THAT(page_texts(render("a4", class_of(8) + " same-maze key-only seed=3")),
              testing::ElementsAre(pages[8]));
  EXPECT_THAT(refusal_of("a4", "key-only"), HasSubstr("which mazes"));
}

TEST(Page, ChildrenShareAPageOnlyWholeAndNeverALeaf) {
  const std::vector<std::string> pages =
      page_texts(render("a4", class_of(5) + " per-page=4 count=2 name-line no-date"));
  ASSERT_EQ(pages.size(), 3);
  EXPECT_THAT(pages[1], testing::AllOf(HasSubstr("Kimc"), HasSubstr("Kimd"), HasSubstr("Name: __"),
                                       Not(HasSubstr("2027"))));
  const std::vector<std::string> leaves = page_texts(render("a4", class_of(2) + " count=3 duplex"));
  ASSERT_EQ(leaves.size(), 8);
  EXPECT_THAT(leaves[3], Not(HasSubstr("Kim")));
  EXPECT_THAT(leaves[4], HasSubstr("Kimb"));
}

TEST(Page, WithoutStarsASheetHasItsLevelAndDoesNotShowIt) {
  const std::string code = "code=" + render("a4", "size=9x9").mazes[0].code;
  EXPECT_EQ(render("a4", code + " grade=2 no-stars").mazes[0].level, 5);
  EXPECT_TRUE(render("a4", code + " grade=K no-stars").sheets[0].bytes ==
              render("a4", code).sheets[0].bytes);
  EXPECT_FALSE(render("a4", code + " grade=K").sheets[0].bytes ==
               render("a4", code).sheets[0].bytes);
}

TEST(Page, ABookHasACoverNumbersAndAnswersThatNameTheirPuzzles) {
  const RenderedJob job = render("a5", "book duplex for=Mia:6 count=24");
  const std::vector<std::string> pages = page_texts(job);
  ASSERT_EQ(pages.size(), 30);
  EXPECT_THAT(pages[0], HasSubstr("Mazes for Mia"));
  EXPECT_THAT(pages[8], testing::AllOf(HasSubstr("Puzzle 7"), testing::ContainsRegex("\n7\n"),
                                       Not(HasSubstr("2027"))));
  EXPECT_THAT(pages[27],
              testing::AllOf(HasSubstr("Answer to puzzle 7"), HasSubstr(job.mazes[6].code)));
  // The margin for binding is on the left of a leaf's front, and on the right of its back.
  const auto left_of_heading = [&](const std::string& page) {
    return std::stod(ask("pdftotext -bbox -f " + page + " -l " + page +
                             " $pdf - | grep '>Puzzle<' | cut -d '\"' -f 2",
                         job));
  };
  EXPECT_NEAR(left_of_heading("3") - left_of_heading("4"), 10 * 72 / 25.4, 0.5);

  RenderedJob torn{.plan = plan_of_page(job.plan, spec::find_model("a5"), 8)};
  torn.sheets = draw(torn.plan, spec::find_model("a5"));
  EXPECT_THAT(page_texts(torn), testing::ElementsAre(pages[8]));
}

TEST(Page, APostersPiecesHoldAMazeTooLargeForOnePage) {
  EXPECT_THAT(refusal_of("a4", "size=30x36 cell=10"), HasSubstr("does not fit"));
  EXPECT_EQ(page_texts(render("a4", "size=30x36 cell=10 poster=2x2 answers")).size(), 5);
  EXPECT_THAT(refusal_of("tm-t88v", "poster=2x2"), HasSubstr("--poster is for office printers"));
  EXPECT_THAT(refusal_of("a4", "poster=9x9"), HasSubstr("to 4x4"));
}

TEST(Page, EachPaperHasItsSizeEitherWayUp) {
  for (const auto& [model, words, size] :
       {std::tuple{"a3", "", "841.89 x 1190.55"},
        {"a5", "", "419.528 x 595.276"},
        {"legal", "", "612 x 1008"},
        {"tabloid", "landscape per-page=2 count=2", "1224 x 792"}}) {
    EXPECT_THAT(ask("pdfinfo $pdf", render(model, words)), HasSubstr(size));
  }
}

TEST(Page, AJobIsOneSoundPdfWithItsFontsAndTheAnswersAtTheBack) {
  const RenderedJob job = render("a4", "count=9 rising answers title=美咲+Zoë");
  ASSERT_EQ(job.sheets.size(), 1);
  EXPECT_EQ(job.plan.amount().sheets_on(spec::find_model("a4")), 9 + 2);
  EXPECT_THAT(ask("qpdf --check $pdf", job), HasSubstr("No syntax or stream encoding errors"));
  EXPECT_THAT(ask("pdffonts $pdf", job),
              testing::AllOf(HasSubstr("Andika"), HasSubstr(" yes "), Not(HasSubstr(" no "))));
  const std::vector<std::string> pages = page_texts(job);
  ASSERT_EQ(pages.size(), 11);
  EXPECT_THAT(pages[8], testing::AllOf(HasSubstr("Zoë"), HasSubstr(job.mazes[8].code)));
  EXPECT_THAT(pages[10], testing::AllOf(HasSubstr("Answer"), HasSubstr(job.mazes[8].code)));
}

TEST(Page, IsCompressedAtTheQuickestLevel) {
  const std::string pdf = render("a4", "").sheets[0].bytes;
  const std::string opening = ">>\nstream\n";
  // RFC 1950: the top two bits of a stream's second byte name its level, and 0 is the fastest.
  EXPECT_EQ(static_cast<unsigned char>(pdf.at(pdf.find(opening) + opening.size() + 1)) >> 6, 0);
}

TEST(Page, HasItsPicturesAndNothingTransparent) {
  EXPECT_THAT(ask("pdfimages -list $pdf", render("a4", "title=Hello+🦄")),
              testing::AllOf(HasSubstr(" 2 image"), Not(HasSubstr("mask"))));
}

TEST(Page, HasThePapersTrueSize) {
  EXPECT_THAT(ask("pdfinfo $pdf", render("a4", "")), HasSubstr("(A4)"));
  EXPECT_THAT(ask("pdfinfo $pdf", {{draw_test_page(spec::find_model("letter"))}}),
              HasSubstr("(letter)"));
}

TEST(Page, AChildWithMoreThanAPageBeginsANewOne) {
  const std::vector<std::string> pages =
      page_texts(render("letter", "for=Mia for=Leo count=5 per-page=4 answers"));
  ASSERT_EQ(pages.size(), 4 + 2);
  for (std::size_t i = 0; i < 4; ++i) {
    const bool is_mias = i < 2;
    EXPECT_THAT(pages[i], HasSubstr(is_mias ? "Mia" : "Leo"));
    EXPECT_THAT(pages[i], Not(HasSubstr(is_mias ? "Leo" : "Mia")));
  }
}

TEST(Page, CopiesRepeatTheWholeDocumentAndReportProgress) {
  std::pair<int, int> last;
  RenderedJob job = render("a4", "count=3 per-page=2 answers");
  job.sheets = draw(job.plan, spec::find_model("a4"),
                    {.copies = 2, .progress = [&](int done, int all) { last = {done, all}; }});
  const std::vector<std::string> pages = page_texts(job);
  EXPECT_EQ(job.plan.amount().sheets_on(spec::find_model("a4")), 3);
  ASSERT_EQ(pages.size(), 6);
  EXPECT_TRUE(std::equal(pages.begin(), pages.begin() + 3, pages.begin() + 3));
  EXPECT_EQ(last, std::pair(6, 6));
}

TEST(Page, TheSameJobIsTheSameBytesAndMarkupStaysText) {
  const std::string words = "seed=3 title=<b>&amp;";
  EXPECT_EQ(render("a4", words).sheets[0].bytes, render("a4", words).sheets[0].bytes);
  EXPECT_THAT(page_texts(render("a4", words)).at(0), HasSubstr("<b>&amp;"));
}

} // namespace
} // namespace mazespool::renderers
