#pragma once

#include "daemon/api/client.hpp"
#include "tests/support/process.hpp"
#include "tests/support/scratch.hpp"

#include <optional>

namespace mazespool::test {

/// The real mazespoold on a spool of its own. Unless it was ended on purpose, it must stop cleanly
/// when this object goes, or the test program is aborted: that is how a sanitizer's report shows.
class RunningDaemon {
public:
  /// `options` are added to --socket and --state-dir; `environment` is NAME=VALUE.
  explicit RunningDaemon(std::vector<std::string> options = {},
                         std::vector<std::string> environment = {});
  ~RunningDaemon();

  /// Returns once it answers. Throws, with its log, if it exits instead.
  void start();
  /// Returns its exit status.
  int end(int signal);

  [[nodiscard]] pid_t id() const { return process_->id(); }
  [[nodiscard]] std::string log() const { return read_file(scratch / "log"); }

  /// Adds a printer, which becomes the default if it is the first.
  void add_printer(const std::string& name, const std::string& model,
                   const std::string& device) const;

  const Scratch scratch;
  const std::filesystem::path socket = scratch / "socket";
  const std::filesystem::path state = scratch / "state";
  api::Client client{{socket}};

private:
  std::vector<std::string> options_;
  std::vector<std::string> environment_;
  std::optional<Process> process_;
};

} // namespace mazespool::test
