#include "renderers/spec/lists/rows.hpp"

#include "base/refusal.hpp"
#include "base/text.hpp"
#include "renderers/spec/limits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace mazespool::spec {
namespace {

constexpr auto kNowhere = std::string_view::npos;

/// The one that the most lines have. On a tie the comma loses, as it may be part of a name or
/// number.
char separator_of(std::string_view text) {
  constexpr std::string_view kSeparators = "\t;|,";
  std::array<int, kSeparators.size()> lines_with{};
  std::string seen;
  bool quoted = false;
  for (const char c : text) {
    quoted = quoted != (c == '"');
    if (c == '\n' || c == '\r') {
      seen.clear();
    } else if (!quoted && kSeparators.find(c) != kNowhere && seen.find(c) == kNowhere) {
      seen += c;
      ++lines_with[kSeparators.find(c)];
    }
  }
  return kSeparators[std::ranges::max_element(lines_with) - lines_with.begin()];
}

/// What spreadsheets and chat programs add to a table, comments, and rules such as "|---|---|".
bool is_furniture(const Row& row) {
  const std::string first = lower_case(row.fields[0]);
  // On its own, # heads a column of numbers.
  const bool is_comment = first.starts_with('#') && (first.size() > 1 || row.fields.size() == 1);
  const auto is_rule = [](const std::string& field) {
    return field.find_first_not_of("-=_:+ ") == kNowhere;
  };
  return is_comment || first.starts_with("sep=") || first.starts_with("```") ||
         std::ranges::all_of(row.fields, is_rule);
}

std::string take_field(std::string_view& text, char separator, int& line) {
  const std::string ends{separator, '\r', '\n'};
  std::string field;
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  for (bool first = true; text.starts_with('"'); first = false) {
    const std::size_t close = text.find('"', 1);
    if (close == kNowhere) {
      throw Refusal(fmt::format("line {} of the list opens a quote and never closes it", line));
    }
    field += text.substr(first ? 1 : 0, first ? close - 1 : close);
    text.remove_prefix(close + 1);
  }
  const std::size_t end = std::min(text.find_first_of(ends), text.size());
  field += text.substr(0, end);
  text.remove_prefix(end);
  std::string clean = clean_text(field, fmt::format("line {} of the list", line));
  line += static_cast<int>(std::ranges::count(field, '\n'));
  return clean;
}

} // namespace

std::vector<Row> rows_of(std::string_view text) {
  text.remove_prefix(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
  const char separator = separator_of(text);
  constexpr int kMostFields = 200'000;
  int fields = 0;
  std::vector<Row> rows;
  for (int line = 1; !text.empty(); ++line) {
    Row row{line, {take_field(text, separator, line)}};
    while (text.starts_with(separator)) {
      text.remove_prefix(1);
      row.fields.push_back(take_field(text, separator, line));
      if (++fields > kMostFields) {
        throw Refusal(fmt::format("the list is past the limit of {} fields", kMostFields));
      }
    }
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    while (!row.fields.empty() && row.fields.back().empty()) {
      row.fields.pop_back();
    }
    if (!row.fields.empty() && !is_furniture(row)) {
      rows.push_back(std::move(row));
    }
    if (rows.size() > 2 * std::size_t{kMostSheets}) {
      throw Refusal(fmt::format("the list is past the limit of {} sheets a job", kMostSheets));
    }
  }
  return rows;
}

} // namespace mazespool::spec
