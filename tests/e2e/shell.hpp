#pragma once

#include "tests/support/running_daemon.hpp"

#include <gmock/gmock.h>

#include <string>

namespace mazespool::test {

struct Ran {
  int status = 0;
  std::string out;
  std::string err;
};

/// A user at a shell in an empty directory, with the built programs on the PATH.
class AtTheShell : public testing::Test {
protected:
  /// Stops the user's own daemon, if a command has started it.
  ~AtTheShell() override;

  /// The script may use $SOURCE for the root of the source tree.
  Ran run(const std::string& script) const;
  /// The output of a script that must succeed.
  std::string out(const std::string& script) const;
  /// The messages of a script that must end with this status and print no data.
  std::string refusal(int status, const std::string& script) const;

  const Scratch home;
  /// Where MAZESPOOL_SOCKET points: nowhere, unless a daemon is given.
  std::filesystem::path socket = home / "no-daemon";
};

class WithADaemon : public AtTheShell {
protected:
  WithADaemon() { socket = daemon.socket; }

  RunningDaemon daemon;
};

/// What the first group of `pattern` matches in `text`; fails the test if nothing does.
std::string found_in(const std::string& text, const std::string& pattern);

} // namespace mazespool::test
