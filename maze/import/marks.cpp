#include "base/refusal.hpp"
#include "base/text.hpp"
#include "maze/import/forms.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/locale/encoding_utf.hpp>

#include <algorithm>
#include <map>

namespace mazespool::maze {
namespace {

constexpr auto kNowhere = std::string_view::npos;

/// The rows of an array, as JSON, Python or C write it, each on a line.
std::string out_of_brackets(std::string_view text) {
  const std::size_t own = text.find("\"tiles\"");
  const std::size_t open =
      text.find_first_of(own == kNowhere ? "[{" : "[", own == kNowhere ? 0 : own);
  const std::size_t close = own == kNowhere ? text.find_last_of("]}") : text.find(']', own);
  const std::string_view before = trim(text.substr(0, open));
  const bool is_array = own != kNowhere || before.empty() || before.ends_with('=');
  if (!is_array || open == kNowhere || close == kNowhere || close < open) {
    return std::string(text);
  }
  std::string rows(text.substr(open + 1, close - open - 1));
  std::erase_if(rows, [](char c) { return c == '\n' || c == '\r'; });
  std::ranges::replace(rows, '\'', '"');
  const bool nested = rows.find_first_of("[{") != kNowhere;
  const std::string_view opening = nested ? "[{" : "\"";
  const std::string_view closing = nested ? "]}" : "\"";
  std::string lines;
  for (std::size_t at = rows.find_first_of(opening); at != kNowhere;) {
    const std::size_t end = std::min(rows.find_first_of(closing, at + 1), rows.size());
    lines += rows.substr(at + 1, end - at - 1) + '\n';
    at = rows.find_first_of(opening, end + 1);
  }
  return lines;
}

bool is_among(char32_t mark, std::u32string_view marks) {
  return marks.find(mark) != kNowhere;
}

bool is_layout(char32_t mark) {
  return is_among(mark, U" \t\r\n,;\"\u00A0\uFEFF");
}

template <class Counts>
char32_t commonest(const Counts& counts) {
  return counts.empty() ? 0
                        : std::ranges::max_element(counts, {}, &Counts::value_type::second)->first;
}

/// A maze has walls all round, so the wall is the mark that most lines begin and end with.
char32_t wall_mark(std::u32string_view text) {
  std::map<char32_t, int> at_edges;
  char32_t last = 0;
  for (const char32_t mark : text) {
    if ((mark == '\n' || mark == '\r') && last != 0) {
      ++at_edges[std::exchange(last, 0)];
    } else if (!is_layout(mark) && std::exchange(last, mark) == 0) {
      ++at_edges[mark];
    }
  }
  return commonest(at_edges);
}

/// 0 if the ways are blank.
char32_t way_mark(std::u32string_view text, char32_t wall) {
  std::map<char32_t, std::size_t> counts;
  for (const char32_t mark : text) {
    ++counts[is_layout(mark) ? 0 : mark];
  }
  const std::size_t walls = counts[wall];
  counts.erase(wall);
  counts.erase(0);
  const char32_t way = commonest(counts);
  return way != 0 && 4 * counts[way] > walls ? way : 0;
}

} // namespace

std::string in_usual_marks(std::string_view file) {
  if (file.starts_with("P4") || file.starts_with("P1")) {
    return tiles_of_pbm(file);
  }
  if (file.find('\0') != kNowhere) {
    throw Refusal("the file is not UTF-8 text", "save the map as plain text or CSV in UTF-8");
  }
  std::string bytes = out_of_brackets(file);
  boost::replace_all(bytes, "\uFE0F", "");
  boost::replace_all(bytes, "\uFEFF", "");
  // Most maps need no more, and a large one is then not held four times over.
  if (bytes.find_first_not_of("# SE\r\n") == kNowhere) {
    return bytes;
  }
  std::u32string text = boost::locale::conv::utf_to_utf<char32_t>(bytes);
  if (std::string tiles = tiles_of_drawing(text); !tiles.empty()) {
    return tiles;
  }
  const char32_t wall = wall_mark(text);
  const bool is_usual =
      is_among(wall, U"#1. ") || std::ranges::count(text, wall) < 5 || bytes.find(".0") != kNowhere;
  const char32_t way = is_usual ? 0 : way_mark(text, wall);
  for (char32_t& mark : text) {
    if (!is_usual && mark == wall) {
      mark = '#';
    } else if (mark == way || is_among(mark, U"·░⬜□")) {
      mark = '.';
    } else if (mark == 'A') {
      mark = 'S';
    } else if (is_among(mark, U"BFG")) {
      mark = 'E';
    }
  }
  return boost::locale::conv::utf_to_utf<char>(text);
}

} // namespace mazespool::maze
