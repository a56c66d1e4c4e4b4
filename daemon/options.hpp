#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace mazespool::daemon {

/// The command line of mazespoold.
struct DaemonOptions {
  std::filesystem::path socket;
  std::filesystem::path state_directory;
  bool system = false;
  std::string group;
  std::string web;
  std::vector<std::string> web_hosts;
  /// Empty to stay.
  std::optional<std::chrono::seconds> exit_when_idle;
};

/// Empty if all that was asked for, such as --help, has been printed. Throws UsageError.
std::optional<DaemonOptions> read_daemon_options(int argc, const char* const* argv);

} // namespace mazespool::daemon
