#include "tests/e2e/shell.hpp"

#include "tests/support/eventually.hpp"

#include <fmt/core.h>
#include <regex.h>
#include <sys/socket.h>

#include <array>
#include <csignal>

namespace mazespool::test {

AtTheShell::~AtTheShell() {
  const std::filesystem::path own = home / "state/mazespool/socket";
  ucred peer{};
  socklen_t size = sizeof peer;
  if (::getsockopt(api::connect_unix(own).get(), SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0) {
    ::kill(peer.pid, SIGTERM);
    EXPECT_TRUE(eventually([&] { return !std::filesystem::exists(own); }));
  }
}

Ran AtTheShell::run(const std::string& script) const {
  const std::string setting = fmt::format(
      "set -o pipefail; cd '{}'; export HOME=$PWD XDG_STATE_HOME=$PWD/state PATH='{}':$PATH "
      "MAZESPOOL_SOCKET='{}' SOURCE='{}' LANG=C.UTF-8; unset NO_COLOR LC_ALL TMUX; exec >.out "
      "2>.err\n",
      home.path().string(), program(""), socket.string(), MAZESPOOL_SOURCE);
  const int status = Process({"bash", "-e", "-c", setting + script}, home / ".log").wait();
  return {status, read_file(home / ".out"), read_file(home / ".err")};
}

std::string AtTheShell::out(const std::string& script) const {
  Ran ran = run(script);
  EXPECT_EQ(ran.status, 0) << script << "\n" << ran.err;
  return std::move(ran.out);
}

std::string AtTheShell::refusal(int status, const std::string& script) const {
  Ran ran = run(script);
  EXPECT_EQ(ran.status, status) << script << "\n" << ran.err;
  EXPECT_EQ(ran.out, "") << script;
  EXPECT_TRUE(ran.err.starts_with("mazespool: ")) << ran.err;
  EXPECT_LE(std::ranges::count(ran.err, '\n'), 2) << ran.err;
  return std::move(ran.err);
}

std::string found_in(const std::string& text, const std::string& pattern) {
  regex_t compiled;
  std::array<regmatch_t, 2> groups{};
  ::regcomp(&compiled, pattern.c_str(), REG_EXTENDED | REG_NEWLINE);
  const bool found = ::regexec(&compiled, text.c_str(), groups.size(), groups.data(), 0) == 0;
  ::regfree(&compiled);
  EXPECT_TRUE(found) << pattern << " is not in:\n" << text;
  return found ? text.substr(groups[1].rm_so, groups[1].rm_eo - groups[1].rm_so) : "";
}

} // namespace mazespool::test
