#pragma once

#include "drivers/clock.hpp"

#include <deque>

namespace mazespool::drivers {

/// Keeps count of requests whose answers all look alike and come in order, to tell an answer that
/// is late from one that is lost.
///
/// A *check* follows print data, so its answer may take any time. When checks are overdue, *probes*
/// are sent with nothing between them. Each answer is booked to the oldest open request. If nothing
/// was lost, the books balance in the end, however late. If a check was swallowed, a probe's answer
/// is booked to it, and a probe stays open although the device has nothing left to do:
///
///     sent    check  .  probe   .  probe
///     late    .      .  .       .  answer answer answer    balanced
///     lost    .      .  answer  .  answer                  still one short
///
/// Only that second answer is proof: the device has answered a request made after the missing
/// answer was due, and has then fallen quiet again.
class RequestLedger {
public:
  enum class Kind { check, probe };
  enum class Verdict { wait, probe, lost };

  void sent(Kind kind, std::size_t count, Instant now);
  /// Returns false for an answer that nothing asked for.
  bool answered(Instant now);
  /// The device has a reason not to answer, so the time until `now` does not count.
  void excuse(Instant now) { quiet_since_ = now; }

  /// `lag` is how late answers come even from a device with nothing to do.
  [[nodiscard]] Verdict review(Instant now, Duration lag) const;

  [[nodiscard]] std::size_t open() const { return open_.size(); }
  [[nodiscard]] std::size_t open_checks() const;
  /// Whether no probe is open, and at most that many checks.
  [[nodiscard]] bool settled(std::size_t checks = 0) const;
  /// The far future if none is open.
  [[nodiscard]] Instant oldest() const {
    return open_.empty() ? Instant::max() : open_.front().sent;
  }
  /// How often probes were sent since the last answer.
  [[nodiscard]] int vain_probes() const { return vain_probes_; }
  /// Of the last check that was answered.
  [[nodiscard]] Duration round_trip() const { return round_trip_; }

private:
  struct Request {
    Kind kind;
    Instant sent;
  };

  std::deque<Request> open_;
  Instant last_sent_;
  Instant last_answer_;
  Instant quiet_since_;
  /// How long after the last answer the next can be expected.
  Duration gap_{};
  Duration round_trip_{};
  int vain_probes_ = 0;
  /// The last probe was sent when all checks had their answers.
  bool challenged_ = false;
};

} // namespace mazespool::drivers
