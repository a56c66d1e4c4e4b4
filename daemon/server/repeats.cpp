#include "daemon/server/repeats.hpp"

#include "base/reason.hpp"
#include "daemon/queue/jobs.hpp"

#include <fmt/core.h>

#include <set>

namespace mazespool::daemon {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kLongestKey = 128;
constexpr std::size_t kLongestReply = 4 << 10;

/// Held while a call is carried out, so that a repeat waits for its outcome.
class KeyInUse {
public:
  explicit KeyInUse(const KeyedCallRow& call) : key_(call.owner, call.key) {
    std::unique_lock lock(mutex_);
    // Not for ever: the repeat may hold a work slot that the first is waiting for.
    if (!freed_.wait_for(lock, 10s, [this] { return !keys_.contains(key_); })) {
      throw Explained(
          {"under-way"},
          http::Failure(http::kConflict, "a call with this key is under way", "try again"));
    }
    keys_.insert(key_);
  }
  KeyInUse(const KeyInUse&) = delete;
  KeyInUse& operator=(const KeyInUse&) = delete;

  ~KeyInUse() {
    const std::lock_guard lock(mutex_);
    keys_.erase(key_);
    freed_.notify_all();
  }

private:
  using Key = std::pair<uid_t, std::string>;

  static inline std::mutex mutex_;
  static inline std::condition_variable freed_;
  static inline std::set<Key> keys_;
  Key key_;
};

/// FNV-1a, which unlike std::hash is the same after an upgrade.
std::int64_t digest_of(const Call& call) {
  const http::Request& request = call.request;
  // A local caller's reply may hold a path, and so is not for the network.
  const std::string head =
      fmt::format("{} {} {}\n", call.caller.remote, request.method, request.target);
  std::uint64_t digest = 0xcbf29ce484222325;
  for (const std::string* part : {&head, &request.body}) {
    for (const unsigned char byte : *part) {
      digest = (digest ^ byte) * 0x100000001b3;
    }
  }
  return static_cast<std::int64_t>(digest);
}

KeyedCallRow row_for(const Call& call, const std::string& key) {
  const auto is_visible = [](char c) { return c > ' ' && c <= '~'; };
  if (key.empty() || key.size() > kLongestKey || !std::ranges::all_of(key, is_visible)) {
    throw UsageError(
        fmt::format("an Idempotency-Key has 1 to {} ASCII letters, digits and signs", kLongestKey));
  }
  return {call.caller.user, key, digest_of(call)};
}

http::Response earlier_reply(const Call& call, const KeyedCallRow& earlier, std::int64_t digest) {
  if (earlier.digest != digest) {
    throw Explained({"key-reused"}, Refusal("this Idempotency-Key was used for another call",
                                            "give each action a key of its own"));
  }
  std::string body = earlier.reply;
  if (earlier.job != 0) {
    body = api::to_json(show_job(call.spool, call.caller, earlier.job));
  }
  if (body.empty()) {
    throw Explained({"reply-lost"},
                    http::Failure(http::kConflict,
                                  "this call was made before, and its reply is not kept",
                                  "look at what it has changed"));
  }
  return {http::kOk, {{"content-type", "application/json"}}, std::move(body)};
}

void store(Spool& spool, void (*change)(Database&, const KeyedCallRow&), const KeyedCallRow& row) {
  Locked locked = spool.lock();
  locked.db().transaction([&] { change(locked.db(), row); });
}

http::Response answer_and_keep(Call& call, KeyedCallRow row, http::Response (*answer)(Call&)) {
  store(call.spool, save, row);
  http::Response response;
  try {
    response = answer(call);
  } catch (const Refusal&) {
    store(call.spool, forget_keyed_call, row);
    throw;
  }
  if (response.body.size() <= kLongestReply) {
    row.reply = response.body;
  }
  try {
    store(call.spool, save, row);
  } catch (const CannotStore&) {
    // The change is made, and the caller must hear so. A repeat still does no harm.
    return response;
  }
  return response;
}

} // namespace

http::Response answer_once(Call& call, Effect effect, http::Response (*answer)(Call&)) {
  const auto key = call.request.headers.find("idempotency-key");
  if (effect == Effect::none || key == call.request.headers.end()) {
    return answer(call);
  }
  const KeyedCallRow row = row_for(call, key->second);
  const KeyInUse in_use(row);
  const std::optional<KeyedCallRow> earlier = call.spool.with_lock(
      [&](Locked& locked) { return find_keyed_call(locked.db(), row.owner, row.key); });
  if (earlier) {
    return earlier_reply(call, *earlier, row.digest);
  }
  if (effect == Effect::change) {
    return answer_and_keep(call, row, answer);
  }
  call.caller.keyed_call = row;
  return answer(call);
}

} // namespace mazespool::daemon
