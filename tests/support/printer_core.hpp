#pragma once

#include "drivers/clock.hpp"
#include "maze/random.hpp"
#include "tests/support/firmware.hpp"

#include <deque>
#include <functional>
#include <map>

namespace mazespool::test {

using drivers::Duration;
using drivers::Instant;

enum class Mishap {
  /// Both last until mend().
  paper_out,
  cover_open,
  /// Takes no data until mend(), and says that all is well.
  busy,
  lost_link,
  /// Nothing more passes on this connection, which stays open. A new one works.
  deaf_link,
  /// With the link up. It swallows what comes for one to three seconds.
  power_cycle,
};

/// What a printer does to its present connection.
enum class LinkEnd { none, close, reset, deaf };

/// A simulated printer without a link or a clock of its own: its firmware, its habits and the
/// mishaps that are in store for it.
class PrinterCore {
public:
  explicit PrinterCore(const PrinterBuild& its_build)
      : build(its_build), firmware(its_build), random_(its_build.seed) {}

  void accept_connection(Instant now);
  /// How many bytes it can take.
  [[nodiscard]] std::size_t room() const;
  /// Whether it would close a connection that the host has closed. One that hangs up at a cut
  /// first works through what that connection brought.
  [[nodiscard]] bool may_close() const;
  /// Drops what it has no room for.
  void receive(std::string_view bytes, Instant now);
  /// Does all that is due.
  void work(Instant now);
  /// The bytes that are due to reach the host.
  std::string speak(Instant now);
  LinkEnd take_link_end() { return std::exchange(link_end_, LinkEnd::none); }
  /// When work() or speak() next have something to do; the far future if never.
  [[nodiscard]] Instant next_event() const;

  /// Calls `event` once it has worked through that many more bytes.
  void at_byte(std::size_t after_bytes, std::function<void()> event);
  void suffer(Mishap mishap);
  [[nodiscard]] bool has_plans() const { return !plans_.empty(); }
  [[nodiscard]] bool has_due_plans() const;
  [[nodiscard]] bool is_on(Instant now) const { return now >= off_until_; }
  /// Of all the bytes that it has worked through.
  [[nodiscard]] std::size_t steps() const { return steps_; }

  const PrinterBuild build;
  Firmware firmware;
  /// For want of room.
  std::size_t dropped = 0;

private:
  bool step();
  void post_replies();

  maze::Random random_;
  Instant now_;
  Instant free_at_;
  Instant off_until_;
  std::size_t steps_ = 0;
  std::size_t on_connection_ = 0;
  std::multimap<std::size_t, std::function<void()>> plans_;
  std::deque<std::pair<Instant, std::string>> outgoing_;
  LinkEnd link_end_ = LinkEnd::none;
};

} // namespace mazespool::test
