#include "renderers/escpos/pictures.hpp"

namespace mazespool::renderers::escpos {
namespace {

constexpr std::size_t kHeaderBytes = 8;
/// A printer's buffer is 4 KB, and after a break it is owed a whole command's worth of NULs.
constexpr std::size_t kMostBytes = 2048;
constexpr std::size_t kMostRows = 255;

/// How many rows from the first on are no wider than it.
std::size_t run_of(std::span<const std::string_view> rows) {
  constexpr std::size_t kLookAhead = 64;
  std::size_t run = 1;
  while (run < std::min(kLookAhead, rows.size()) && rows[run].size() <= rows.front().size()) {
    ++run;
  }
  return run;
}

/// Rows that go into one command.
class Band {
public:
  Band(Commands& out, Scale scale) : out_(out), scale_(scale) {}

  /// Adds the first of `coming`, the rows that are still to be sent.
  void add(std::span<const std::string_view> coming) {
    const std::string_view row = coming.front();
    const std::size_t width = std::max<std::size_t>(row.size(), 1);
    const std::size_t padding =
        width >= stride_ ? (width - stride_) * rows_.size() : (stride_ - width) * run_of(coming);
    // Very many short commands would make the paper stutter, so a new one must save a lot.
    if (padding > 8 * kHeaderBytes ||
        (rows_.size() + 1) * static_cast<std::size_t>(scale_) > kMostRows ||
        (rows_.size() + 1) * std::max(stride_, width) > kMostBytes) {
      flush();
    }
    stride_ = std::max(stride_, width);
    rows_.push_back(row);
  }

  void flush() {
    if (rows_.empty()) {
      return;
    }
    std::string dots(rows_.size() * stride_, '\0');
    for (std::size_t y = 0; y < rows_.size(); ++y) {
      rows_[y].copy(&dots[y * stride_], stride_);
    }
    out_.raster(dots, static_cast<int>(stride_), scale_);
    rows_.clear();
    stride_ = 0;
  }

private:
  Commands& out_;
  Scale scale_;
  std::vector<std::string_view> rows_;
  std::size_t stride_ = 0;
};

void print_rows(Commands& out, const std::vector<std::string_view>& rows, Scale scale) {
  // Blank rows are one byte wide rather than a feed, whose unit differs between models.
  Band band(out, scale);
  for (std::size_t y = 0; y < rows.size(); ++y) {
    band.add(std::span(rows).subspan(y));
  }
  band.flush();
}

/// The picture's columns from `first` and before `end`, in lines of 24 dots.
void print_columns(Commands& out, const Bitmap& picture, int first, int end) {
  out.large(false).tight_lines(true);
  for (int top = 0; top < picture.height(); top += 24) {
    std::string dots;
    for (int x = first; x < end; ++x) {
      for (const int down : {0, 8, 16}) {
        dots += picture.eight_dots_down(x, top + down);
      }
    }
    dots.resize((dots.find_last_not_of('\0') + 3) / 3 * 3);
    out.columns(dots);
  }
}

std::vector<std::string_view> rows_of(const Bitmap& picture) {
  std::vector<std::string_view> rows(picture.height());
  for (int y = 0; y < picture.height(); ++y) {
    rows[y] = picture.row(y);
  }
  return rows;
}

} // namespace

void print_raster(Commands& out, const Bitmap& picture, Dots left) {
  std::vector<std::string_view> rows = rows_of(picture);
  std::size_t blank = std::string_view::npos;
  for (const std::string_view row : rows) {
    blank = std::min(blank, row.find_first_not_of('\0'));
  }
  if (blank == std::string_view::npos) {
    blank = 0;
  }
  // One margin for the whole picture: a clone that ignores it then only shifts it.
  const int bytes_across = out.printer().line.value / 8;
  const int margin = std::clamp(bytes_across - (picture.width() + 7) / 8, 0, left.value / 8) +
                     static_cast<int>(blank);
  out.centred(false).left_margin(Dots(8 * margin));
  if (out.printer().column_pictures) {
    const int first = 8 * static_cast<int>(blank);
    print_columns(out, picture, first,
                  std::min(picture.width(), first + 8 * (bytes_across - margin)));
    return;
  }
  for (std::string_view& row : rows) {
    row = row.substr(std::min(blank, row.size()), bytes_across - margin);
  }
  print_rows(out, rows, Scale::single);
}

void print_doubled(Commands& out, const Bitmap& picture) {
  std::vector<std::string_view> rows = rows_of(picture);
  for (std::string_view& row : rows) {
    row = row.substr(0, out.printer().line.value / 16);
  }
  out.centred(false).left_margin(Dots(0));
  print_rows(out, rows, Scale::twice);
}

} // namespace mazespool::renderers::escpos
