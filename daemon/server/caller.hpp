#pragma once

#include "base/dates.hpp"
#include "base/descriptor.hpp"
#include "base/progress.hpp"
#include "daemon/queue/work_slot.hpp"
#include "daemon/store/keyed_call_table.hpp"

#include <sys/types.h>

#include <string>

namespace mazespool::daemon {

/// Who makes a call, and what they may do.
struct Caller {
  uid_t user = 0;
  bool manages_printers = false;
  /// May see and change everyone's jobs and schedules.
  bool manages_jobs = false;
  /// Calls over TCP, and is not shown this machine's paths.
  bool remote = false;
  /// The group whose members manage, for refusals.
  std::string group;
  Progress progress;
  /// Grows with what the call turns out to need, and is held until its reply is sent.
  mutable WorkSlot slot;
  /// To be stored with the job that the call makes.
  std::optional<KeyedCallRow> keyed_call;
  /// Empty for the machine's.
  std::string timezone;

  /// Where the caller is.
  [[nodiscard]] Date date_at(Time time) const;

  [[nodiscard]] bool may_touch(uid_t owner) const { return manages_jobs || owner == user; }

  /// Throws the refusal to do `what`, which says how to join the group.
  [[noreturn]] void forbid(std::string_view what) const;
};

uid_t peer_user(const Descriptor& socket);

/// From a Unix socket's credentials. Root, the daemon's own user and members of `group` manage.
Caller local_caller(const Descriptor& socket, const std::string& group);

/// Whoever has the web page's token.
Caller household();

/// The number, for a user without a name.
std::string user_name(uid_t user);

} // namespace mazespool::daemon
