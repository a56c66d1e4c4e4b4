#include "tests/support/raster_reader.hpp"

#include "base/handle.hpp"
#include "tests/support/process.hpp"
#include "tests/support/scratch.hpp"

#include <cups/raster.h>

#include <sstream>

namespace mazespool::test {
namespace {

int grey_at(const cups_page_header2_t& header, const std::vector<unsigned char>& line,
            std::size_t x) {
  int level = 0;
  if (header.cupsBitsPerPixel == 24) {
    level = (30 * line[3 * x] + 59 * line[3 * x + 1] + 11 * line[3 * x + 2]) / 100;
  } else if (header.cupsBitsPerPixel == 8) {
    level = line[x];
  } else {
    level = 255 * (line[x / 8] >> (7 - x % 8) & 1);
  }
  return header.cupsColorSpace == CUPS_CSPACE_K ? 255 - level : level;
}

/// `across` and `down` run from 0 to 1.
int grey_at(const RasterPage& page, double across, double down, Turn turn) {
  if (turn == Turn::left) {
    std::tie(across, down) = std::pair(1 - down, across);
  }
  if (turn == Turn::half || turn == Turn::left_to_right) {
    across = 1 - across;
  }
  if (turn == Turn::half || turn == Turn::top_to_bottom) {
    down = 1 - down;
  }
  return page.grey(static_cast<int>(across * page.width), static_cast<int>(down * page.height));
}

} // namespace

std::vector<RasterPage> read_raster(std::string_view document) {
  const auto read = [](void* source, unsigned char* into, std::size_t most) {
    auto& rest = *static_cast<std::string_view*>(source);
    const std::size_t count = rest.copy(reinterpret_cast<char*>(into), most);
    rest.remove_prefix(count);
    return static_cast<ssize_t>(count);
  };
  const Handle<cups_raster_t, cupsRasterClose> raster(
      cupsRasterOpenIO(read, &document, CUPS_RASTER_READ));
  std::vector<RasterPage> pages;
  for (cups_page_header2_t header{}; cupsRasterReadHeader2(raster.get(), &header) != 0;) {
    RasterPage& page = pages.emplace_back(RasterPage{
        static_cast<int>(header.cupsWidth), static_cast<int>(header.cupsHeight),
        static_cast<int>(header.HWResolution[0]), static_cast<int>(header.HWResolution[1]),
        static_cast<int>(header.cupsBitsPerPixel), header.Duplex != 0});
    std::vector<unsigned char> line(header.cupsBytesPerLine);
    for (int y = 0; y < page.height; ++y) {
      if (cupsRasterReadPixels(raster.get(), line.data(), header.cupsBytesPerLine) == 0) {
        throw std::runtime_error("the raster ends within a page");
      }
      for (int x = 0; x < page.width; ++x) {
        page.greys.push_back(static_cast<unsigned char>(grey_at(header, line, x)));
      }
    }
  }
  return pages;
}

RasterPage draw_pdf(const std::string& pdf, int page, int dpi) {
  const Scratch scratch;
  write_file(scratch / "in.pdf", pdf);
  Process({"pdftoppm", "-gray", "-singlefile", "-r", std::to_string(dpi), "-f",
           std::to_string(page), scratch / "in.pdf", scratch / "out"},
          scratch / "log")
      .wait();
  const std::string file = read_file(scratch / "out.pgm");
  RasterPage drawn;
  std::istringstream(file.substr(2, 20)) >> drawn.width >> drawn.height;
  drawn.greys.assign(file.end() - std::ptrdiff_t{drawn.width} * drawn.height, file.end());
  return drawn;
}

int difference(const RasterPage& found, const RasterPage& expected, Turn turn) {
  const int across = found.dpi_across * 40 / 254;
  const int down = found.dpi_down * 40 / 254;
  int largest = 0;
  for (int top = 0; top + down <= found.height; top += down) {
    for (int left = 0; left + across <= found.width; left += across) {
      int sum = 0;
      for (int y = top; y < top + down; ++y) {
        for (int x = left; x < left + across; ++x) {
          sum += found.grey(x, y) -
                 grey_at(expected, (x + 0.5) / found.width, (y + 0.5) / found.height, turn);
        }
      }
      largest = std::max(largest, std::abs(sum) / (across * down));
    }
  }
  return largest;
}

} // namespace mazespool::test
