#pragma once

#include "base/descriptor.hpp"
#include "daemon/store/rows.hpp"

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>

namespace SQLite {
class Database;
} // namespace SQLite

namespace mazespool::daemon {

/// The spool could not be written, most likely for want of room. Nothing was changed.
class CannotStore : public Refusal {
public:
  using Refusal::Refusal;
};

/// The spool's file is no longer in its place, so nothing that is stored now would last.
class SpoolGone : public CannotStore {
public:
  using CannotStore::CannotStore;
};

struct BlobAddress {
  const char* table;
  const char* column;
  std::int64_t row;
};

/// The spool's SQLite file. The daemon reaches it only through Locked.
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

  /// Stores a row whose members() are the table's `columns`; the first is its key. Each type
  /// of row has one table.
  template <class Row>
  void save(std::string_view table, std::string_view columns, Row row) {
    static const std::string sql = upsert(table, columns);
    std::apply([&](const auto&... values) { run(sql, values...); }, row.members());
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

  template <class Row, class... Arguments>
  std::optional<Row> load_one(const std::string& sql, const Arguments&... arguments) {
    Row row;
    return query(sql, arguments...).next_into(row.members()) ? std::optional(std::move(row))
                                                             : std::nullopt;
  }

  /// Makes `changes` durably, or none of them. On a full disk it falls back on room that was set
  /// aside, and `changes` then runs a second time. Within another transaction it is a part of that
  /// one. Throws CannotStore.
  void transaction(const std::function<void()>& changes);

  /// The same for new work of about that size, which leaves that room to the work already accepted.
  void growing_transaction(const std::function<void()>& changes, std::size_t bytes = 0);

  /// The same, but it survives a power cut only after sync(), or after any later transaction.
  void unsynced_transaction(const std::function<void()>& changes, std::size_t bytes);
  /// Needs no lock. Throws CannotStore.
  void sync() const;

  [[nodiscard]] bool is_gone();
  /// Needs no lock.
  [[nodiscard]] bool is_short_of_room() const;

  /// Gives some free pages back to the file system, and returns whether it did. Never throws.
  bool shrink();

  /// Unlike a statement, these hold no second copy of the bytes. The blob has its size already.
  void write_blob(const BlobAddress& address, std::string_view bytes);
  std::string read_blob(const BlobAddress& address, std::size_t offset = 0,
                        std::size_t most = SIZE_MAX);

  /// Within a transaction: `effect` follows once it is durable, and not at all if it rolls back.
  void after_commit(std::function<void()> effect);

private:
  static std::string upsert(std::string_view table, std::string_view columns);
  SQLite::Statement& prepared(const std::string& sql);
  void commit(const std::function<void()>& changes);
  bool set_room_aside();
  void migrate(int version);

  std::filesystem::path reserve_;
  bool reserved_ = false;
  std::vector<std::function<void()>> effects_;
  /// The write-ahead log, on which SQLite holds no lock that closing this could undo.
  Descriptor log_;
  std::unique_ptr<SQLite::Database> file_;
  std::map<std::string, std::unique_ptr<SQLite::Statement>> statements_;
};

} // namespace mazespool::daemon
