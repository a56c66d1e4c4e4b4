#include "daemon/server/caller.hpp"

#include "base/zone.hpp"
#include "daemon/api/http.hpp"

#include <fmt/core.h>
#include <grp.h>
#include <pwd.h>
#include <sys/socket.h>

#include <vector>

namespace mazespool::daemon {
namespace {

constexpr std::size_t kEntrySize = 16 << 10;

ucred credentials_of(const Descriptor& socket) {
  ucred peer{};
  socklen_t size = sizeof peer;
  checked(::getsockopt(socket.get(), SOL_SOCKET, SO_PEERCRED, &peer, &size), "SO_PEERCRED");
  return peer;
}

bool is_member(const Descriptor& socket, const std::string& name) {
  std::vector<char> text(kEntrySize);
  group entry{};
  group* found = nullptr;
  ::getgrnam_r(name.c_str(), &entry, text.data(), text.size(), &found);
  if (found == nullptr) {
    return false;
  }
  // The first call only tells how many there are.
  socklen_t size = 0;
  ::getsockopt(socket.get(), SOL_SOCKET, SO_PEERGROUPS, nullptr, &size);
  std::vector<gid_t> groups(size / sizeof(gid_t));
  checked(::getsockopt(socket.get(), SOL_SOCKET, SO_PEERGROUPS, groups.data(), &size),
          "SO_PEERGROUPS");
  groups.push_back(credentials_of(socket).gid);
  return std::ranges::count(groups, entry.gr_gid) > 0;
}

} // namespace

Date Caller::date_at(Time time) const {
  try {
    return Date(Zone(timezone).day(time));
  } catch (const UsageError&) {
    // A phone may know a newer zone than this machine, and must print all the same.
    return Date(Zone().day(time));
  }
}

void Caller::forbid(std::string_view what) const {
  throw http::Failure(
      http::kForbidden, fmt::format("only root and the group {} may {}", group, what),
      fmt::format("join it with 'sudo adduser {} {}', then log in again", user_name(user), group));
}

uid_t peer_user(const Descriptor& socket) {
  return credentials_of(socket).uid;
}

Caller local_caller(const Descriptor& socket, const std::string& group) {
  const uid_t user = peer_user(socket);
  const bool manages = user == 0 || user == ::geteuid() || is_member(socket, group);
  return {.user = user, .manages_printers = manages, .manages_jobs = manages, .group = group};
}

Caller household() {
  return {.user = ::geteuid(), .manages_jobs = true, .remote = true};
}

std::string user_name(uid_t user) {
  std::vector<char> text(kEntrySize);
  passwd entry{};
  passwd* found = nullptr;
  ::getpwuid_r(user, &entry, text.data(), text.size(), &found);
  return found != nullptr ? entry.pw_name : std::to_string(user);
}

} // namespace mazespool::daemon
