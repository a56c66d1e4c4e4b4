#pragma once

#include "base/descriptor.hpp"

#include <cstdint>
#include <set>
#include <string>

namespace mazespool::test {

/// Each answers all that the ones before it do. A plotter does not speak ESC/POS at all.
enum class Speech { plotter, mute, status, marks, confirmations };

enum class HangUp { never, close, reset };

/// How a simulated printer behaves while nothing is wrong. Any of these go together.
struct PrinterBuild {
  Speech speech = Speech::confirmations;
  std::size_t buffer = 4096;
  /// 0 for as fast as it can.
  int bytes_per_second = 0;
  /// Replies come a byte at a time, mixed with XON and automatic status.
  bool chatty = false;
  /// Otherwise connections are refused until plug_in().
  bool plugged_in = true;

  /// Those n for which it answers DLE EOT n, if it answers any.
  std::set<int> statuses{1, 2, 3, 4};
  /// Bits that the manual leaves undefined or clear, and that it sets.
  char status_bits = 0;
  char mark_bits = 0;
  /// It answers every request with this in place of its reply.
  std::string babble;

  /// Of every reply, once it has worked through `lag_from` bytes.
  Milliseconds lag{};
  std::size_t lag_from = 0;
  Milliseconds line_time{};
  Milliseconds cut_time{};
  Milliseconds mark_time{};

  /// A print server's own words on each connection.
  std::string greeting;
  /// After a cut. What came after the cut is dropped.
  HangUp hang_up = HangUp::never;
  /// Every connection is reset after this many bytes; 0 for never.
  std::size_t breaks_after = 0;

  /// For how long each power cycle lasts.
  std::uint64_t seed = 1;
};

/// A printer with some of the habits that real ones have. Its delays are at most `longest`.
PrinterBuild random_build(std::uint64_t seed, Milliseconds longest);

/// Whether it answers any request, and so can be missed.
bool answers(const PrinterBuild& build);

std::string describe(const PrinterBuild& build);

} // namespace mazespool::test
