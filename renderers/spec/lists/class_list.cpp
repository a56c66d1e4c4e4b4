#include "renderers/spec/lists/class_list.hpp"

#include "base/numbers.hpp"
#include "base/refusal.hpp"
#include "base/text.hpp"
#include "renderers/spec/children.hpp"
#include "renderers/spec/lists/ages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace mazespool::spec {
namespace {

constexpr auto kNowhere = std::string_view::npos;
constexpr const char* kNameTheColumns =
    "name the columns with --name-column and --age-column, by heading or number";

/// The first column of each sort.
using Columns = std::map<Column, std::size_t>;

struct Pupil {
  Child child;
  std::string surname;
};

bool starts_with_digit(std::string_view text) {
  return !text.empty() && is_digit(text.front());
}

std::string whose(const Row& row) {
  return fmt::format("line {} of the list", row.line);
}

std::string fields_in_words(const Row& row) {
  constexpr std::size_t kMostShown = 12;
  std::vector<std::string> quoted;
  std::ranges::transform(std::span(row.fields).first(std::min(row.fields.size(), kMostShown)),
                         std::back_inserter(quoted), in_quotes);
  return fmt::format("{}", fmt::join(quoted, ", "));
}

/// Without the bullet, number or bold marks of a typed list.
std::string_view unmarked(std::string_view text) {
  if (text.size() > 4 && text.starts_with("**") && text.ends_with("**")) {
    return text.substr(2, text.size() - 4);
  }
  for (const std::string_view bullet : {"•", "◦", "·", "–", "☐", "-", "*"}) {
    if (text.starts_with(bullet)) {
      return trim(text.substr(bullet.size()));
    }
  }
  const std::size_t after = text.find_first_not_of("0123456789");
  const bool numbered =
      after > 0 && after != kNowhere && (text[after] == '.' || text[after] == ')');
  return numbered ? trim(text.substr(after + 1)) : text;
}

/// "Quill, Tilda" is Tilda.
Pupil pupil_named(std::string_view name, std::string_view surname = "") {
  const std::size_t comma = name.find(',');
  const std::string_view rest = comma == kNowhere ? "" : trim(name.substr(comma + 1));
  const std::string word = letters_in(rest);
  if (rest.empty() || word == "jr" || word == "ii" || word == "iii") {
    return {{std::string(name)}, std::string(surname)};
  }
  return {{std::string(rest)}, std::string(trim(name.substr(0, comma)))};
}

/// A line that was typed without a separator: "Mia", "Mia:5", "Mia 5" or "Mia (5)".
Pupil typed_pupil(std::string_view text, const Row& row) {
  const std::size_t digit = text.find_first_of("0123456789");
  const std::size_t name_end =
      digit == kNowhere || digit == 0 ? kNowhere : text.find_last_not_of(" :,(-", digit - 1);
  if (name_end == kNowhere || name_end + 1 == digit) {
    return pupil_named(text);
  }
  Pupil pupil = pupil_named(text.substr(0, name_end + 1));
  pupil.child.age =
      parse_age(text.substr(digit, text.find_last_not_of(')') + 1 - digit), whose(row));
  return pupil;
}

/// Two Emmas become "Emma B." and "Emma W.", with as many letters as tell them apart.
std::vector<Child> told_apart(const std::vector<Pupil>& pupils) {
  std::vector<Child> children;
  for (const Pupil& pupil : pupils) {
    const std::string& surname = pupil.surname;
    std::size_t letters = 0;
    for (const Pupil& other : pupils) {
      if (other.child.name == pupil.child.name && other.surname != surname && !surname.empty()) {
        const auto shared = std::ranges::mismatch(surname, other.surname).in1 - surname.begin();
        letters = std::max<std::size_t>(letters, shared + 1);
      }
    }
    while (letters > 0 && letters < surname.size() && (surname[letters] & 0xC0) == 0x80) {
      ++letters;
    }
    children.push_back(pupil.child);
    if (letters > 0) {
      children.back().name =
          clean_text(fmt::format("{} {}{}", pupil.child.name, surname.substr(0, letters),
                                 letters < surname.size() ? "." : ""),
                     "a name");
    }
  }
  return children;
}

class Reader {
public:
  Reader(std::string_view text, const ListColumns& named, Date day)
      : rows_(rows_of(text)), named_(named), day_(day) {}

  ClassList read() && {
    const std::optional<Row> header = take_header();
    if (header && header->fields.size() > 1) {
      read_columns(*header, columns_in(*header));
    } else if (parse_number<std::size_t>(named_.name) && !rows_.empty()) {
      read_columns({}, columns_in({}));
    } else {
      read_lines(header.has_value());
    }
    if (pupils_.empty()) {
      throw Refusal("the list has no names", "write a name to a line, such as Mia,5");
    }
    check_sheet_count(std::ssize(pupils_));
    list_.children = told_apart(pupils_);
    return std::move(list_);
  }

private:
  [[nodiscard]] static std::optional<std::size_t> find_named(const Row& row,
                                                             const std::string& heading) {
    const auto found = std::ranges::find(row.fields, lower_case(heading), lower_case);
    if (const auto number = parse_number<std::size_t>(heading); number && *number > 0) {
      return *number - 1;
    }
    return heading.empty() || found == row.fields.end()
               ? std::nullopt
               : std::optional<std::size_t>(found - row.fields.begin());
  }

  [[nodiscard]] Columns columns_in(const Row& row) const {
    Columns columns;
    for (std::size_t at = 0; at < row.fields.size(); ++at) {
      if (const std::optional<Column> column = column_headed(row.fields[at])) {
        columns.emplace(*column, at);
      }
    }
    if (const auto at = find_named(row, named_.name)) {
      std::erase_if(columns, [&](const auto& each) {
        return each.first < Column::surname || each.second == *at;
      });
      columns[Column::first_name] = *at;
    }
    if (const auto at = find_named(row, named_.age)) {
      const Column holds =
          std::max(column_headed(row.field(*at)).value_or(Column::age), Column::age);
      std::erase_if(columns, [](const auto& each) { return each.first >= Column::age; });
      columns[holds] = *at;
    }
    return columns;
  }

  /// How sure it is that the row holds the headings. A number, or a label with its value, is none.
  [[nodiscard]] std::size_t likeness_to_header(const Row& row) const {
    const bool is_data = std::ranges::any_of(
        row.fields, [](const std::string& field) { return parse_number<int>(field).has_value(); });
    const bool has_named = !parse_number<int>(named_.name) && find_named(row, named_.name);
    const auto known = std::ranges::count_if(
        row.fields, [](const std::string& field) { return column_headed(field).has_value(); });
    if (has_named || !is_data) {
      return (has_named ? 1000 : 0) + 2 * known -
             (known > 0 && row.fields[0].ends_with(':') ? 1 : 0);
    }
    // Marks are sometimes headed by numbers, but then the row begins with a heading.
    return column_headed(row.fields[0]) && row.fields.size() > 2 ? 2 * known : 0;
  }

  /// Titles may stand above the headings, and so the likeliest of the first rows is taken.
  std::optional<Row> take_header() {
    constexpr std::size_t kMostTitles = 20;
    auto best = rows_.end();
    std::size_t best_likeness = 0;
    for (auto row = rows_.begin();
         row !=
         rows_.begin() + std::ssize(std::span(rows_).first(std::min(rows_.size(), kMostTitles)));
         ++row) {
      if (row->fields.size() == 2 && row->fields[1].size() <= 2 &&
          starts_with_digit(row->fields[1]) && !is_label(row->fields[0] + ':')) {
        break;
      }
      const bool may_be = row == rows_.begin() || row->fields.size() > 1 || row < rows_.begin() + 3;
      if (const std::size_t likeness = may_be ? likeness_to_header(*row) : 0;
          likeness > best_likeness) {
        best_likeness = likeness;
        best = row;
      }
    }
    for (const std::string& heading : {named_.name, named_.age}) {
      if (!heading.empty() && !rows_.empty() &&
          !find_named(best == rows_.end() ? Row{} : *best, heading)) {
        throw Refusal(fmt::format("the list has no column {}, but {}", in_quotes(heading),
                                  fields_in_words(best == rows_.end() ? rows_.front() : *best)),
                      kNameTheColumns);
      }
    }
    if (best == rows_.end()) {
      return std::nullopt;
    }
    Row header = *best;
    std::ranges::transform(rows_.begin(), best, std::back_inserter(list_.passed_over), &Row::line);
    rows_.erase(rows_.begin(), best + 1);
    std::erase_if(rows_, [&](const Row& row) { return row.fields == header.fields; });
    return header;
  }

  void pass_over_labels(std::size_t name_column) {
    std::erase_if(rows_, [&](const Row& row) {
      const std::string_view first =
          *std::ranges::find_if(row.fields, std::not_fn(&std::string::empty));
      // In a column of its own, "Class 3" may well stand before a child.
      const bool is_note =
          is_label(row.field(name_column)) || (row.field(name_column).empty() && is_label(first));
      if (is_note) {
        list_.passed_over.push_back(row.line);
      }
      return is_note;
    });
  }

  void read_columns(const Row& header, const Columns& columns) {
    if (columns.empty() || columns.begin()->first >= Column::surname) {
      throw Refusal("the list has no column of first names among " + fields_in_words(header),
                    kNameTheColumns);
    }
    // A name that the child is called by is often left empty.
    const auto usual = columns.upper_bound(Column::called);
    const std::size_t names = usual != columns.end() && usual->first < Column::surname
                                  ? usual->second
                                  : columns.begin()->second;
    const auto field = [&](const Row& row, Column column) {
      return columns.contains(column) ? row.field(columns.at(column)) : "";
    };
    const bool name_is_surname =
        columns.contains(Column::first_name) && !columns.contains(Column::surname);
    pass_over_labels(names);
    for (const Row& row : rows_) {
      const std::string_view name =
          field(row, Column::called).empty() ? row.field(names) : field(row, Column::called);
      if (name.empty() || (header.line > 0 && row.fields.size() > header.fields.size())) {
        throw Refusal(
            fmt::format("{} does not match the headings of line {}", whose(row), header.line),
            "give each row a name, and put a name with a comma in quotes");
      }
      if (parse_number<long long>(name) || name.find('@') != kNowhere) {
        throw Refusal(fmt::format("{} on {} is no name; the headings are {}", in_quotes(name),
                                  whose(row), fields_in_words(header)),
                      kNameTheColumns);
      }
      pupils_.push_back(pupil_named(unmarked(name),
                                    field(row, name_is_surname ? Column::name : Column::surname)));
    }
    if (const auto ages = columns.lower_bound(Column::age); ages != columns.end()) {
      read_ages(header, ages->second, ages->first);
    }
  }

  void read_ages(const Row& header, std::size_t column, Column holds) {
    try {
      for (std::size_t nth = 0;
           const std::optional<int> age : ages_in(rows_, column, holds, day_)) {
        pupils_[nth++].child.age = age;
      }
      list_.ages_from = holds == Column::age ? "" : header.field(column);
    } catch (const Refusal& refusal) {
      // A grade may be a mark, and a level one for reading.
      if (holds == Column::age || !named_.age.empty()) {
        throw;
      }
      list_.doubt = fmt::format("The column {} gave no ages: {}.", in_quotes(header.field(column)),
                                refusal.what());
    }
  }

  void read_lines(bool headed) {
    for (int number = 0; Row & row : rows_) {
      std::erase(row.fields, "");
      if (row.fields.size() > 1 && parse_number<int>(row.fields[0]) == ++number &&
          !starts_with_digit(row.fields[1])) {
        row.fields.erase(row.fields.begin());
      }
    }
    pass_over_labels(0);
    for (const Row& row : rows_) {
      const std::string_view name = unmarked(row.fields[0]);
      if (row.fields.size() > 2 || (row.fields.size() == 2 && !starts_with_digit(row.fields[1])) ||
          name.empty() || starts_with_digit(name)) {
        throw Refusal(
            fmt::format("{} is not a name and an age, but {}", whose(row), fields_in_words(row)),
            fmt::format("put a name with a comma in quotes, or {}", kNameTheColumns));
      }
      pupils_.push_back(row.fields.size() == 1 ? typed_pupil(name, row) : pupil_named(name));
      if (row.fields.size() == 2) {
        pupils_.back().child.age = parse_age(row.fields[1], whose(row));
      }
    }
    const bool set_apart =
        rows_.size() > 2 && rows_[1].line > rows_[0].line + 1 && rows_[2].line == rows_[1].line + 1;
    if (!headed && set_apart && !pupils_[0].child.age) {
      throw Refusal(fmt::format("{} could be a title or a child", whose(rows_[0])),
                    "start a title with #, or remove the blank line below a child");
    }
  }

  std::vector<Row> rows_;
  const ListColumns& named_;
  Date day_;
  std::vector<Pupil> pupils_;
  ClassList list_;
};

} // namespace

ClassList parse_class_list(std::string_view text, const ListColumns& columns, Date day) {
  if (text.find('\0') != kNowhere) {
    throw Refusal("the list is not UTF-8 text", "save it as 'CSV UTF-8'");
  }
  return Reader(text, columns, day).read();
}

ClassList class_list_in(const Settings& settings) {
  const auto value_of = [&](const char* option) {
    const auto found = settings.find(option);
    return found == settings.end() || found->second.empty()
               ? std::string_view()
               : std::string_view(found->second.front());
  };
  return parse_class_list(value_of("for-file"),
                          {clean_text(value_of("name-column"), "--name-column"),
                           clean_text(value_of("age-column"), "--age-column")},
                          today());
}

} // namespace mazespool::spec
