#include "drivers/escpos/handshake_watch.hpp"

namespace mazespool::drivers::escpos {
namespace {

using namespace std::chrono_literals;

/// Longer than any line or picture command takes to print, and shorter than a printer to start.
constexpr auto kLongestHold = 700ms;
constexpr auto kTimeToReport = 2s;

} // namespace

bool HandshakeWatch::look(const Sight& sight, Duration lag) {
  if (sight.line_held && sight.by_wire && !sight.states_trouble && !sight.has_work) {
    unexplained_since_ = std::min(unexplained_since_, sight.now);
  } else {
    unexplained_since_ = Instant::max();
  }
  if (unexplained_since_ < sight.now - kLongestHold - lag) {
    sheet_lost("went off line");
  }

  if (!sight.states_trouble) {
    held_for_trouble_ = Instant::max();
  } else if (sight.line_held) {
    held_for_trouble_ = sight.now;
  }
  // The line is back without a word: it was switched off to load the paper.
  if (held_for_trouble_ < sight.now - kTimeToReport - lag) {
    sheet_lost("was reset");
  }
  return held_for_trouble_ != Instant::max();
}

} // namespace mazespool::drivers::escpos
