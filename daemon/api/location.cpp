#include "daemon/api/location.hpp"

#include "base/refusal.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/wait.h>

#include <array>
#include <cstdlib>
#include <fstream>
#include <thread>

namespace mazespool::api {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

fs::path from_environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool is_there(const fs::path& path) {
  return ::access(path.c_str(), F_OK) == 0;
}

Descriptor unix_socket(const fs::path& path, int (*attach)(int, const sockaddr*, socklen_t)) {
  sockaddr_un address{.sun_family = AF_UNIX};
  std::string name = path;
  Descriptor directory;
  if (name.size() >= sizeof address.sun_path) {
    directory = Descriptor(::open(path.parent_path().c_str(), O_PATH | O_CLOEXEC));
    name = fmt::format("/proc/self/fd/{}/{}", directory.get(), path.filename().string());
  }
  name.copy(address.sun_path, sizeof address.sun_path - 1);
  Descriptor socket(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
  if (attach(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
    return {};
  }
  return socket;
}

/// Starts the daemon apart from this program's terminal and files.
pid_t spawn_daemon(const fs::path& state, const fs::path& log) {
  const std::string program = daemon_program();
  std::array<std::string, 3> words{program, "--state-dir=" + state.string(), "--exit-when-idle=60"};
  const std::array<char*, 4> argv{words[0].data(), words[1].data(), words[2].data(), nullptr};

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, log.c_str(),
                                   O_WRONLY | O_CREAT | O_TRUNC | O_APPEND, 0600);
  posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
  posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
  posix_spawn_file_actions_addchdir_np(&files, "/");
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  pid_t child = 0;
  const int error = posix_spawn(&child, argv[0], &files, &attributes, argv.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) {
    throw Refusal(fmt::format("cannot start {}: {}", program, error_text(error)));
  }
  return child;
}

[[noreturn]] void refuse_with_log(const fs::path& log) {
  std::ifstream lines(log);
  std::string cause;
  std::string hint;
  std::getline(lines, cause);
  std::getline(lines >> std::ws, hint);
  throw Refusal("the daemon did not start: " + cause, hint.empty() ? "see " + log.string() : hint);
}

Descriptor start_and_connect(const fs::path& socket_path) {
  const fs::path state = socket_path.parent_path();
  const fs::path log = state / "log";
  make_private_directory(state);
  pid_t child = spawn_daemon(state, log);
  const auto deadline = std::chrono::steady_clock::now() + 30s;
  while (std::chrono::steady_clock::now() < deadline) {
    std::this_thread::sleep_for(2ms);
    if (Descriptor socket = connect_unix(socket_path)) {
      return socket;
    }
    int status = 0;
    if (child == 0) {
      child = spawn_daemon(state, log);
    } else if (::waitpid(child, &status, WNOHANG) == child) {
      if (!WIFEXITED(status) || WEXITSTATUS(status) != kExitSpoolTaken) {
        refuse_with_log(log);
      }
      // The daemon that has the spool is either about to listen or about to leave.
      std::this_thread::sleep_for(100ms);
      child = 0;
    }
  }
  refuse_with_log(log);
}

} // namespace

fs::path daemon_program() {
  return fs::read_symlink("/proc/self/exe").replace_filename("mazespoold");
}

fs::path user_state_directory() {
  if (const fs::path state = from_environment("XDG_STATE_HOME"); state.is_absolute()) {
    return state / "mazespool";
  }
  if (const fs::path home = from_environment("HOME"); home.is_absolute()) {
    return home / ".local/state/mazespool";
  }
  throw Refusal("there is no place for your spool", "set HOME or XDG_STATE_HOME");
}

void make_private_directory(const fs::path& directory) {
  std::error_code ignored;
  fs::create_directories(directory.parent_path(), ignored);
  if (::mkdir(directory.c_str(), 0700) != 0 && errno != EEXIST) {
    throw Refusal(fmt::format("cannot make {}: {}", directory.string(), error_text(errno)));
  }
}

Scope scope_of(bool user, bool system) {
  if (user) {
    return Scope::user;
  }
  return system ? Scope::system : Scope::any;
}

Location locate(Scope scope) {
  if (scope == Scope::any) {
    if (fs::path given = from_environment("MAZESPOOL_SOCKET"); !given.empty()) {
      return {std::move(given)};
    }
    const bool homeless =
        from_environment("HOME").empty() && from_environment("XDG_STATE_HOME").empty();
    const bool own_in_use = !homeless && is_there(user_state_directory() / kInUseName);
    scope = is_there(kSystemSocket) && !own_in_use ? Scope::system : Scope::user;
  }
  return scope == Scope::system
             ? Location{kSystemSocket, Location::Kind::system}
             : Location{user_state_directory() / kSocketName, Location::Kind::user};
}

bool is_set_up(const Location& location) {
  return is_there(location.socket) || is_there(location.socket.parent_path() / kInUseName);
}

Descriptor connect_unix(const fs::path& path) {
  return unix_socket(path, ::connect);
}

Descriptor bind_unix(const fs::path& path) {
  return unix_socket(path, ::bind);
}

Descriptor connect_to_daemon(const Location& location) {
  if (Descriptor socket = connect_unix(location.socket)) {
    return socket;
  }
  const int error = errno;
  if (location.kind == Location::Kind::user && error != EACCES) {
    return start_and_connect(location.socket);
  }
  throw Refusal(
      fmt::format("cannot reach the daemon at {}: {}", location.socket.string(), error_text(error)),
      location.kind == Location::Kind::system
          ? "start it with 'sudo systemctl start mazespool', or use your own spool with --user"
          : "start mazespoold on that socket, or unset MAZESPOOL_SOCKET");
}

} // namespace mazespool::api
