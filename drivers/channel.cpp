#include "drivers/channel.hpp"

#include <fmt/core.h>

namespace mazespool::drivers {
namespace {

using namespace std::chrono_literals;

constexpr auto kTick = 100ms;
/// A handshake line comes back many times a second.
constexpr auto kHandshakeTick = 10ms;
constexpr auto kLookEvery = 50ms;
constexpr auto kQuiet = 1s;
constexpr auto kLongestChatter = 10s;
/// After this long without taking a byte, a device is shown as stuck. It is still waited for.
constexpr Duration kLongestStall = 2s;
constexpr Duration kLongestStroke = 30s;

} // namespace

void sheet_lost(std::string_view how) {
  throw DeviceError(fmt::format("the printer {} in the middle of a sheet", how));
}

Channel::Channel(const Connect& connect, const DeviceTraits& traits, SendObserver& observer,
                 Clock& clock)
    : connect_(connect), traits_(traits), observer_(observer), clock_(clock), port_(connect()) {}

void Channel::send(std::string_view bytes, const Taken& taken) {
  stalled_since_ = now();
  while (!bytes.empty()) {
    // Between sheets, a printer whose lines show trouble may still be asked what the trouble is.
    const bool may_ask = listener_ && !in_sheet_;
    if (status_.hold || (lines_ != Condition::ready && !may_ask)) {
      attend(lines_ == Condition::busy ? kHandshakeTick : kTick);
      continue;
    }
    if (const std::size_t count = port_->write(bytes, kTick); count > 0) {
      if (tap_) {
        tap_(bytes.substr(0, count));
      }
      bytes.remove_prefix(count);
      stalled_since_ = now();
      if (taken) {
        taken(count);
      }
    }
    poll();
  }
  stalled_since_ = Instant::max();
}

void Channel::drain() {
  stalled_since_ = now();
  while (!port_->drain(kTick)) {
    poll();
  }
  stalled_since_ = Instant::max();
}

void Channel::wait() {
  attend(kTick);
}

void Channel::pause(Duration time) {
  wait_until([] { return false; }, time);
}

bool Channel::wait_until(const std::function<bool()>& holds, Duration patience) {
  const Instant deadline = now() + patience;
  while (!holds()) {
    const auto left = std::chrono::ceil<Milliseconds>(deadline - now());
    if (left <= 0ms) {
      return false;
    }
    attend(std::min(left, kTick));
  }
  return true;
}

void Channel::await_ready_lines() {
  next_look_ = Instant::min();
  stalled_since_ = now();
  poll();
  while (lines_ != Condition::ready) {
    wait();
  }
  stalled_since_ = Instant::max();
}

void Channel::await_quiet() {
  wait_until([this] { return now() > last_received_ + kQuiet; }, kLongestChatter);
}

void Channel::attend(Milliseconds patience) {
  const std::string bytes = receive(patience);
  if (!bytes.empty()) {
    last_received_ = now();
  }
  look_at_lines();
  if (listener_) {
    status_ = listener_(bytes);
  }
  observer_.on_status(condition(), status_.paper_low);
  const StopRequest request = observer_.stop_request();
  if (request == StopRequest::abort || (request == StopRequest::cancel && !in_sheet_)) {
    throw Aborted();
  }
}

std::string Channel::receive(Milliseconds patience) {
  // A connection is read even if nobody listens: only that shows its end.
  if (listener_ || link().is_connection) {
    return port_->read(patience);
  }
  clock_.sleep(patience);
  return {};
}

void Channel::look_at_lines() {
  if (!traits_.trust_status || (lines_ == Condition::ready && now() < next_look_)) {
    return;
  }
  next_look_ = now() + kLookEvery;
  lines_ = port_->lines();
  if (in_sheet_ && lines_ == Condition::offline) {
    sheet_lost("went off line");
  }
  if (in_sheet_ && lines_ == Condition::error && traits_.plotter) {
    sheet_lost("reported an error");
  }
}

/// The most telling of what the device says, what its lines say and how it behaves.
Condition Channel::condition() const {
  if (status_.condition != Condition::ready && status_.condition != Condition::silent) {
    return status_.condition;
  }
  if (lines_ != Condition::ready && lines_ != Condition::busy) {
    return lines_;
  }
  const Duration longest = traits_.plotter ? kLongestStroke : kLongestStall;
  return stalled_since_ < now() - longest ? Condition::busy : status_.condition;
}

} // namespace mazespool::drivers
