#include "tests/support/printer_core.hpp"

namespace mazespool::test {

using namespace std::chrono_literals;
using drivers::Condition;

void PrinterCore::accept_connection(Instant now) {
  on_connection_ = 0;
  outgoing_ = {{now, build.greeting}};
}

std::size_t PrinterCore::room() const {
  return build.buffer - firmware.buffered();
}

bool PrinterCore::may_close() const {
  return room() > 0 && (build.hang_up == HangUp::never || firmware.buffered() == 0);
}

void PrinterCore::receive(std::string_view bytes, Instant now) {
  if (build.breaks_after > 0 && on_connection_ + bytes.size() >= build.breaks_after) {
    bytes = bytes.substr(0, build.breaks_after - on_connection_);
    link_end_ = LinkEnd::reset;
  }
  on_connection_ += bytes.size();
  if (!is_on(now)) {
    return;
  }
  if (firmware.buffered() == 0) {
    free_at_ = std::max(free_at_, now);
  }
  dropped += bytes.size() - std::min(bytes.size(), room());
  firmware.receive(bytes.substr(0, room()));
}

void PrinterCore::work(Instant now) {
  now_ = now;
  do {
    while (has_due_plans()) {
      plans_.extract(plans_.begin()).mapped()();
    }
  } while (free_at_ <= now && step());
  if (firmware.condition() != Condition::ready) {
    free_at_ = std::max(free_at_, now);
  }
  post_replies();
}

bool PrinterCore::step() {
  const int cuts = firmware.cuts;
  const std::optional<Duration> time = firmware.step();
  if (!time) {
    return false;
  }
  ++steps_;
  free_at_ += *time;
  if (firmware.cuts > cuts && build.hang_up != HangUp::never) {
    firmware.clear_buffer();
    link_end_ = build.hang_up == HangUp::close ? LinkEnd::close : LinkEnd::reset;
  }
  return true;
}

void PrinterCore::post_replies() {
  if (firmware.replies.empty()) {
    return;
  }
  if (build.chatty) {
    firmware.send_automatic_status();
  }
  const Milliseconds lag = steps_ >= build.lag_from ? build.lag : 0ms;
  outgoing_.emplace_back(now_ + lag, std::exchange(firmware.replies, {}));
}

std::string PrinterCore::speak(Instant now) {
  std::string bytes;
  while (!outgoing_.empty() && outgoing_.front().first <= now) {
    bytes += outgoing_.front().second;
    outgoing_.pop_front();
  }
  return bytes;
}

Instant PrinterCore::next_event() const {
  const bool has_work = firmware.buffered() > 0 && firmware.condition() == Condition::ready;
  return std::min(has_work ? free_at_ : Instant::max(),
                  outgoing_.empty() ? Instant::max() : outgoing_.front().first);
}

void PrinterCore::at_byte(std::size_t after_bytes, std::function<void()> event) {
  plans_.emplace(steps_ + after_bytes, std::move(event));
}

bool PrinterCore::has_due_plans() const {
  return !plans_.empty() && plans_.begin()->first <= steps_;
}

void PrinterCore::suffer(Mishap mishap) {
  switch (mishap) {
  case Mishap::paper_out:
    return firmware.set_condition(Condition::paper_out);
  case Mishap::cover_open:
    return firmware.set_condition(Condition::cover_open);
  case Mishap::busy:
    return firmware.set_condition(Condition::busy);
  case Mishap::lost_link:
    link_end_ = LinkEnd::reset;
    break;
  case Mishap::deaf_link:
    link_end_ = LinkEnd::deaf;
    break;
  case Mishap::power_cycle:
    firmware.reset();
    off_until_ = now_ + Milliseconds(random_.between(1000, 3000));
    break;
  }
  outgoing_.clear();
}

} // namespace mazespool::test
