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

TEST(Page, ABookIsOneSoundPdfWithItsFontsAndTheAnswersAtTheBack) {
  const RenderedJob job = render("a4", "count=9 rising answers title=美咲+Zoë");
  ASSERT_EQ(job.sheets.size(), 1);
  EXPECT_EQ(job.plan.amount().sheets_on(spec::find_model("a4")), 9 + 3);
  EXPECT_THAT(ask("qpdf --check $pdf", job), HasSubstr("No syntax or stream encoding errors"));
  EXPECT_THAT(ask("pdffonts $pdf", job),
              testing::AllOf(HasSubstr("Andika"), HasSubstr(" yes "), Not(HasSubstr(" no "))));
  const std::vector<std::string> pages = page_texts(job);
  ASSERT_EQ(pages.size(), 12);
  EXPECT_THAT(pages[8], testing::AllOf(HasSubstr("Zoë"), HasSubstr(job.mazes[8].code)));
  EXPECT_THAT(pages[11], testing::AllOf(HasSubstr("Answer"), HasSubstr(job.mazes[8].code)));
}

TEST(Page, HasThePapersTrueSize) {
  EXPECT_THAT(ask("pdfinfo $pdf", render("a4", "")), HasSubstr("(A4)"));
  EXPECT_THAT(ask("pdfinfo $pdf", {{draw_test_page(spec::find_model("letter"))}}),
              HasSubstr("(letter)"));
}

TEST(Page, NeverHoldsTwoChildrensMazes) {
  const std::vector<std::string> pages =
      page_texts(render("letter", "for=Mia for=Leo count=5 per-page=4 answers"));
  ASSERT_EQ(pages.size(), 8);
  for (std::size_t i = 0; i < pages.size(); ++i) {
    const bool is_mias = i % 4 < 2;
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
