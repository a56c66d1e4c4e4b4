#include "renderers/escpos/pictures.hpp"
#include "renderers/layout/paper.hpp"

#include <unordered_map>
#include <utility>

namespace mazespool::renderers::escpos {
namespace {

/// The space stays the printer's own, for blank pieces.
constexpr char kFirstSlot = '!';
constexpr std::size_t kSlots = '~' - kFirstSlot + 1;
constexpr int kBlank = -1;

/// A picture as lines of pieces, each numbered by its first appearance.
struct Mosaic {
  std::vector<Glyph> pieces;
  std::vector<std::vector<int>> lines;
  /// For each piece, the lines that use it, in rising order.
  std::vector<std::vector<int>> uses;
  /// The columns that are blank in all lines, on the left.
  std::size_t indent = SIZE_MAX;
};

struct GlyphHash {
  std::size_t operator()(const Glyph& glyph) const {
    return std::hash<std::string_view>()(
        {reinterpret_cast<const char*>(glyph.rows.data()), sizeof glyph.rows});
  }
};

/// The line of pieces whose top row is `top`.
std::vector<Glyph> pieces_at(const Bitmap& picture, int top) {
  // Three bytes are a row of two pieces.
  std::vector<Glyph> pieces(picture.whole_row(top).size() / 3 * 2);
  for (int y = 0; y < std::min(kGlyphHeight.value, picture.height() - top); ++y) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(picture.whole_row(top + y).data());
    for (std::size_t x = 0; x < pieces.size(); x += 2, bytes += 3) {
      pieces[x].rows[y] = bytes[0] << 4 | bytes[1] >> 4;
      pieces[x + 1].rows[y] = (bytes[1] & 0x0F) << 8 | bytes[2];
    }
  }
  pieces.resize((picture.width() + kGlyphWidth.value - 1) / kGlyphWidth.value);
  return pieces;
}

Mosaic cut_up(const Bitmap& picture) {
  Mosaic mosaic;
  std::unordered_map<Glyph, int, GlyphHash> numbers{{Glyph{}, kBlank}};
  for (int top = 0; top < picture.height(); top += kGlyphHeight.value) {
    std::vector<int>& line = mosaic.lines.emplace_back();
    for (const Glyph& piece : pieces_at(picture, top)) {
      const auto [entry, is_new] = numbers.try_emplace(piece, mosaic.pieces.size());
      if (is_new) {
        mosaic.pieces.push_back(piece);
        mosaic.uses.emplace_back();
      }
      if (entry->second != kBlank) {
        mosaic.indent = std::min(mosaic.indent, line.size());
        mosaic.uses[entry->second].push_back(top / kGlyphHeight.value);
      }
      line.push_back(entry->second);
    }
  }
  if (mosaic.pieces.empty()) {
    mosaic.indent = 0;
  }
  return mosaic;
}

/// Which piece the printer holds in each of its slots.
class Slots {
public:
  /// Starts with the pieces that are needed first, so that they share a command.
  explicit Slots(const Mosaic& mosaic) : mosaic_(mosaic), slot_of_(mosaic.pieces.size(), kSlots) {
    for (std::size_t slot = 0; slot < std::min(kSlots, mosaic.pieces.size()); ++slot) {
      slot_of_[slot] = slot;
      held_.push_back(static_cast<int>(slot));
      changed_.push_back(true);
    }
  }

  /// The character for a piece of this line.
  char load(int piece, int line) {
    if (slot_of_[piece] == kSlots) {
      const auto next_use = [&](int held) {
        const std::vector<int>& uses = mosaic_.uses[held];
        const auto next = std::ranges::lower_bound(uses, line);
        return next == uses.end() ? INT32_MAX : *next;
      };
      // The piece that is needed latest gives way; the first such, so that new slots adjoin.
      auto latest = std::ranges::find(held_, INT32_MAX, next_use);
      if (latest == held_.end()) {
        latest = std::ranges::max_element(held_, {}, next_use);
      }
      slot_of_[piece] = std::exchange(slot_of_[*latest], kSlots);
      *latest = piece;
      changed_[slot_of_[piece]] = true;
    }
    return static_cast<char>(kFirstSlot + slot_of_[piece]);
  }

  void define_changed(Commands& out) {
    constexpr std::size_t kMostInOneCommand = 55;
    for (std::size_t slot = 0; slot < held_.size();) {
      const std::size_t first = slot;
      std::vector<Glyph> run;
      for (; slot < held_.size() && changed_[slot] && run.size() < kMostInOneCommand; ++slot) {
        run.push_back(mosaic_.pieces[held_[slot]]);
        changed_[slot] = false;
      }
      if (run.empty()) {
        ++slot;
      } else {
        out.define_glyphs(static_cast<char>(kFirstSlot + first), run);
      }
    }
  }

private:
  const Mosaic& mosaic_;
  std::vector<std::size_t> slot_of_;
  std::vector<int> held_;
  std::vector<bool> changed_;
};

void print_mosaic(Commands& out, const Mosaic& mosaic, Dots left) {
  const Dots line_width = out.printer().line;
  const auto columns = static_cast<int>(mosaic.lines.front().size());
  const Dots margin = std::clamp(line_width - kGlyphWidth * columns, Dots(0), left) +
                      kGlyphWidth * static_cast<int>(mosaic.indent);
  out.centred(false).large(false).left_margin(margin).tight_lines(true).custom_characters(true);
  Slots slots(mosaic);
  for (int y = 0; y < std::ssize(mosaic.lines); ++y) {
    std::string text;
    for (const int piece : std::span(mosaic.lines[y]).subspan(mosaic.indent)) {
      text += piece == kBlank ? ' ' : slots.load(piece, y);
    }
    slots.define_changed(out);
    out.line(text);
  }
}

} // namespace

void print_fine(Commands& out, const Bitmap& picture, Dots left) {
  Commands as_characters = out.fork();
  Commands as_raster = out.fork();
  print_mosaic(as_characters, cut_up(picture), left);
  print_raster(as_raster, picture, left);
  out.adopt(as_characters.size() <= as_raster.size() ? as_characters : as_raster);
}

} // namespace mazespool::renderers::escpos
