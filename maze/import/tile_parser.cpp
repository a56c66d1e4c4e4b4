#include "base/refusal.hpp"
#include "maze/import/forms.hpp"
#include "maze/tile_file.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include <algorithm>

namespace mazespool::maze {
namespace {

constexpr std::string_view kBlanks = " \t";
constexpr std::string_view kSeparators = ",;\t";
constexpr std::string_view kMapCharacters = "#10 .SEse,;\t\"";
constexpr auto kNowhere = std::string_view::npos;
constexpr int kMostTiles = 2 * kLongestSide + 1;

struct Line {
  int number;
  std::string text;
};

[[noreturn]] void refuse_size() {
  throw Refusal(fmt::format("the map is past the limit of {} cells a side", kLongestSide));
}

bool holds(std::string_view text, std::string_view any) {
  return text.find_first_of(any) != kNowhere;
}

std::string_view strip(std::string_view text, std::string_view these) {
  text.remove_prefix(std::min(text.find_first_not_of(these), text.size()));
  return text.substr(0, text.find_last_not_of(these) + 1);
}

std::ptrdiff_t count_of(std::string_view these, std::string_view text) {
  return std::ranges::count_if(text, [&](char c) { return these.find(c) != kNowhere; });
}

bool has_words(const Line& line) {
  return line.text.find_first_not_of(kMapCharacters) != kNowhere;
}

/// The lines that hold more than blanks and separators.
std::vector<Line> filled_lines(std::string text) {
  boost::replace_all(text, "\xC2\xA0", " ");
  boost::replace_all(text, "\r\n", "\n");
  std::vector<Line> lines;
  int number = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::min(text.find_first_of("\r\n", at), text.size());
    const std::string_view line = std::string_view(text).substr(at, end - at);
    at = end + 1;
    ++number;
    if (!strip(line, " ,;\t\"").empty()) {
      lines.push_back({number, std::string(line)});
    }
    if (lines.size() > 2 * std::size_t{kMostTiles}) {
      refuse_size();
    }
  }
  return lines;
}

bool has_two_letters_together(std::string_view text) {
  const auto is_letter = [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c & 0xC0) == 0xC0;
  };
  return std::ranges::adjacent_find(
             text, [&](char a, char b) { return is_letter(a) && is_letter(b); }) != text.end();
}

/// A row with a slip in it is nearly all wall, or has no word: that tells it from a caption.
void drop_captions(std::vector<Line>& lines) {
  const bool hashes = std::ranges::any_of(
      lines, [](const Line& line) { return holds(line.text, "#") && !has_words(line); });
  const std::string_view tiles = hashes ? "#" : "10";
  std::ptrdiff_t widest = 0;
  for (const Line& line : lines) {
    widest = std::max(widest, has_words(line) ? 0 : count_of(tiles, line.text));
  }
  const auto is_row = [&](const Line& line) {
    const bool is_number = hashes && !holds(line.text, "#") && holds(line.text, "01");
    const std::ptrdiff_t walls = count_of(tiles, line.text);
    const bool could_be_row = strip(line.text, kBlanks).starts_with(tiles.front()) && walls >= 2 &&
                              !has_two_letters_together(line.text);
    return has_words(line) ? could_be_row || 2 * walls > widest : !is_number;
  };
  lines.erase(lines.begin(), std::ranges::find_if(lines, is_row));
  lines.erase(std::find_if(lines.rbegin(), lines.rend(), is_row).base(), lines.end());
}

char tile_for(std::string_view field, int line) {
  if (field == "#" || field == "1" || field == "1.0") {
    return '#';
  }
  if (field.empty() || field == " " || field == ".") {
    return ' ';
  }
  if (field == "0" || field == "0.0") {
    return '0';
  }
  if (field.size() == 1 && holds("SEse", field)) {
    return holds("Ss", field) ? 'S' : 'E';
  }
  const bool plain =
      field.size() <= 10 && std::ranges::all_of(field, [](char c) { return c >= ' ' && c <= '~'; });
  throw Refusal(fmt::format("line {} of the map has {}, which is no tile", line,
                            plain ? fmt::format("'{}'", field) : "a tab or another sign"),
                "write # or 1 for a wall, a space, dot or 0 for a way, and S and E for the ends");
}

/// A character for each tile: '#', ' ', '0', 'S' or 'E'.
std::string tiles_in(const Line& line, std::optional<char> separator, bool digits) {
  std::string_view rest = line.text;
  std::string tiles;
  if (separator) {
    for (std::size_t end = 0; end != kNowhere; rest.remove_prefix(end + 1)) {
      end = rest.find(*separator);
      tiles += tile_for(strip(rest.substr(0, end), " \t\""), line.number);
    }
    return tiles;
  }
  rest = rest.substr(0, rest.find_last_not_of(" \t\"") + 1);
  for (const char& c : rest.substr(rest.starts_with('"') ? 1 : 0)) {
    if (!digits || !holds(kBlanks, {&c, 1})) {
      tiles += tile_for({&c, 1}, line.number);
    }
  }
  return tiles;
}

void to_tiles(std::vector<Line>& lines) {
  const bool digits = std::ranges::none_of(
      lines, [](const Line& line) { return holds(line.text, "#") && !has_words(line); });
  const auto first =
      std::ranges::find_if(lines, [](const Line& line) { return holds(line.text, "#1"); });
  if (first == lines.end()) {
    throw Refusal("the file holds no tile map", "write # or 1 for each wall tile, a row to a line");
  }
  const std::string_view sample = strip(first->text, kBlanks);
  const std::size_t at = sample.find_first_of(kSeparators);
  const std::optional<char> separator = at == kNowhere ? std::nullopt : std::optional(sample[at]);
  for (Line& line : lines) {
    line.text = tiles_in(line, separator, digits);
  }
}

/// Where no two marks ever touch, the blanks between them are no tiles.
void close_up_spaced_tiles(std::vector<Line>& lines) {
  std::size_t left = kNowhere;
  std::size_t right = 0;
  for (const Line& line : lines) {
    left = std::min(left, line.text.find('#'));
    right = std::max(right, line.text.rfind('#') + 1);
  }
  const auto is_between = [left](std::size_t at) { return at % 2 != left % 2; };
  for (const Line& line : lines) {
    for (std::size_t at = 0; at < line.text.size(); ++at) {
      // Three tiles across are a corridor.
      if ((is_between(at) && line.text[at] != ' ') || right <= left + 3) {
        return;
      }
    }
  }
  for (Line& line : lines) {
    std::string tiles;
    for (std::size_t at = left % 2; at < line.text.size(); at += 2) {
      tiles += line.text[at];
    }
    line.text = tiles;
  }
}

/// Where ways are written as 0, a blank between the outermost walls is a tile that got lost.
void refuse_lost_tiles(const std::vector<Line>& lines, std::size_t left, std::size_t right) {
  if (std::ranges::none_of(lines, [](const Line& line) { return holds(line.text, "0"); })) {
    return;
  }
  for (const Line& line : lines) {
    const std::size_t blank = std::min(line.text.find(' ', left), line.text.size());
    if (holds(line.text, "#") && blank <= right) {
      throw Refusal(
          fmt::format("line {} of the map has no tile in column {}", line.number, blank + 1),
          "give every row the same number of 1s and 0s");
    }
  }
}

/// The map between the outermost walls, and where its marks and lines were.
struct Cropped {
  TileMap tiles;
  std::vector<int> line_numbers;
  std::vector<Tile> starts;
  std::vector<Tile> finishes;
};

Cropped crop(const std::vector<Line>& lines) {
  std::size_t left = kNowhere;
  std::size_t right = 0;
  Cropped map;
  for (const Line& line : lines) {
    if (holds(line.text, "#")) {
      left = std::min(left, line.text.find('#'));
      right = std::max(right, line.text.rfind('#'));
      map.line_numbers.push_back(line.number);
    }
  }
  if (left == kNowhere) {
    throw Refusal("the map has no walls");
  }
  if (right - left >= kMostTiles || map.line_numbers.size() > kMostTiles) {
    refuse_size();
  }
  refuse_lost_tiles(lines, left, right);
  map.tiles =
      TileMap(static_cast<int>(right - left + 1), static_cast<int>(map.line_numbers.size()));
  int y = 0;
  for (const Line& line : lines) {
    for (std::size_t x = 0; x < line.text.size(); ++x) {
      // A mark beside the map belongs to the opening next to it.
      const Tile tile{static_cast<int>(std::clamp(x, left, right) - left),
                      std::min(y, map.tiles.height() - 1)};
      if (line.text[x] == '#') {
        map.tiles.set_wall(tile);
      } else if (line.text[x] == 'S' || line.text[x] == 'E') {
        if (line.text[x] == 'S') {
          map.starts.push_back(tile);
        } else {
          map.finishes.push_back(tile);
        }
      }
    }
    if (holds(line.text, "#")) {
      ++y;
    }
  }
  return map;
}

/// The gaps in the border, in reading order. Where there are more than two, as around a shaped
/// maze, only those one tile wide.
std::vector<Tile> openings_in(const TileMap& tiles) {
  std::vector<Tile> border;
  Tile at;
  for (const Tile heading : {kRight, kDown, kLeft, kUp}) {
    for (; tiles.contains(at + heading); at = at + heading) {
      border.push_back(at);
    }
  }
  std::vector<Tile> all;
  std::vector<Tile> narrow;
  for (std::size_t i = 0; i < border.size(); ++i) {
    if (tiles.open(border[i]) && tiles.wall(border[(i + border.size() - 1) % border.size()])) {
      all.push_back(border[i]);
      if (tiles.wall(border[(i + 1) % border.size()])) {
        narrow.push_back(border[i]);
      }
    }
  }
  std::vector<Tile> openings = all.size() > 2 && narrow.size() >= 2 ? narrow : all;
  std::ranges::sort(openings, {}, [&](Tile tile) { return tiles.index(tile); });
  return openings;
}

std::string on_lines(const Cropped& map, std::vector<Tile> places) {
  constexpr std::size_t kMostNamed = 8;
  places.resize(std::min(places.size(), kMostNamed));
  std::vector<int> numbers(places.size());
  std::ranges::transform(places, numbers.begin(), [&](Tile at) { return map.line_numbers[at.y]; });
  return places.empty() ? "" : fmt::format(" (line {})", fmt::join(numbers, ", "));
}

Tile marked_end(const Cropped& map, const std::vector<Tile>& marks, char letter) {
  if (marks.size() > 1) {
    throw Refusal(
        fmt::format("the map has {} marks {}{}", marks.size(), letter, on_lines(map, marks)),
        "keep one");
  }
  return marks.front();
}

void find_ends(Cropped& map) {
  std::vector<Tile> openings = openings_in(map.tiles);
  const std::size_t unmarked = (map.starts.empty() ? 1 : 0) + (map.finishes.empty() ? 1 : 0);
  const std::vector<Tile> all = openings;
  std::erase_if(openings, [&](Tile tile) {
    return std::ranges::count(map.starts, tile) + std::ranges::count(map.finishes, tile) > 0;
  });
  if (unmarked > 0 && openings.size() != unmarked) {
    throw Refusal(fmt::format("the map's border has {} opening{}{}, so its ends are not clear",
                              all.size(), all.size() == 1 ? "" : "s", on_lines(map, all)),
                  "leave two openings, or mark the start with S and the finish with E");
  }
  map.tiles.start = map.starts.empty() ? openings.front() : marked_end(map, map.starts, 'S');
  map.tiles.finish = map.finishes.empty() ? openings.back() : marked_end(map, map.finishes, 'E');
}

} // namespace

TileMap parse_tiles(std::string_view text) {
  std::vector<Line> lines = filled_lines(in_usual_marks(text));
  drop_captions(lines);
  to_tiles(lines);
  close_up_spaced_tiles(lines);
  Cropped map = crop(lines);
  find_ends(map);
  return at_least_scale(map.tiles);
}

} // namespace mazespool::maze
