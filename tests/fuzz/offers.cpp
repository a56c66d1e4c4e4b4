#include "base/text.hpp"
#include "drivers/ipp/raster_writer.hpp"
#include "tests/fuzz/fuzz.hpp"

/// An office printer's attributes, as name=values with semicolons between them.
void mazespool::fuzz(std::string_view input) {
  drivers::Offer offer;
  for (const std::string_view attribute : split(input, ';')) {
    const std::vector<std::string_view> halves = split(attribute, '=');
    offer.add(std::string(halves.front()), halves.back());
  }
  std::ignore = offer.has_room_for("iso_a4_210x297mm");
  if (const std::optional<drivers::RasterFormat> format = offer.raster()) {
    drivers::RasterWriter writer(*format, "iso_a4_210x297mm", "two-sided-long-edge", 2);
    const auto first_row = [](const PixelGrid& grid, const RowSink& use) {
      require(grid.width > 500 && grid.width < 20'000, "a page has a width that can be drawn");
      use(std::vector<std::uint32_t>(grid.width));
    };
    for (int page = 0; page < 2; ++page) {
      writer.add_page(first_row, [](std::string_view) {});
    }
  }
}
