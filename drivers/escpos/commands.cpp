#include "drivers/escpos/commands.hpp"

#include <array>
#include <utility>

namespace mazespool::drivers::escpos {
namespace {

using namespace std::chrono_literals;
using namespace std::string_view_literals;

// In octal, \020 is DLE, \033 ESC and \035 GS.
/// Commands that draw a reply, empty the buffer, or make the printer ignore what follows.
constexpr std::array kMeddling{"\020"sv,  "\033="sv, "\033u"sv, "\033v"sv,
                               "\035I"sv, "\035a"sv, "\035r"sv, "\035(H"sv};
constexpr std::array kCuts{"\035V"sv, "\033i"sv, "\033m"sv};
constexpr std::string_view kRaster = "\035v0";
constexpr std::string_view kFeedLines = "\033d";
/// After its cut, a file may still open the cash drawer or reset the printer.
constexpr std::size_t kLongestEnding = 16;

/// 20 mm a second at 8 dots a millimetre: a cheap head on a weak supply, printing much black.
constexpr Duration kRowTime = 6250us;
constexpr std::size_t kRowsInLine = 30;
constexpr std::size_t kRowsInCut = 160;
constexpr std::size_t kBytesInNarrowRow = 48;

bool starts_with_any(std::string_view command, std::span<const std::string_view> names) {
  return std::ranges::any_of(names, [&](auto name) { return command.starts_with(name); });
}

std::size_t rows_of(std::string_view command) {
  const auto byte = [&](std::size_t index) -> std::size_t {
    return index < command.size() ? static_cast<unsigned char>(command[index]) : 0;
  };
  const std::size_t by_size = command.size() / kBytesInNarrowRow;
  if (command.starts_with(kRaster)) {
    const std::size_t tall = (byte(3) & 2) != 0 ? 2 : 1;
    return std::max(tall * (byte(6) + 256 * byte(7)), by_size);
  }
  if (command.starts_with(kFeedLines)) {
    return std::max(kRowsInLine * byte(2), by_size);
  }
  if (starts_with_any(command, kCuts)) {
    return std::max(kRowsInCut, by_size);
  }
  return std::max(kRowsInLine * std::ranges::count(command, '\n'), by_size);
}

} // namespace

std::size_t end_of_asking(const OutgoingSheet& sheet) {
  std::size_t start = 0;
  for (const std::size_t end : sheet.boundaries) {
    if (starts_with_any(sheet.bytes.substr(start), kMeddling)) {
      break;
    }
    start = end;
  }
  return start;
}

std::size_t longest_command(const OutgoingSheet& sheet) {
  std::size_t longest = 0;
  std::size_t start = 0;
  for (const std::size_t end : sheet.boundaries) {
    longest = std::max(longest, end - std::exchange(start, end));
  }
  return longest;
}

std::size_t last_cut(const OutgoingSheet& sheet) {
  const std::size_t size = sheet.bytes.size();
  const std::size_t understood = sheet.boundaries.empty() ? 0 : sheet.boundaries.back();
  for (std::size_t at = size - std::min(size, kLongestEnding); at < size; ++at) {
    const bool may_begin_here = at > understood || std::ranges::binary_search(sheet.boundaries, at);
    if (may_begin_here && starts_with_any(sheet.bytes.substr(at), kCuts)) {
      return at;
    }
  }
  return size;
}

Duration slow_print_time(std::string_view command) {
  return kRowTime * static_cast<int>(rows_of(command));
}

} // namespace mazespool::drivers::escpos
