#include "renderers/spec/class_list.hpp"

#include "base/numbers.hpp"
#include "base/refusal.hpp"
#include "base/text.hpp"
#include "renderers/spec/limits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

namespace mazespool::spec {
namespace {

constexpr auto kNowhere = std::string_view::npos;

struct Row {
  int line;
  std::vector<std::string> fields;
};

bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

bool starts_with_digit(std::string_view text) {
  return !text.empty() && is_digit(text.front());
}

/// Takes "5", "5.0", "5,5" and "5 years", all as 5.
int parse_age(std::string_view text, std::string_view whose) {
  std::string_view rest = text;
  const int age = take_number<int>(rest).value_or(0);
  if (rest.size() >= 2 && (rest[0] == '.' || rest[0] == ',') && is_digit(rest[1])) {
    rest.remove_prefix(std::min(rest.find_first_not_of("0123456789", 1), rest.size()));
  }
  constexpr std::array<std::string_view, 6> kUnits{"", "y", "yo", "yrs", "years", "years old"};
  if (age < kYoungest || age > kOldest || std::ranges::count(kUnits, lower_case(trim(rest))) == 0) {
    throw UsageError(fmt::format("{} is not an age for {}", in_quotes(text), whose),
                     fmt::format("give the years as a number from {} up", kYoungest));
  }
  return age;
}

/// The one that the most lines have. On a tie the comma loses, as it may be part of a name or
/// number.
char separator_of(std::string_view text) {
  constexpr std::string_view kSeparators = "\t;,";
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

/// What spreadsheets and chat programs add to a list, and comments.
bool is_furniture(const std::string& first_field) {
  const std::string word = lower_case(first_field);
  return word.starts_with("sep=") || word.starts_with('#') || word.starts_with("```") ||
         word == "total" || word == "average";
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

/// The rows that hold anything, without their empty fields at the end.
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
    if (!row.fields.empty() && !is_furniture(row.fields[0])) {
      rows.push_back(std::move(row));
    }
    if (rows.size() > 2 * std::size_t{kMostSheets}) {
      throw Refusal(fmt::format("the list is past the limit of {} sheets a job", kMostSheets));
    }
  }
  return rows;
}

std::optional<std::size_t> column_named(const Row& row,
                                        std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    for (std::size_t i = 0; i < row.fields.size(); ++i) {
      std::string heading = lower_case(row.fields[i]);
      std::ranges::replace(heading, '_', ' ');
      if (trim(heading.substr(0, heading.find_first_of("(:"))) == name) {
        return i;
      }
    }
  }
  return std::nullopt;
}

std::optional<std::size_t> name_column(const Row& row) {
  return column_named(row, {"first name", "firstname", "given name", "name", "names", "full name",
                            "child", "children", "student", "students", "student name", "pupil",
                            "pupils", "kid", "kids"});
}

std::optional<std::size_t> age_column(const Row& row) {
  return column_named(row, {"age", "ages", "years"});
}

/// Titles may stand above the headings, but a child with an age may not.
std::vector<Row>::const_iterator find_header(const std::vector<Row>& rows) {
  for (auto row = rows.begin(); row != rows.end(); ++row) {
    if (row->fields.size() == 2 && starts_with_digit(row->fields[1]) &&
        row->fields[1].size() <= 2) {
      break;
    }
    if (name_column(*row) && (row == rows.begin() || row->fields.size() > 1)) {
      return row;
    }
  }
  return rows.end();
}

/// A line that was typed without a separator: "Mia", "Mia:5", "Mia 5" or "Mia (5)".
Child typed_child(const std::string& text, std::string_view whose) {
  const std::size_t digit = text.find_first_of("0123456789");
  const std::size_t name_end =
      digit == kNowhere || digit == 0 ? kNowhere : text.find_last_not_of(" :,(-", digit - 1);
  if (name_end == kNowhere || name_end + 1 == digit) {
    return {text, {}};
  }
  const std::size_t age_end = text.find_last_not_of(')') + 1;
  return {text.substr(0, name_end + 1), parse_age(text.substr(digit, age_end - digit), whose)};
}

Child child_without_header(Row row, std::string_view whose) {
  std::erase(row.fields, "");
  if (row.fields.size() > 2 || (row.fields.size() == 2 && !starts_with_digit(row.fields[1])) ||
      starts_with_digit(row.fields[0])) {
    throw Refusal(fmt::format("{} is not a name and an age", whose),
                  "put a name with a comma in quotes, or head the columns 'name' and 'age'");
  }
  return row.fields.size() == 1 ? typed_child(row.fields[0], whose)
                                : Child{row.fields[0], parse_age(row.fields[1], whose)};
}

Child child_under(const Row& header, const Row& row, std::string_view whose) {
  const auto field = [&](std::optional<std::size_t> column) {
    return column && *column < row.fields.size() ? row.fields[*column] : "";
  };
  const std::string name = field(name_column(header));
  const std::string age = field(age_column(header));
  if (name.empty() || row.fields.size() > header.fields.size()) {
    throw Refusal(fmt::format("{} does not match the headings of line {}", whose, header.line),
                  "give each row a name, and put a name with a comma in quotes");
  }
  return {name, age.empty() ? std::nullopt : std::optional(parse_age(age, whose))};
}

Child parse_child(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  Child child{clean_text(text.substr(0, colon), "a name")};
  if (child.name.empty()) {
    throw UsageError("--for needs a name", "such as --for Mia or --for Mia:5");
  }
  if (colon != kNowhere) {
    child.age = parse_age(trim(text.substr(colon + 1)), child.name);
  }
  return child;
}

/// "Doe, Jane" is one child. A comma parts two only after an age, or with no space behind it.
bool parts_children(std::string_view text, std::size_t at) {
  const std::string_view before = trim(text.substr(0, at));
  const bool after_age = before.find(':') != kNowhere && is_digit(before.back());
  const bool decimal_comma = after_age && at + 1 < text.size() && is_digit(text[at + 1]);
  return !decimal_comma && (after_age || text.substr(at + 1, 1) != " ");
}

} // namespace

std::vector<Child> parse_children(std::string_view text) {
  std::vector<Child> children;
  for (std::size_t at = text.find_first_of(",;"); at != kNowhere;
       at = text.find_first_of(",;", at)) {
    if (parts_children(text, at)) {
      children.push_back(parse_child(text.substr(0, at)));
      text.remove_prefix(std::exchange(at, 0) + 1);
    } else {
      ++at;
    }
    check_sheet_count(std::ssize(children));
  }
  if (children.empty() || !trim(text).empty()) {
    children.push_back(parse_child(text));
  }
  return children;
}

std::string format_child(const Child& child) {
  return child.age ? fmt::format("{}:{}", child.name, *child.age) : child.name;
}

std::vector<Child> parse_class_list(std::string_view text) {
  if (text.find('\0') != kNowhere) {
    throw Refusal("the list is not UTF-8 text", "save it as 'CSV UTF-8'");
  }
  const std::vector<Row> rows = rows_of(text);
  const auto header = find_header(rows);
  const bool headed = header != rows.end();
  std::vector<Child> children;
  for (auto row = headed ? header + 1 : rows.begin(); row != rows.end(); ++row) {
    const std::string whose = fmt::format("line {} of the list", row->line);
    if (!headed) {
      children.push_back(child_without_header(*row, whose));
    } else if (row->fields != header->fields) {
      children.push_back(header->fields.size() == 1 ? child_without_header(*row, whose)
                                                    : child_under(*header, *row, whose));
    }
  }
  const bool set_apart =
      rows.size() > 2 && rows[1].line > rows[0].line + 1 && rows[2].line == rows[1].line + 1;
  if (!headed && set_apart && !children[0].age) {
    throw Refusal(fmt::format("line {} of the list could be a title or a child", rows[0].line),
                  "start a title with #, or remove the blank line below a child");
  }
  if (children.empty()) {
    throw Refusal("the list has no names", "write a name to a line, such as Mia,5");
  }
  return children;
}

} // namespace mazespool::spec
