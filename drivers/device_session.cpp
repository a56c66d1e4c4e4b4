#include "drivers/device_session.hpp"

#include <fmt/core.h>

#include <thread>

namespace mazespool::drivers {
namespace {

using namespace std::chrono_literals;
using escpos_status::Reply;

constexpr auto kTick = 100ms;
constexpr auto kAskEvery = 400ms;
/// How long a device that is ready may take over its answers, or hold its handshake line low.
constexpr auto kAnswerTime = 1s;
constexpr auto kSilence = 2s;
/// A plotter takes nothing for as long as a stroke lasts.
constexpr auto kLongestStroke = 30s;
constexpr auto kNever = std::chrono::steady_clock::time_point::max();

[[noreturn]] void break_off(std::string_view how) {
  throw DeviceError(fmt::format("the printer {} in the middle of a sheet", how));
}

} // namespace

DeviceSession::DeviceSession(Port& port, const DeviceTraits& traits,
                             StatusCapabilities& capabilities, SendObserver& observer)
    : port_(port), traits_(traits), capabilities_(capabilities), observer_(observer) {}

bool DeviceSession::listens() const {
  return traits_.escpos && traits_.trust_status && port_.two_way();
}

Condition DeviceSession::condition() const {
  if (told_ != Condition::ready) {
    return told_;
  }
  if (lines_ != Condition::ready && lines_ != Condition::busy) {
    return lines_;
  }
  const auto now = Steady::now();
  if (moved_ < now - (traits_.plotter ? kLongestStroke : kSilence)) {
    return Condition::busy;
  }
  const bool silent = capabilities_.status == Answers::yes && unanswered_ < now - kSilence;
  return silent ? Condition::silent : Condition::ready;
}

void DeviceSession::hear(const Reply& reply) {
  if (reply.kind == Reply::Kind::confirmation) {
    capabilities_.confirmations = Answers::yes;
    confirmed_ = confirmed_ || reply.ticket == ticket_;
    return;
  }
  const bool is_mark = reply.kind == Reply::Kind::mark;
  if (reply.kind != Reply::Kind::automatic_status) {
    (is_mark ? capabilities_.marks : capabilities_.status) = Answers::yes;
    const bool counts = is_mark == (mark_request_ == escpos_status::kAskMark);
    marks_heard_ = std::min(marks_heard_ + (counts ? 1 : 0), marks_sent_);
    unanswered_ = kNever;
  }
  if (is_mark) {
    return;
  }
  // After new paper a printer stays off line for a moment, and that is no news.
  if (in_sheet_ && reply.condition == Condition::offline && told_ == Condition::ready) {
    break_off("went off line");
  }
  told_ = reply.condition;
  paper_low_ = reply.paper_low;
}

void DeviceSession::listen(Milliseconds patience) {
  if (!listens()) {
    std::this_thread::sleep_for(patience);
    return;
  }
  for (const Reply& reply : reader_.read(port_.read(patience))) {
    hear(reply);
  }
}

void DeviceSession::look_at_lines() {
  const auto now = Steady::now();
  if (!traits_.trust_status || (lines_ == Condition::ready && now < looked_ + kTick / 2)) {
    return;
  }
  looked_ = now;
  const Condition before = std::exchange(lines_, port_.lines());
  lines_changed_ = lines_ == before ? lines_changed_ : now;
  if (!in_sheet_) {
    return;
  }
  if (lines_ == Condition::offline || (lines_ == Condition::error && traits_.plotter)) {
    break_off(lines_ == Condition::offline ? "went off line" : "reported an error");
  }
  // On a handshake line, switched off looks like busy. But a receipt printer is never busy for long
  // without saying why, and says when that is over, unless it has been switched off meanwhile.
  if (lines_ == Condition::busy && port_.off_looks_busy() && traits_.escpos &&
      told_ == Condition::ready && now > lines_changed_ + kSilence) {
    break_off("went off line");
  }
  while (before == Condition::busy && lines_ == Condition::ready && told_ != Condition::ready) {
    if (Steady::now() > now + kAnswerTime) {
      break_off("was reset");
    }
    listen(kTick);
  }
}

void DeviceSession::attend(Milliseconds patience) {
  listen(patience);
  look_at_lines();
  observer_.on_status(condition(), paper_low_);
  const StopRequest request = observer_.stop_request();
  if (request == StopRequest::abort || (request == StopRequest::cancel && !in_sheet_)) {
    throw Aborted();
  }
}

void DeviceSession::send(std::string_view bytes, const std::function<void(std::size_t)>& taken) {
  for (moved_ = Steady::now(); !bytes.empty();) {
    const bool stopped = lines_ != Condition::ready && (in_sheet_ || !listens());
    const std::size_t count = stopped ? 0 : port_.write(bytes, kTick);
    bytes.remove_prefix(count);
    if (count > 0) {
      moved_ = Steady::now();
      if (taken) {
        taken(count);
      }
    }
    attend(!stopped ? 0ms : lines_ == Condition::busy ? kTick / 10 : kTick);
  }
  moved_ = kNever;
}

void DeviceSession::ask_status() {
  asked_ = Steady::now();
  if (unanswered_ == kNever || unanswered_ < asked_ - kSilence) {
    reader_.expect_new_status();
  }
  unanswered_ = std::min(unanswered_, asked_);
  marks_sent_ += mark_request_ == escpos_status::kAskStatus ? 1 : 0;
  send(escpos_status::kAskStatus);
}

void DeviceSession::send_mark() {
  if (mark_request_ == escpos_status::kAskStatus) {
    ask_status();
  } else {
    ++marks_sent_;
    send(mark_request_);
  }
}

void DeviceSession::learn(Answers& answers, Milliseconds patience) {
  const auto deadline = Steady::now() + patience;
  while (answers == Answers::unknown && Steady::now() < deadline) {
    attend(kTick);
  }
  answers = answers == Answers::yes ? answers : Answers::no;
}

void DeviceSession::await_ready() {
  mark_request_ = {};
  looked_ = {};
  attend(0ms);
  while (lines_ != Condition::ready && capabilities_.status != Answers::yes) {
    moved_ = std::min(moved_, Steady::now());
    attend(kTick);
  }
  moved_ = kNever;
  if (!listens()) {
    return;
  }
  ask_status();
  learn(capabilities_.status, 3 * kTick);
  if (capabilities_.status == Answers::no) {
    return;
  }
  while (unanswered_ != kNever || condition() != Condition::ready) {
    attend(kTick);
    if (Steady::now() > asked_ + kAskEvery) {
      ask_status();
    }
  }
  if (capabilities_.marks != Answers::yes) {
    send(escpos_status::kAskMark);
    learn(capabilities_.marks, kAnswerTime);
  }
  // A printer that knows no marks at least shows by its status that the bytes before arrived.
  mark_request_ =
      capabilities_.marks == Answers::yes ? escpos_status::kAskMark : escpos_status::kAskStatus;
}

/// Marks all look alike. So when they are overdue, a fence of more than can be missing follows
/// them. Once there are more answers than marks before the fence, the rest must come at once.
void DeviceSession::await_marks(int unanswered) {
  const int before_fence = marks_sent_;
  const int fence = marks_sent_ - marks_heard_ + 1;
  const bool by_status = mark_request_ == escpos_status::kAskStatus;
  asked_ = Steady::now();
  auto due = kNever;
  while (marks_sent_ - marks_heard_ > unanswered || (by_status && told_ != Condition::ready)) {
    attend(kTick);
    const bool ready = told_ == Condition::ready && lines_ == Condition::ready;
    const auto now = Steady::now();
    due = ready && marks_heard_ > before_fence ? std::min(due, now + kAnswerTime) : kNever;
    if (now > due) {
      break_off("was switched off or reset");
    }
    if (due == kNever && now > asked_ + kAskEvery) {
      for (int i = 0, count = ready && unanswered_ == kNever ? fence : 0; i < count; ++i) {
        send_mark();
      }
      ask_status();
      unanswered = 0;
    }
  }
}

void DeviceSession::checkpoint(int unanswered) {
  if (hears_marks()) {
    send_mark();
    await_marks(unanswered);
  }
}

void DeviceSession::settle() {
  checkpoint(0);
  for (moved_ = Steady::now(); !hears_marks() && !port_.drain(kTick);) {
    attend(0ms);
  }
  moved_ = kNever;
}

void DeviceSession::ask_confirmation() {
  confirmed_ = false;
  ticket_.clear();
  if (traits_.may_confirm && mark_request_ == escpos_status::kAskMark) {
    // From the clock, so that an answer left over from an earlier run does not match.
    ticket_ = fmt::format("{:04x}", Steady::now().time_since_epoch() / 1us % 0x10000);
    send(escpos_status::ask_confirmation(ticket_));
  }
}

bool DeviceSession::await_confirmation() {
  if (ticket_.empty() || capabilities_.confirmations == Answers::no) {
    return confirmed_;
  }
  const auto patience = capabilities_.confirmations == Answers::yes ? 10s : 3s;
  bool fell_silent = false;
  for (auto deadline = Steady::now() + patience; !confirmed_ && Steady::now() < deadline;) {
    attend(kTick);
    fell_silent = fell_silent || condition() == Condition::silent;
    deadline = condition() == Condition::ready ? deadline : Steady::now() + patience;
    if (!confirmed_ && Steady::now() > asked_ + kAskEvery) {
      ask_status();
    }
  }
  if (!confirmed_ && fell_silent) {
    break_off("was switched off or reset");
  }
  capabilities_.confirmations = confirmed_ ? Answers::yes : Answers::no;
  return confirmed_;
}

void DeviceSession::finish() {
  // A printer that was taken for mute may only have been switched off at the time.
  if (listens() && capabilities_.status == Answers::no) {
    listen(20ms);
  }
  port_.finish();
}

} // namespace mazespool::drivers
