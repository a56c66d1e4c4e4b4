#include "daemon/store/keyed_call_table.hpp"

namespace mazespool::daemon {

void save(Database& db, const KeyedCallRow& call) {
  constexpr int kKept = 500;
  db.run(
      "INSERT OR REPLACE INTO keyed_calls (owner, key, digest, job, reply) VALUES (?, ?, ?, ?, ?)",
      call.owner, call.key, call.digest, call.job, call.reply);
  db.run("DELETE FROM keyed_calls WHERE owner = ?1 AND rowid <= "
         "(SELECT rowid FROM keyed_calls WHERE owner = ?1 ORDER BY rowid DESC LIMIT 1 OFFSET ?2)",
         call.owner, kKept);
}

std::optional<KeyedCallRow> find_keyed_call(Database& db, uid_t owner, const std::string& key) {
  return db.load_one<KeyedCallRow>(
      "SELECT owner, key, digest, job, reply FROM keyed_calls WHERE owner = ? AND key = ?", owner,
      key);
}

void forget_keyed_call(Database& db, const KeyedCallRow& call) {
  db.run("DELETE FROM keyed_calls WHERE owner = ? AND key = ?", call.owner, call.key);
}

} // namespace mazespool::daemon
