#include "daemon/store/database.hpp"

#include "base/descriptor.hpp"
#include "base/handle.hpp"
#include "base/log.hpp"
#include "daemon/store/migrations.hpp"
#include "daemon/store/spool_check.hpp"
#include "renderers/spec/limits.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sqlite3.h>

namespace mazespool::daemon {
namespace {

namespace fs = std::filesystem;

/// Room for the write-ahead log to reach the size at which it is used again from its start.
constexpr off_t kReserve = 1 << 20;

/// Free pages that are kept for the next jobs, and how many more are given back at a time.
constexpr int kSparePages = 256;
constexpr int kPagesAStep = 100;

constexpr const char* kPragmas = R"(
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  PRAGMA wal_autocheckpoint = 200;
  PRAGMA journal_size_limit = 1048576;
  PRAGMA cache_size = -600;
  PRAGMA temp_store = MEMORY;
  PRAGMA secure_delete = FAST;
  PRAGMA foreign_keys = ON;
)";

CannotStore cannot_store(const fs::path& directory, std::string_view cause) {
  return CannotStore(fmt::format("cannot write to the spool: {}", cause),
                     fmt::format("make room on the disk that holds {}; accepted jobs are safe",
                                 directory.string()));
}

std::uintmax_t free_bytes(const fs::path& directory) {
  std::error_code unknown;
  return fs::space(directory, unknown).available;
}

using Blob = Handle<sqlite3_blob, sqlite3_blob_close>;

Blob open_blob(SQLite::Database& file, const BlobAddress& address, bool to_write) {
  sqlite3_blob* blob = nullptr;
  file.check(sqlite3_blob_open(file.getHandle(), "main", address.table, address.column, address.row,
                               static_cast<int>(to_write), &blob));
  return Blob(blob);
}

} // namespace

Database::Database(const fs::path& directory) : reserve_(directory / "reserve") {
  const fs::path path = directory / "spool.db";
  // Even reading needs a little room, for the index of the log.
  if (free_bytes(directory) < kReserve / 4 && !fs::exists(directory / "spool.db-shm")) {
    ::unlink(reserve_.c_str());
  }
  const int version = fs::exists(path) ? checked_version(path) : 0;
  file_ = std::make_unique<SQLite::Database>(
      path.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE | SQLite::OPEN_NOMUTEX);
  const bool can_shrink = file_->execAndGet("PRAGMA auto_vacuum").getInt() != 0;
  if (!can_shrink) {
    file_->exec("PRAGMA auto_vacuum = INCREMENTAL");
  }
  file_->exec(kPragmas);
  // Or another program could take that room between a stop and the next start.
  int keep_log = 1;
  sqlite3_file_control(file_->getHandle(), "main", SQLITE_FCNTL_PERSIST_WAL, &keep_log);
  if (version < std::ssize(migrations())) {
    transaction([&] { migrate(version); });
  }
  if (!can_shrink && version > 0) {
    // A file of format 1 can shrink only once it has been rewritten. Without room, that can wait.
    file_->tryExec("PRAGMA temp_store = FILE; VACUUM");
    file_->tryExec("PRAGMA temp_store = MEMORY; PRAGMA wal_checkpoint(TRUNCATE)");
  }
  log_ = Descriptor(checked(::open((directory / "spool.db-wal").c_str(), O_RDONLY | O_CLOEXEC),
                            "cannot open the spool's log"));
  set_room_aside();
}

Database::~Database() {
  statements_.clear();
  file_.reset();
  // Closing has emptied the log.
  set_room_aside();
}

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
    if (error.getErrorCode() == SQLITE_NOMEM) {
      throw std::bad_alloc();
    }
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
    // Less is better than none, though new work waits for all of it.
    off_t size = kReserve;
    while (file && size >= kReserve / 32 && ::posix_fallocate(file.get(), 0, size) != 0) {
      size /= 2;
    }
    reserved_ = file && size == kReserve;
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

void Database::growing_transaction(const std::function<void()>& changes, std::size_t bytes) {
  const fs::path directory = reserve_.parent_path();
  if (is_gone()) {
    throw SpoolGone(fmt::format("the spool in {} has been deleted or moved", directory.string()),
                    "restart mazespoold, which then starts a new one");
  }
  // They are written twice, first to the log. A log that cannot be emptied would keep the disk
  // full.
  constexpr auto kReservedBytes = static_cast<std::size_t>(kReserve);
  const bool too_large =
      bytes > kReservedBytes / 16 && free_bytes(directory) < 2 * bytes + kReservedBytes;
  if (too_large || !set_room_aside()) {
    throw cannot_store(directory, "the disk is full");
  }
  commit(changes);
}

void Database::unsynced_transaction(const std::function<void()>& changes, std::size_t bytes) {
  const auto sync_again = [](SQLite::Database* file) {
    file->tryExec("PRAGMA synchronous = FULL");
  };
  const std::unique_ptr<SQLite::Database, decltype(sync_again)> afterwards(file_.get());
  file_->exec("PRAGMA synchronous = NORMAL");
  growing_transaction(changes, bytes);
}

void Database::sync() const {
  if (::fdatasync(log_.get()) != 0) {
    throw CannotStore(fmt::format("the spool's disk has failed: {}", error_text(errno)),
                      "the job may print, but would not survive a power cut");
  }
}

bool Database::is_gone() {
  int moved = 0;
  sqlite3_file_control(file_->getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
  return moved != 0;
}

bool Database::is_short_of_room() const {
  // A job is written twice, and another may be on its way.
  return std::cmp_less(free_bytes(reserve_.parent_path()), 4 * spec::kLargestJob);
}

bool Database::shrink() {
  try {
    const int free_pages = value<int>("PRAGMA freelist_count").value();
    // While the disk is full, nothing is spare.
    if (free_pages <= (reserved_ ? kSparePages : 0)) {
      return false;
    }
    transaction([&] { file_->exec(fmt::format("PRAGMA incremental_vacuum({})", kPagesAStep)); });
    file_->tryExec("PRAGMA wal_checkpoint(TRUNCATE)");
    return value<int>("PRAGMA freelist_count") < free_pages;
  } catch (const std::exception& error) {
    log(LogLevel::warning, fmt::format("the spool cannot shrink: {}", error.what()));
    return false;
  }
}

void Database::write_blob(const BlobAddress& address, std::string_view bytes) {
  file_->check(sqlite3_blob_write(open_blob(*file_, address, true).get(), bytes.data(),
                                  static_cast<int>(bytes.size()), 0));
}

std::string Database::read_blob(const BlobAddress& address, std::size_t offset, std::size_t most) {
  const Blob blob = open_blob(*file_, address, false);
  const std::size_t size = sqlite3_blob_bytes(blob.get());
  std::string bytes(std::min(most, size - std::min(offset, size)), '\0');
  if (!bytes.empty()) {
    file_->check(sqlite3_blob_read(blob.get(), bytes.data(), static_cast<int>(bytes.size()),
                                   static_cast<int>(offset)));
  }
  return bytes;
}

} // namespace mazespool::daemon
