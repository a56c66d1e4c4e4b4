#include "drivers/ipp/raster_writer.hpp"

#include "base/handle.hpp"

#include <cups/raster.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

namespace mazespool::drivers {
namespace {

using Pixels = std::span<const std::uint32_t>;
using Line = std::vector<unsigned char>;

constexpr unsigned kWhite = 255;
constexpr std::size_t kPartSize = 64 << 10;

unsigned lightness(std::uint32_t pixel) {
  return (77 * (pixel >> 16 & kWhite) + 150 * (pixel >> 8 & kWhite) + 29 * (pixel & kWhite)) >> 8;
}

void pack_colour(Pixels pixels, Line& line) {
  for (unsigned char* out = line.data(); const std::uint32_t pixel : pixels) {
    *out++ = static_cast<unsigned char>(pixel >> 16);
    *out++ = static_cast<unsigned char>(pixel >> 8);
    *out++ = static_cast<unsigned char>(pixel);
  }
}

/// Greys become patterns of dots, by Bayer's matrix. A set bit is white.
void pack_dots(Pixels pixels, int y, Line& line) {
  constexpr std::array<unsigned, 16> kOrder{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
  std::ranges::fill(line, kWhite);
  for (std::size_t x = 0; x < pixels.size(); ++x) {
    if (lightness(pixels[x]) < 16 * kOrder[y % 4 * std::size_t{4} + x % 4] + 8) {
      line[x / 8] &= static_cast<unsigned char>(~(0x80U >> x % 8));
    }
  }
}

void pack(const cups_page_header2_t& header, Pixels pixels, int y, Line& line) {
  if (header.cupsNumColors == 3) {
    pack_colour(pixels, line);
  } else if (header.cupsBitsPerPixel == 1) {
    pack_dots(pixels, y, line);
  } else {
    std::ranges::transform(pixels, line.begin(), lightness);
  }
  // This space counts ink, and the others light.
  if (header.cupsColorSpace == CUPS_CSPACE_K) {
    std::ranges::transform(line, line.begin(), std::bit_not<unsigned char>());
  }
}

PixelGrid grid_of(const cups_page_header2_t& header) {
  return {static_cast<int>(header.cupsWidth),
          static_cast<int>(header.cupsHeight),
          static_cast<int>(header.HWResolution[0]),
          static_cast<int>(header.HWResolution[1]),
          header.cupsInteger[CUPS_RASTER_PWG_CrossFeedTransform] != 1,
          header.cupsInteger[CUPS_RASTER_PWG_FeedTransform] != 1};
}

void require(bool done) {
  if (!done) {
    throw std::runtime_error("libcups cannot write the page as a raster");
  }
}

ssize_t append(void* text, unsigned char* data, std::size_t size) noexcept {
  try {
    static_cast<std::string*>(text)->append(reinterpret_cast<const char*>(data), size);
    return static_cast<ssize_t>(size);
  } catch (const std::bad_alloc&) {
    return -1;
  }
}

} // namespace

struct RasterWriter::Stream {
  std::string written;
  Handle<cups_raster_t, cupsRasterClose> raster;
};

RasterWriter::RasterWriter(RasterFormat format, std::string medium, std::string sides, int pages)
    : format_(std::move(format)), medium_(std::move(medium)), sides_(std::move(sides)),
      pages_(pages), stream_(std::make_unique<Stream>()) {
  stream_->raster.reset(cupsRasterOpenIO(
      append, &stream_->written, format_.apple ? CUPS_RASTER_WRITE_APPLE : CUPS_RASTER_WRITE_PWG));
  require(stream_->raster != nullptr);
}

RasterWriter::~RasterWriter() = default;

void RasterWriter::add_page(const PixelSource& draw, const ByteSink& write) {
  const bool is_back = pages_added_++ % 2 == 1 && sides_ != "one-sided";
  cups_page_header2_t header{};
  require(cupsRasterInitPWGHeader(&header, pwgMediaForPWG(medium_.c_str()), format_.type.c_str(),
                                  format_.dpi_across, format_.dpi_down, sides_.c_str(),
                                  is_back ? format_.sheet_back.c_str() : nullptr) != 0);
  header.cupsInteger[CUPS_RASTER_PWG_TotalPageCount] = pages_;
  require(cupsRasterWriteHeader2(stream_->raster.get(), &header) != 0);
  Line line(header.cupsBytesPerLine);
  int y = 0;
  draw(grid_of(header), [&](Pixels pixels) {
    pack(header, pixels, y++, line);
    require(cupsRasterWritePixels(stream_->raster.get(), line.data(), header.cupsBytesPerLine) !=
            0);
    if (stream_->written.size() >= kPartSize) {
      write(std::exchange(stream_->written, {}));
    }
  });
  write(std::exchange(stream_->written, {}));
}

} // namespace mazespool::drivers
