#include "maze/code.hpp"
#include "maze/figure.hpp"
#include "tests/daemon/spooling.hpp"
#include "tests/support/raster_reader.hpp"
#include "tests/support/simulated_ipp_printer.hpp"

namespace mazespool::test {
namespace {

using Attributes = std::map<std::string, std::string>;

/// Two drawings of one page differ by less than this, and a wall that is missing makes more.
constexpr int kAlike = 24;

Attributes apple(const std::string& keywords, Attributes more = {}) {
  more.insert({{"document-format-supported", "application/octet-stream,image/jpeg,image/urf"},
               {"urf-supported", keywords}});
  return more;
}

Attributes pwg(const std::string& types, const std::string& resolutions, Attributes more = {}) {
  more.insert({{"document-format-supported", "image/pwg-raster"},
               {"pwg-raster-document-type-supported", types},
               {"pwg-raster-document-resolution-supported", resolutions}});
  return more;
}

struct Inkjet {
  explicit Inkjet(IppHabits habits) : printer(std::move(habits)) {
    daemon.add_printer("p", "a5", printer.uri());
  }

  std::vector<RasterPage> pages_of(const api::Job& accepted) {
    job = client.follow(accepted.id);
    EXPECT_TRUE(job.confirmed) << job.reason;
    return read_raster(printer.printed().at(documents++));
  }

  std::vector<RasterPage> print(const Settings& settings, int copies = 1) {
    return pages_of(client.print({.settings = settings, .copies = copies}));
  }

  [[nodiscard]] RasterPage in_pdf(int page) const {
    return draw_pdf(bytes_of(client.job_content(job.id)), page, 300);
  }

  SimulatedIppPrinter printer;
  RunningDaemon daemon;
  const api::Client& client = daemon.client;
  api::Job job;
  int documents = 0;
};

/// In millimetres.
Point middle_of_ink(const RasterPage& page) {
  Box box;
  for (int y = 0; y < page.height; ++y) {
    for (int x = 0; x < page.width; ++x) {
      if (page.grey(x, y) < 128) {
        box.include(Point{25.4 * x / page.dpi_across, 25.4 * y / page.dpi_down});
      }
    }
  }
  return (box.least + box.most) * 0.5;
}

/// The page alone says where the walls are; `puzzle` gives the grid, and is then compared.
void expect_walls(const RasterPage& page, const maze::Puzzle& puzzle, double cell) {
  const maze::Figure figure = figure_of(puzzle, maze::Walls::centre, false);
  const Point origin = middle_of_ink(page) + (figure.grid_origin - figure.size * 0.5) * cell;
  const auto is_inked = [&](Point place) {
    const Point at = (origin + place * cell) * (1 / 25.4);
    return page.grey(static_cast<int>(std::lround(at.x * page.dpi_across)),
                     static_cast<int>(std::lround(at.y * page.dpi_down))) < 128;
  };
  const maze::Maze& maze = puzzle.maze;
  const auto check = [&](const auto& grid) {
    for (const maze::Cell each : maze.cells.list()) {
      for (int side = 0; side < grid.sides(each); ++side) {
        const auto is = [&](maze::Gap door) { return door.cell == each && door.side == side; };
        const bool open =
            (maze.cells.open_sides(each) >> side & 1) != 0 || is(maze.start) || is(maze.finish);
        EXPECT_NE(is_inked(grid.wall_middle(each, side)), open) << each << ", side " << side;
      }
    }
  };
  std::visit(check, maze.grid);
}

TEST(Driverless, TheMazeOfEveryShapeIsReadBackFromEitherRaster) {
  for (const Attributes& attributes : {apple("W8,RS300"), pwg("black_1", "300x200dpi")}) {
    Inkjet inkjet({.attributes = attributes});
    for (const std::string shape : {"square", "hex", "triangle", "circle"}) {
      SCOPED_TRACE(shape);
      const std::string size = shape == "circle" ? "5" : "9x7";
      const std::vector<RasterPage> pages =
          inkjet.print({{"shape", {shape}}, {"size", {size}}, {"cell", {"9"}}, {"bare", {"true"}}});
      const std::string code = inkjet.client.job_content(inkjet.job.id).mazes.at(0).recipe;
      expect_walls(pages.at(0), build(maze::parse_code(code)), 9);
    }
  }
}

TEST(Driverless, GetsThePageOfThePdfInAFormThatItLists) {
  const Attributes no_colour{{"color-supported", "false"}};
  for (const auto& [attributes, format, bits, dpi] : {
           std::tuple{apple("CP1,IS1-4,SRGB24,W8,RS300-600,V1.4"), "image/urf", 24, 300},
           {apple("SRGB24,W8,RS600", no_colour), "image/urf", 8, 600},
           {pwg("sgray_8,srgb_8", "150dpi,360dpi,720dpi"), "image/pwg-raster", 24, 360},
           {pwg("black_8", "150dpi,200dpi"), "image/pwg-raster", 8, 200},
           {pwg("black_1,cmyk_8", "600x300dpi"), "image/pwg-raster", 1, 600},
           {pwg("sgray_1", "300dpi"), "image/pwg-raster", 1, 300},
       }) {
    Inkjet inkjet({.no_create_job = bits == 8, .attributes = attributes});
    const RasterPage page = inkjet.print({{"for", {"Mia:7"}}, {"seed", {"5"}}}).at(0);
    EXPECT_EQ(inkjet.printer.format(), format);
    EXPECT_EQ(page.bits_per_pixel, bits);
    EXPECT_EQ(page.dpi_across, dpi);
    EXPECT_EQ(page.width, 1480 * dpi / 254);
    EXPECT_LT(difference(page, inkjet.in_pdf(1)), kAlike) << format << bits;
  }
}

TEST(Driverless, StillGetsAPdfIfItTakesOne) {
  Attributes both = apple("W8,RS300");
  both["document-format-supported"] += ",application/pdf";
  Inkjet inkjet({.attributes = both});
  inkjet.client.follow(inkjet.client.print({}).id);
  EXPECT_THAT(inkjet.printer.printed().at(0), testing::StartsWith("%PDF"));
}

TEST(Driverless, PagesAndCopiesEndUpInOrderWhicheverWayTheyAreStacked) {
  for (const std::string bin : {"face-down", "face-up"}) {
    Inkjet inkjet({.attributes = apple("W8,RS300", {{"output-bin-default", bin}})});
    const std::vector<RasterPage> pages = inkjet.print({{"count", {"2"}}, {"seed", {"1"}}}, 2);
    ASSERT_EQ(pages.size(), 4);
    for (int nth = 0; nth < 4; ++nth) {
      EXPECT_LT(difference(pages[bin == "face-up" ? 3 - nth : nth], inkjet.in_pdf(nth + 1)),
                kAlike);
    }
    EXPECT_GT(difference(pages[0], pages[1]), kAlike);
  }
}

TEST(Driverless, TheBackOfASheetIsTurnedAsThePrinterAsks) {
  const Attributes one_side{{"sides-supported", "one-sided"}};
  for (const auto& [attributes, turn] :
       {std::pair{apple("W8,RS300,DM1"), Turn::none},
        {apple("W8,RS300,DM3"), Turn::half},
        {pwg("sgray_8", "300dpi", {{"pwg-raster-document-sheet-back", "flipped"}}),
         Turn::top_to_bottom},
        {apple("W8,RS300,DM3", one_side), Turn::none}}) {
    Inkjet inkjet({.attributes = attributes});
    const auto pages = inkjet.print({{"count", {"2"}}, {"duplex", {"true"}}, {"seed", {"1"}}});
    EXPECT_EQ(pages.at(1).two_sided, !attributes.contains("sides-supported"));
    EXPECT_LT(difference(pages[0], inkjet.in_pdf(1)), kAlike);
    EXPECT_LT(difference(pages[1], inkjet.in_pdf(2), turn), kAlike);
  }
}

TEST(Driverless, ALandscapePageIsTurnedUpright) {
  Inkjet inkjet({.attributes = apple("W8,RS300")});
  const RasterPage page = inkjet.print({{"landscape", {"true"}}, {"seed", {"1"}}}).at(0);
  EXPECT_LT(page.width, page.height);
  EXPECT_LT(difference(page, inkjet.in_pdf(1), Turn::left), kAlike);
}

TEST(Driverless, PrintsTheTestPageAndSaysWhatElseItCannot) {
  Inkjet inkjet({.attributes = apple("W8,RS300", {{"media-supported", "iso_a4_210x297mm"}})});
  const api::Client& client = inkjet.client;
  const RasterPage page = inkjet.pages_of(client.print_test_page("p")).at(0);
  EXPECT_LT(difference(page, inkjet.in_pdf(1)), kAlike);

  const std::string pdf = bytes_of(client.job_content(client.print({.hold = true}).id));
  EXPECT_THAT(client.follow(client.print_raw({}, pdf, "test page").id).reason,
              HasSubstr("takes no ready-made PDF"));
  inkjet.daemon.add_printer("wide", "a3", inkjet.printer.uri());
  EXPECT_THAT(client.follow(client.print({"wide"}).id).reason,
              HasSubstr("no paper as large as a3"));
  EXPECT_EQ(inkjet.printer.documents_begun(), 1);
}

/// More than the network holds on its way.
const Settings kLongJob{{"count", {"12"}}, {"shape", {"circle"}}, {"size", {"25"}}};

TEST(Driverless, OutOfPaperWithinADocumentSaysSoAndPrintsItOnceEvenIfPaused) {
  Inkjet inkjet({.out_of_paper = true, .attributes = apple("SRGB24,RS300")});
  const api::Job job = inkjet.client.print({.settings = kLongJob});
  ASSERT_TRUE(
      eventually([&] { return inkjet.client.printer("p").state == PrinterState::paper_out; }));
  inkjet.client.change_printer("p", PrinterAction::pause);
  // The daemon looks for a stop request each second.
  std::this_thread::sleep_for(Milliseconds(1500));
  inkjet.printer.load_paper();
  ASSERT_TRUE(eventually([&] { return !inkjet.printer.printed().empty(); }));
  inkjet.client.change_printer("p", PrinterAction::resume);
  EXPECT_EQ(inkjet.pages_of(job).size(), 12);
  EXPECT_EQ(inkjet.printer.documents_begun(), 1);
}

TEST(Driverless, ADocumentThatIsBrokenOffIsNotPassedOffAsWhole) {
  for (const bool cancel : {true, false}) {
    Inkjet inkjet({.out_of_paper = true, .attributes = apple("SRGB24,RS300")});
    const api::Job job = inkjet.client.print({.settings = kLongJob});
    ASSERT_TRUE(eventually([&] { return inkjet.printer.documents_begun() == 1; }));
    if (cancel) {
      inkjet.client.change_job(job.id, JobAction::cancel);
    } else {
      inkjet.daemon.end(SIGTERM);
      inkjet.daemon.start();
    }
    ASSERT_TRUE(eventually([&] { return inkjet.printer.cancelled_jobs() == 1; }));
    inkjet.printer.load_paper();
    EXPECT_EQ(inkjet.pages_of(cancel ? inkjet.client.print({}) : job).size(), cancel ? 1 : 12);
    EXPECT_EQ(inkjet.printer.printed().size(), 1);
  }
}

TEST(Driverless, IsAddedWithoutAModelIfItNamesItsPaper) {
  const RunningDaemon daemon;
  const auto model_for = [&](const std::string& name, const Attributes& attributes) {
    const SimulatedIppPrinter printer({.attributes = attributes});
    return daemon.client.add_printer({.name = name, .device = printer.uri()}).model;
  };
  EXPECT_EQ(model_for("one", {{"media-default", "na_letter_8.5x11in"}}), "letter");
  EXPECT_EQ(model_for("two", {{"media-default", "na_index-4x6_4x6in"},
                              {"media-ready", "na_index-4x6_4x6in,iso_a4_210x297mm"}}),
            "a4");
  EXPECT_THAT(refusal_of([&] { model_for("three", {}); }), HasSubstr("give --model"));
  EXPECT_THAT(refusal_of([&] { daemon.client.add_printer({"four", "", "usb://04b8:0202"}); }),
              HasSubstr("needs --model"));
}

} // namespace
} // namespace mazespool::test
