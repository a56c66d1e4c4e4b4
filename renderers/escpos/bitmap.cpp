// Cairo fills a surface of bytes many times faster than one of bits, and a plain colour many times
// faster than a pattern. So each dot is first a byte that says what covers it, and the tints get
// their screens as those bytes are packed into bits.

#include "renderers/escpos/bitmap.hpp"

#include <array>
#include <bit>
#include <cstring>

namespace mazespool::renderers::escpos {
namespace {

constexpr std::uint8_t kLight = 0x01;
constexpr std::uint8_t kDark = 0x02;
/// Black, or a grey that is nearer to it than to white.
constexpr std::uint8_t kInk = 0x80;

/// The bytes of eight dots, the leftmost in the low one.
using Eight = std::uint64_t;
static_assert(std::endian::native == std::endian::little);

/// For each dot, the bits that make it black. It repeats within a character, so that the pieces of
/// a picture still do.
class Screen {
public:
  explicit Screen(int dot) {
    for (int y = 0; y < kRows; ++y) {
      for (int x = 0; x < 8 * kEights; ++x) {
        const auto every = [&](int nth) {
          return dot > 0 && x / dot % nth == 0 && y / dot % nth == 0;
        };
        const Eight bits = kInk | (every(3) ? kLight : 0) | (every(2) ? kDark : 0);
        rows_[y][x / 8] |= bits << 8 * (x % 8);
      }
    }
  }

  /// `dots` holds 24 for every three bytes of `bits`.
  void pack(const unsigned char* dots, int y, std::span<char> bits) const {
    for (std::size_t byte = 0; byte < bits.size();) {
      for (const Eight screen : rows_[y % kRows]) {
        Eight eight = 0;
        std::memcpy(&eight, dots + 8 * byte, sizeof eight);
        bits[byte++] = as_bits(eight & screen);
      }
    }
  }

  static constexpr int kRows = 12;
  static constexpr int kEights = 3;

private:
  static char as_bits(Eight shown) {
    constexpr Eight kHighBits = 0x8080'8080'8080'8080;
    // Adding 0x7F carries a tint into its byte's high bit, and the product lines those bits up.
    const Eight black = (shown | ((shown & ~kHighBits) + ~kHighBits)) & kHighBits;
    return static_cast<char>((black >> 7) * 0x8040'2010'0804'0201 >> 56);
  }

  std::array<std::array<Eight, kEights>, kRows> rows_{};
};

int dots_for(double millimetres, double dpi) {
  return std::max(1, static_cast<int>(std::ceil(millimetres * dpi / kMillimetresPerInch - 0.01)));
}

} // namespace

void use_tint(cairo_t* canvas, Fill fill) {
  cairo_set_operator(canvas, CAIRO_OPERATOR_SOURCE);
  cairo_set_source_rgba(canvas, 0, 0, 0, (fill == Fill::dark ? kDark : kLight) / 255.0);
}

Bitmap::Bitmap(Point millimetres, double dpi, int screen_dot,
               const std::function<void(cairo_t*)>& draw)
    : width_(dots_for(millimetres.x, dpi)), height_(dots_for(millimetres.y, dpi)),
      stride_((width_ + 23) / 24 * Screen::kEights),
      bits_(static_cast<std::size_t>(stride_) * height_, '\0') {
  constexpr int kBandRows = 4096;
  const Screen screen(screen_dot);
  for (int top = 0; top < height_; top += kBandRows) {
    const int rows = std::min(kBandRows, height_ - top);
    std::vector<unsigned char> dots(std::size_t{8} * stride_ * rows);
    const Surface surface(cairo_image_surface_create_for_data(dots.data(), CAIRO_FORMAT_A8, width_,
                                                              rows, 8 * stride_));
    const Canvas canvas(cairo_create(surface.get()));
    cairo_set_antialias(canvas.get(), CAIRO_ANTIALIAS_NONE);
    cairo_set_tolerance(canvas.get(), 0.25);
    cairo_translate(canvas.get(), 0, -top);
    cairo_scale(canvas.get(), dpi / kMillimetresPerInch, dpi / kMillimetresPerInch);
    draw(canvas.get());
    finish(surface, canvas);
    for (int row = 0; row < rows; ++row) {
      screen.pack(&dots[std::size_t{8} * stride_ * row], top + row,
                  std::span(bits_).subspan(static_cast<std::size_t>(top + row) * stride_, stride_));
    }
  }
}

} // namespace mazespool::renderers::escpos
