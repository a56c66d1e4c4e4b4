#pragma once

#include "base/descriptor.hpp"

#include <filesystem>

namespace mazespool::api {

inline constexpr const char* kSystemSocket = "/run/mazespool/socket";
inline constexpr const char* kSystemStateDirectory = "/var/lib/mazespool";

// Within a state directory. The socket is here and not under XDG_RUNTIME_DIR, which a cron job
// lacks and a logout deletes.
inline constexpr const char* kSocketName = "socket";
/// Exists while the spool has a schedule, a saved child, or a printer beside the built-in one.
inline constexpr const char* kInUseName = "in-use";

/// How mazespoold exits when another daemon has the spool.
inline constexpr int kExitSpoolTaken = 3;

/// What the user asked for, by --user or --system.
enum class Scope { any, user, system };

Scope scope_of(bool user, bool system);

/// Where a spool's daemon listens.
struct Location {
  enum class Kind { given, user, system };

  std::filesystem::path socket;
  Kind kind = Kind::given;
};

/// `scope` if it is certain; else MAZESPOOL_SOCKET; else the user's spool if it is in use; else the
/// system's if it exists; else the user's.
Location locate(Scope scope = Scope::any);

/// Whether a daemon listens there, or the spool has printers or schedules of its own.
bool is_set_up(const Location& location);

/// The mazespoold that is installed beside this program.
std::filesystem::path daemon_program();

/// mazespool under XDG_STATE_HOME. Throws Refusal if the user has no home.
std::filesystem::path user_state_directory();

/// Makes the directory and its parents; a new one is its owner's alone. Throws.
void make_private_directory(const std::filesystem::path& directory);

/// Holds nothing, with errno set, on failure. Both take paths too long for a socket address.
Descriptor connect_unix(const std::filesystem::path& path);
Descriptor bind_unix(const std::filesystem::path& path);

/// Connects, after starting the daemon if it is the user's own and not running. Throws Refusal.
Descriptor connect_to_daemon(const Location& location);

} // namespace mazespool::api
