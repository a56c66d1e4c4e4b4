// Each command as a user runs it, from the program's start to its end, on a private spool.
#include "tests/support/running_daemon.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <sstream>

namespace mazespool::test {
namespace {

constexpr std::array kCommands{
    "--version",
    "print",
    "print --for Mia:5 --for Leo:12",
    "print --count 10",
    "print -P office",
    "print -P preview --wait",
    "reprint 1",
    "jobs",
    "jobs --all --json",
    "printers",
    "printer default kitchen",
    "schedule edit bedtime --at 7pm",
    "schedule list",
    "schedule run bedtime",
    "discover",
    "models",
    "preview",
    "preview -o sheet.png",
    "preview -o sheet.pdf",
    "preview --size 10x150 -o sheet.pdf",
    "preview --model fp-100 -o sheet.png",
    "preview --model a4 -o sheet.png",
    "preview --job 1 -o sheet.pdf",
    "preview --schedule bedtime -o sheet.pdf",
    "answer --job 1 -o sheet.pdf",
    "render --model tm-t88v -o sheet.bin",
    "render --model fp-100 --cell 3 -o sheet.bin",
    "render --model generic-58 --for Mia:8 -o sheet.bin",
    "render --model generic-58 --for Mia:8 --count 10 -o sheet.bin",
    "render --model tm-t88v --for Mia:8 --quest sums -o sheet.bin",
    "render --model tm-t88v --for Mia:8 --quest sums --count 10 -o sheet.bin",
    "render --model hp-7475a --for Mia:8 -o sheet.hpgl",
    "render --model hp-7475a --for Mia:8 --count 10 -o sheet.hpgl",
    "render --model grbl --paper a4 --pen-up M5 --pen-down M3 --for Mia:8 -o sheet.gcode",
    "render --model grbl --paper a4 --pen-up M5 --pen-down M3 --for Mia:8 --count 10 -o "
    "sheet.gcode",
    "preview --model hp-7475a --for Mia:8 -o sheet.png",
    "export --for Mia:8 -o sheet.svg",
    "export --for Mia:8 --count 10 -o sheet.svg",
    "render --model a4 --for Mia:8 -o sheet.pdf",
    "render --model a4 --count 100 --rising --answers -o book.pdf",
    "render --model a4 --count 100 --level 10 --answers -o book.pdf",
    "render --model a4 --book --count 26 --surprise --for Mia:8 -o book.pdf",
    "render --model a4 --book --count 260 --surprise --for Mia:8 -o book.pdf",
    "render --model a4 --poster 2x2 --age 9 -o poster.pdf",
    "export",
    "export --size 2000x2000 --format pbm",
    "export --size 500x500 --format svg",
    "export --size 500x500 --format svg --algorithm kruskal",
    "export --size 500x500 --format svg --algorithm wilson",
};

double milliseconds_of(const RunningDaemon& daemon, const char* arguments) {
  std::vector<std::string> command{program("mazespool")};
  std::istringstream words(arguments);
  for (std::string word; words >> word;) {
    command.push_back(word);
  }
  const auto start = std::chrono::steady_clock::now();
  if (Process(command, "/dev/null", {"MAZESPOOL_SOCKET=" + daemon.socket.string()}).wait() != 0) {
    throw std::runtime_error(fmt::format("mazespool {} failed\n", arguments));
  }
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

void time_commands() {
  const RunningDaemon daemon;
  std::filesystem::current_path(daemon.scratch / ".");
  for (const char* step :
       {"printer add kitchen --model tm-t88v --device file:.", "printer pause kitchen",
        "printer add office --model a4 --device preview:.", "printer pause office",
        "schedule add bedtime --at 7pm --for Mia:5 --for Leo:9"}) {
    milliseconds_of(daemon, step);
  }
  for (const char* arguments : kCommands) {
    std::array<double, 11> times{};
    std::ranges::generate(times, [&] { return milliseconds_of(daemon, arguments); });
    std::ranges::sort(times);
    fmt::print("{:8.1f} ms  mazespool {}\n", times[times.size() / 2], arguments);
  }
}

} // namespace
} // namespace mazespool::test

int main() try { mazespool::test::time_commands(); } catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
