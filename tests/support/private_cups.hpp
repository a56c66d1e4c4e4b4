#pragma once

#include "tests/support/process.hpp"
#include "tests/support/scratch.hpp"

#include <map>
#include <optional>

namespace mazespool::test {

/// A real cupsd of its own, on a Unix socket and on loopback, with raw queues.
class PrivateCups {
public:
  /// By name, each queue's device. The device `fail:` aborts every job, and `keep:` keeps it.
  /// A queue named `bad-driver` has a filter, which fails.
  explicit PrivateCups(const std::map<std::string, std::string>& queues);
  ~PrivateCups();

  /// The variable that points CUPS's clients here.
  [[nodiscard]] std::string environment() const;
  [[nodiscard]] std::string uri(const std::string& queue) const;

  /// All documents that have reached a `keep:` device, and a line of options for each.
  [[nodiscard]] std::string printed() const { return read_file(scratch_ / "printed"); }
  [[nodiscard]] std::string options() const { return read_file(scratch_ / "options"); }

  /// Runs one of CUPS's own commands against it, and returns its output.
  std::string run(std::vector<std::string> command) const;

private:
  Scratch scratch_;
  int port_;
  std::optional<Process> process_;
};

} // namespace mazespool::test
