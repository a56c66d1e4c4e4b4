#include "daemon/store/database.hpp"

#include "base/descriptor.hpp"
#include "daemon/store/migrations.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include <algorithm>
#include <set>

namespace mazespool::daemon {
namespace {

namespace fs = std::filesystem;

/// "MzSp".
constexpr int kApplicationId = 0x4D7A5370;
/// Room for the write-ahead log to reach the size at which it is used again from its start.
constexpr off_t kReserve = 1 << 20;

constexpr const char* kPragmas = R"(
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  PRAGMA wal_autocheckpoint = 200;
  PRAGMA journal_size_limit = 1048576;
  PRAGMA temp_store = MEMORY;
  PRAGMA secure_delete = FAST;
  PRAGMA foreign_keys = ON;
)";

std::set<std::string> columns_of(SQLite::Database& file) {
  std::set<std::string> columns;
  SQLite::Statement all(file, "SELECT t.name || '.' || c.name FROM sqlite_schema AS t, "
                              "pragma_table_info(t.name) AS c WHERE t.type = 'table'");
  while (all.executeStep()) {
    columns.insert(all.getColumn(0).getString());
  }
  return columns;
}

/// SQLite's own check passes a file in which a flipped bit has renamed a column.
bool has_all_columns(SQLite::Database& file, int version) {
  SQLite::Database sound(":memory:", SQLite::OPEN_READWRITE);
  for (const Migration& migration : migrations().first(version)) {
    sound.exec(migration.schema);
    sound.exec(migration.afterwards);
  }
  return std::ranges::includes(columns_of(file), columns_of(sound));
}

/// Looks without writing, and returns the number of migrations that the file has had.
int checked_version(const fs::path& path) {
  const auto damaged = [&](std::string_view how) {
    return Refusal(fmt::format("the spool {} is damaged: {}", path.string(), how),
                   "it was left as it is; restore it from a backup, or move it away to start anew");
  };
  try {
    SQLite::Database file(path.string(), SQLite::OPEN_READONLY);
    const int version = file.execAndGet("PRAGMA user_version");
    if (version > std::ssize(migrations())) {
      throw Refusal(fmt::format("the spool {} is from a newer release of mazespool", path.string()),
                    "it was left as it is; install that release again");
    }
    const bool empty = file.execAndGet("SELECT count(*) FROM sqlite_schema").getInt() == 0;
    if (version < 0 ||
        (!empty && file.execAndGet("PRAGMA application_id").getInt() != kApplicationId)) {
      throw damaged("it is not a spool");
    }
    if (file.execAndGet("PRAGMA quick_check(1)").getString() != "ok") {
      throw damaged("it fails SQLite's check");
    }
    if (!has_all_columns(file, version)) {
      throw damaged("a table or column is missing");
    }
    return version;
  } catch (const SQLite::Exception& error) {
    if (error.getErrorCode() == SQLITE_CORRUPT || error.getErrorCode() == SQLITE_NOTADB) {
      throw damaged(error.what());
    }
    throw Refusal(fmt::format("cannot open the spool {}: {}", path.string(), error.what()));
  }
}

CannotStore cannot_store(const fs::path& directory, std::string_view cause) {
  return CannotStore(fmt::format("cannot write to the spool: {}", cause),
                     fmt::format("make room on the disk that holds {}; accepted jobs are safe",
                                 directory.string()));
}

} // namespace

Database::Database(const fs::path& directory) : reserve_(directory / "reserve") {
  const fs::path path = directory / "spool.db";
  const int version = fs::exists(path) ? checked_version(path) : 0;
  file_ = std::make_unique<SQLite::Database>(
      path.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE | SQLite::OPEN_NOMUTEX);
  file_->exec(kPragmas);
  if (version < std::ssize(migrations())) {
    transaction([&] { migrate(version); });
  }
  set_room_aside();
}

Database::~Database() = default;

void Database::migrate(int version) {
  for (const Migration& migration : migrations().subspan(version)) {
    file_->exec(migration.schema);
    if (migration.convert != nullptr) {
      migration.convert(*this);
    }
    file_->exec(migration.afterwards);
  }
  file_->exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", kApplicationId,
                          migrations().size()));
}

std::string Database::upsert(std::string_view table, std::string_view columns) {
  std::string places = "?1";
  for (int count = 1; const char c : columns) {
    if (c == ',') {
      places += fmt::format(", ?{}", ++count);
    }
  }
  // Setting the key, even to what it is, would have SQLite search all that refers to it.
  const auto all_but_first = [](std::string_view list) { return list.substr(list.find(',') + 1); };
  return fmt::format("INSERT INTO {} ({}) VALUES ({}) ON CONFLICT DO UPDATE SET ({}) = ({})", table,
                     columns, places, all_but_first(columns), all_but_first(places));
}

SQLite::Statement& Database::prepared(const std::string& sql) {
  std::unique_ptr<SQLite::Statement>& statement = statements_[sql];
  if (!statement) {
    statement = std::make_unique<SQLite::Statement>(*file_, sql);
  }
  return *statement;
}

void Database::commit(const std::function<void()>& changes) {
  effects_.clear();
  try {
    SQLite::Transaction transaction(*file_, SQLite::TransactionBehavior::IMMEDIATE);
    changes();
    transaction.commit();
  } catch (const SQLite::Exception& error) {
    if (error.getErrorCode() == SQLITE_FULL || error.getErrorCode() == SQLITE_IOERR) {
      throw cannot_store(reserve_.parent_path(), error.what());
    }
    throw;
  }
  for (const auto& effect : std::exchange(effects_, {})) {
    effect();
  }
}

void Database::after_commit(std::function<void()> effect) {
  effects_.push_back(std::move(effect));
}

bool Database::set_room_aside() {
  if (!reserved_) {
    const Descriptor file(::open(reserve_.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
    reserved_ = file && ::posix_fallocate(file.get(), 0, kReserve) == 0;
    if (!reserved_) {
      ::unlink(reserve_.c_str());
    }
  }
  return reserved_;
}

void Database::transaction(const std::function<void()>& changes) {
  if (sqlite3_get_autocommit(file_->getHandle()) == 0) {
    changes();
    return;
  }
  try {
    commit(changes);
  } catch (const CannotStore&) {
    reserved_ = false;
    ::unlink(reserve_.c_str());
    file_->tryExec("PRAGMA wal_checkpoint(RESTART)");
    commit(changes);
  }
}

void Database::growing_transaction(const std::function<void()>& changes) {
  if (!set_room_aside()) {
    throw cannot_store(reserve_.parent_path(), "the disk is full");
  }
  commit(changes);
}

} // namespace mazespool::daemon
