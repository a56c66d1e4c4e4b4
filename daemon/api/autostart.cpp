#include "daemon/api/autostart.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>

#include <cstdlib>

namespace mazespool::api {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kWillStop = "this schedule will not run after a reboot";

/// Runs a program without a shell or output.
bool succeeds(std::vector<std::string> words) {
  std::vector<char*> argv(words.size() + 1);
  std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
  }
  pid_t child = 0;
  const int error = posix_spawnp(&child, argv[0], &files, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  int status = -1;
  return error == 0 && ::waitpid(child, &status, 0) == child && status == 0;
}

/// The user's unit serves this directory, whatever XDG_STATE_HOME says in one shell.
bool is_usual_spool(const fs::path& socket) {
  const char* home = std::getenv("HOME");
  return home != nullptr && socket == fs::path(home) / ".local/state/mazespool" / kSocketName;
}

std::string arrange_user_unit(const fs::path& socket, const std::string& user) {
  const bool was_enabled = is_usual_spool(socket) &&
                           succeeds({"systemctl", "--user", "is-enabled", "mazespool.service"});
  if (!was_enabled && !(is_usual_spool(socket) &&
                        succeeds({"systemctl", "--user", "enable", "mazespool.service"}))) {
    return fmt::format("{}; run 'crontab -e' and add this line:\n  @reboot {} --state-dir '{}'",
                       kWillStop, daemon_program().string(), socket.parent_path().string());
  }
  // Without lingering, a user's units run only while the user is logged in.
  const bool lingered = fs::exists(fs::path("/var/lib/systemd/linger") / user);
  if (!lingered && !succeeds({"loginctl", "--no-ask-password", "enable-linger"})) {
    return fmt::format("{} until you log in; to mend that, run:\n  sudo loginctl enable-linger {}",
                       kWillStop, user);
  }
  return was_enabled && lingered ? "" : "your mazespool.service now starts at boot";
}

} // namespace

std::string arrange_start_at_boot(const Client& client) {
  const About about = client.about();
  if (client.location().kind == Location::Kind::user) {
    return arrange_user_unit(client.location().socket, about.user);
  }
  if (client.location().kind == Location::Kind::system) {
    return succeeds({"systemctl", "is-enabled", "mazespool.service"})
               ? ""
               : fmt::format("{}; to mend that, run:\n  sudo systemctl enable mazespool",
                             kWillStop);
  }
  return about.under_systemd ? ""
                             : fmt::format("{} unless you start this mazespoold again", kWillStop);
}

} // namespace mazespool::api
