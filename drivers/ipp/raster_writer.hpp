#pragma once

#include "base/byte_sink.hpp"
#include "base/pixel_grid.hpp"
#include "drivers/ipp/offer.hpp"

#include <memory>

namespace mazespool::drivers {

/// Writes one document of PWG or Apple raster, with a few rows of it in memory.
class RasterWriter {
public:
  /// `medium` and `sides` are as IPP names them.
  RasterWriter(RasterFormat format, std::string medium, std::string sides, int pages);
  ~RasterWriter();

  /// Gives `write` the document's bytes up to the end of its next page.
  void add_page(const PixelSource& draw, const ByteSink& write);

private:
  struct Stream;

  RasterFormat format_;
  std::string medium_;
  std::string sides_;
  int pages_;
  int pages_added_ = 0;
  std::unique_ptr<Stream> stream_;
};

} // namespace mazespool::drivers
