#include "renderers/choice/png_rows.hpp"

#include "base/refusal.hpp"

#include <png.h>

#include <cstring>

namespace mazespool::renderers {
namespace {

class PngDecoder {
public:
  explicit PngDecoder(std::string_view file)
      : rest_(file), png_(png_create_read_struct(
                         PNG_LIBPNG_VER_STRING, nullptr,
                         [](png_structp png, png_const_charp) { png_longjmp(png, 1); },
                         [](png_structp, png_const_charp) {})),
        info_(png_create_info_struct(png_)) {}
  PngDecoder(const PngDecoder&) = delete;
  PngDecoder& operator=(const PngDecoder&) = delete;
  ~PngDecoder() { png_destroy_read_struct(&png_, &info_, nullptr); }

  /// Returns whether the picture is interlaced.
  bool begin() {
    step([this] {
      png_set_read_fn(png_, &rest_, take);
      // Text and colour profiles may unpack to any size.
      png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
      png_read_info(png_, info_);
      png_set_expand(png_);
      png_set_strip_16(png_);
      png_set_gray_to_rgb(png_);
      png_set_add_alpha(png_, 0xFF, PNG_FILLER_AFTER);
      png_read_update_info(png_, info_);
    });
    return png_get_interlace_type(png_, info_) != PNG_INTERLACE_NONE;
  }

  void read_row(std::vector<Rgba>& row) {
    step([&] { png_read_row(png_, reinterpret_cast<png_bytep>(row.data()), nullptr); });
  }

private:
  static void take(png_structp png, png_bytep into, std::size_t count) {
    auto& rest = *static_cast<std::string_view*>(png_get_io_ptr(png));
    if (rest.size() < count) {
      png_longjmp(png, 1);
    }
    std::memcpy(into, rest.data(), count);
    rest.remove_prefix(count);
  }

  /// libpng reports an error by a long jump, so `calls` holds nothing that must be destroyed.
  template <class Calls>
  void step(Calls calls) {
    if (info_ == nullptr) {
      throw std::bad_alloc();
    }
    if (setjmp(png_jmpbuf(png_)) != 0) {
      throw Refusal("the PNG picture is damaged", "save it again");
    }
    calls();
  }

  std::string_view rest_;
  png_structp png_;
  png_infop info_;
};

} // namespace

maze::Size png_size(std::string_view file) {
  constexpr std::size_t kChunkAt = 12;
  if (file.size() < kChunkAt + 12 || file.substr(kChunkAt, 4) != "IHDR") {
    return {};
  }
  const auto side = [file](std::size_t at) {
    const png_uint_32 pixels = png_get_uint_32(reinterpret_cast<png_const_bytep>(file.data() + at));
    return static_cast<int>(std::min<png_uint_32>(pixels, PNG_UINT_31_MAX));
  };
  return {side(kChunkAt + 4), side(kChunkAt + 8)};
}

void read_png_rows(std::string_view file, const std::function<void(const PixelRow&)>& use) {
  const auto [width, height] = png_size(file);
  if (width == 0) {
    throw Refusal("the PNG picture is damaged", "save it again");
  }
  PngDecoder decoder(file);
  std::vector<Rgba> pixels(width);
  if (!decoder.begin()) {
    for (int y = 0; y < height; ++y) {
      decoder.read_row(pixels);
      use({y, 0, 1, pixels});
    }
    return;
  }
  for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; ++pass) {
    const int columns = PNG_PASS_COLS(width, pass);
    for (int row = 0; columns > 0 && row < PNG_PASS_ROWS(height, pass); ++row) {
      decoder.read_row(pixels);
      use({PNG_ROW_FROM_PASS_ROW(row, pass), PNG_PASS_START_COL(pass), PNG_PASS_COL_OFFSET(pass),
           std::span(pixels).first(columns)});
    }
  }
}

} // namespace mazespool::renderers
