#include "cli/console.hpp"

#include "base/text.hpp"
#include "cli/files.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <utility>

namespace mazespool::cli {
namespace {

constexpr const char* kEraseLine = "\r\x1b[K";
bool status_shown = false;

std::string harmless(std::string_view text) {
  std::string line(text);
  for (std::size_t i = 0; i < line.size(); ++i) {
    const auto byte = static_cast<unsigned char>(line[i]);
    const bool c1_control = i > 0 && line[i - 1] == '\xC2' && byte >= 0x80 && byte < 0xA0;
    if (c1_control) {
      line[i - 1] = line[i] = ' ';
    } else if ((byte < 0x20 && byte != '\n') || byte == 0x7F) {
      line[i] = ' ';
    }
  }
  return line;
}

std::string_view from_environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool is_capable_terminal(int descriptor) {
  return ::isatty(descriptor) != 0 && from_environment("TERM") != "dumb";
}

int columns_of(int descriptor) {
  winsize size{};
  return ::ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

} // namespace

void say(std::string_view line) {
  clear_status();
  write_output(std::string(kStandardStream), harmless(line) + '\n');
}

void note(std::string_view line) {
  clear_status();
  std::fputs((harmless(line) + '\n').c_str(), stderr);
}

void show_status(std::string_view line) {
  if (is_capable_terminal(STDERR_FILENO)) {
    const int room = columns_of(STDERR_FILENO) - 1;
    std::fputs(fmt::format("{}{:.{}}", kEraseLine, harmless(line), room).c_str(), stderr);
    status_shown = true;
  }
}

void clear_status() {
  if (std::exchange(status_shown, false)) {
    std::fputs(kEraseLine, stderr);
  }
}

std::function<void(int, int)> progress_meter(std::string work) {
  using namespace std::chrono_literals;
  using Clock = std::chrono::steady_clock;
  return [work = std::move(work), due = Clock::now() + 300ms](int done, int all) mutable {
    if (Clock::now() >= due) {
      show_status(fmt::format("{}: {} of {}", work, done, all));
      due = Clock::now() + 100ms;
    }
  };
}

bool confirm(std::string_view question) {
  if (::isatty(STDIN_FILENO) == 0 || ::isatty(STDERR_FILENO) == 0) {
    return false;
  }
  clear_status();
  std::fputs((harmless(question) + " [y/N] ").c_str(), stderr);
  std::array<char, 64> typed{};
  const bool answered = std::fgets(typed.data(), typed.size(), stdin) != nullptr;
  const std::string answer = lower_case(trim(typed.data()));
  return answered && (answer == "y" || answer == "yes");
}

void say_table(const std::vector<Row>& rows) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const auto letters = std::ranges::count_if(row[i], [](char c) { return (c & 0xC0) != 0x80; });
      widths[i] = std::max<std::size_t>(widths[i], letters);
    }
  }
  std::string table;
  for (const Row& row : rows) {
    table += table.empty() ? "" : "\n";
    for (std::size_t i = 0; i < row.size(); ++i) {
      table += fmt::format("{:{}}", row[i], widths[i] + 2);
    }
    table.erase(table.find_last_not_of(' ') + 1);
  }
  say(table);
}

bool output_is_terminal() {
  return ::isatty(STDOUT_FILENO) != 0;
}

bool output_takes_colour() {
  return is_capable_terminal(STDOUT_FILENO) && from_environment("NO_COLOR").empty();
}

int output_columns() {
  return columns_of(STDOUT_FILENO);
}

std::string counted(long count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

} // namespace mazespool::cli
