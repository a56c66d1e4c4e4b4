#pragma once

#include <string_view>

namespace mazespool::drivers::grbl {

enum class Reply {
  /// Each line that was sent gets one of these two, in order.
  ok,
  error,
  alarm,
  /// It has just started, and knows nothing of what it was sent before.
  welcome,
  // The answers to a request for the status.
  idle,
  moving,
  /// Stopped by a hold or an open door, with its place kept.
  held,
  locked,
  /// A message, a setting, or noise.
  other
};

/// Reads a line of GRBL 0.9 or 1.1.
Reply reply_of(std::string_view line);

} // namespace mazespool::drivers::grbl
