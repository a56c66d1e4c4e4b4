#pragma once

#include "daemon/store/database.hpp"

#include <sys/types.h>

namespace mazespool::daemon {

/// A call that came with an Idempotency-Key.
struct KeyedCallRow {
  uid_t owner = 0;
  std::string key;
  /// Of the request, to tell a repeat from another call with the same key.
  std::int64_t digest = 0;
  /// The job that it made, if any.
  api::JobId job = 0;
  /// Of any other call; empty until that has been answered, and if it is too long to keep.
  std::string reply;

  auto members() { return std::tie(owner, key, digest, job, reply); }
};

/// Only each user's latest calls are kept.
void save(Database& db, const KeyedCallRow& call);
std::optional<KeyedCallRow> find_keyed_call(Database& db, uid_t owner, const std::string& key);
void forget_keyed_call(Database& db, const KeyedCallRow& call);

} // namespace mazespool::daemon
