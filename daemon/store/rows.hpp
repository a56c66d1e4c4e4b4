#pragma once

#include "base/wall_clock.hpp"
#include "daemon/api/types.hpp"

#include <tuple>

namespace SQLite {
class Statement;
} // namespace SQLite

namespace mazespool::daemon {

/// One job, printer or schedule cannot be read. The rest of the spool is not affected.
class DamagedRecord : public Refusal {
public:
  using Refusal::Refusal;
};

/// Options as the spool keeps them. They are read when they are needed, so that damage shows in
/// their own row's work and not in every list.
struct StoredSettings {
  StoredSettings() = default;
  explicit StoredSettings(const Settings& settings);

  /// Throws DamagedRecord.
  [[nodiscard]] Settings read() const;

  bool operator==(const StoredSettings&) const = default;

  std::string json = "{}";
};

/// A statement with its arguments bound. Strings are text, and Binary is a blob. No content makes
/// reading a row fail.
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
  void bind(int index, const StoredSettings& value) { bind(index, value.json); }
  void bind(int index, api::JobState value) { bind(index, std::string(api::kJobStates[value])); }
  void bind(int index, Time value) { bind(index, value.time_since_epoch().count()); }
  template <class Number>
    requires kIsNumber<Number>
  void bind(int index, Number value) {
    bind(index, static_cast<std::int64_t>(value));
  }

  [[nodiscard]] std::int64_t number(int index) const;
  void get(int index, std::string& value) const;
  void get(int index, api::Binary& value) const { get(index, value.bytes); }
  void get(int index, StoredSettings& value) const { get(index, value.json); }
  /// A word that is no state reads as `failed`.
  void get(int index, api::JobState& value) const;
  void get(int index, Time& value) const;
  template <class Number>
    requires kIsNumber<Number>
  void get(int index, Number& value) const {
    value = static_cast<Number>(number(index));
  }

  SQLite::Statement& statement_;
};

} // namespace mazespool::daemon
