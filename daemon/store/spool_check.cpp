#include "daemon/store/spool_check.hpp"

#include "base/refusal.hpp"
#include "daemon/store/migrations.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include <algorithm>
#include <set>

namespace mazespool::daemon {
namespace {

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

} // namespace

int checked_version(const std::filesystem::path& path) {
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

} // namespace mazespool::daemon
