#pragma once

#include "base/wall_clock.hpp"
#include "daemon/api/types.hpp"

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <tuple>

namespace SQLite {
class Database;
class Statement;
} // namespace SQLite

namespace mazespool::daemon {

/// The spool could not be written, most likely for want of room. Nothing was changed.
class CannotStore : public Refusal {
public:
  using Refusal::Refusal;
};

/// A statement with its arguments bound. Strings are text; Binary is a blob, Settings are JSON.
class Rows {
public:
  template <class... Arguments>
  explicit Rows(SQLite::Statement& statement, const Arguments&... arguments)
      : statement_(statement) {
    int index = 0;
    (bind(++index, arguments), ...);
  }
  Rows(const Rows&) = delete;
  Rows& operator=(const Rows&) = delete;
  ~Rows();

  /// Reads the next row's columns, in order, if there is one.
  template <class... Values>
  bool next(Values&... values) {
    const bool found = step();
    if (int index = 0; found) {
      (get(index++, values), ...);
    }
    return found;
  }

  template <class... Values>
  bool next_into(std::tuple<Values&...> values) {
    return std::apply([this](Values&... each) { return next(each...); }, values);
  }

private:
  template <class Value>
  static constexpr bool kIsNumber =
      std::is_integral_v<Value> || (std::is_enum_v<Value> && !std::is_same_v<Value, api::JobState>);

  bool step();

  void bind(int index, std::int64_t value);
  void bind(int index, const std::string& value);
  void bind(int index, const api::Binary& value);
  void bind(int index, const Settings& value);
  void bind(int index, api::JobState value);
  void bind(int index, Time value) { bind(index, value.time_since_epoch().count()); }
  template <class Number>
    requires kIsNumber<Number>
  void bind(int index, Number value) {
    bind(index, static_cast<std::int64_t>(value));
  }

  [[nodiscard]] std::int64_t number(int index) const;
  void get(int index, std::string& value) const;
  void get(int index, api::Binary& value) const { get(index, value.bytes); }
  void get(int index, Settings& value) const;
  void get(int index, api::JobState& value) const;
  void get(int index, Time& value) const { value = Time(Time::duration(number(index))); }
  template <class Number>
    requires kIsNumber<Number>
  void get(int index, Number& value) const {
    value = static_cast<Number>(number(index));
  }

  SQLite::Statement& statement_;
};

/// The spool's SQLite file. Used by one thread at a time.
class Database {
public:
  /// Opens or makes it, and brings it up to this release. Throws Refusal, with the file untouched,
  /// if it is damaged or from a newer release.
  explicit Database(const std::filesystem::path& directory);
  ~Database();

  /// The arguments are copied.
  template <class... Arguments>
  Rows query(const std::string& sql, const Arguments&... arguments) {
    return Rows(prepared(sql), arguments...);
  }

  template <class... Arguments>
  void run(const std::string& sql, const Arguments&... arguments) {
    query(sql, arguments...).next();
  }

  /// The first column of the first row, if there is one.
  template <class Value, class... Arguments>
  std::optional<Value> value(const std::string& sql, const Arguments&... arguments) {
    Value found{};
    return query(sql, arguments...).next(found) ? std::optional(std::move(found)) : std::nullopt;
  }

  /// Stores a row whose members() are the table's `columns`; the first is its key.
  template <class Row>
  void save(std::string_view table, std::string_view columns, Row row) {
    std::apply([&](const auto&... values) { run(upsert(table, columns), values...); },
               row.members());
  }

  template <class Row, class... Arguments>
  std::vector<Row> load(const std::string& sql, const Arguments&... arguments) {
    std::vector<Row> found;
    Rows rows = query(sql, arguments...);
    for (Row row; rows.next_into(row.members());) {
      found.push_back(row);
    }
    return found;
  }

  /// Makes `changes` durably, or none of them. On a full disk it falls back on room that was set
  /// aside, and `changes` then runs a second time. Throws CannotStore.
  void transaction(const std::function<void()>& changes);

  /// The same for new work, which leaves that room to the work already accepted.
  void growing_transaction(const std::function<void()>& changes);

private:
  static std::string upsert(std::string_view table, std::string_view columns);
  SQLite::Statement& prepared(const std::string& sql);
  void commit(const std::function<void()>& changes);
  bool set_room_aside();

  std::filesystem::path reserve_;
  bool reserved_ = false;
  std::unique_ptr<SQLite::Database> file_;
  std::map<std::string, std::unique_ptr<SQLite::Statement>> statements_;
};

} // namespace mazespool::daemon
