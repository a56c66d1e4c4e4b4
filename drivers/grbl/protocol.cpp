#include "drivers/grbl/protocol.hpp"

#include <fmt/core.h>

#include <numeric>

namespace mazespool::drivers::grbl {
namespace {

using namespace std::chrono_literals;

// These act at once, and take no room.
constexpr std::string_view kAskStatus = "?";
constexpr std::string_view kHold = "!";
constexpr std::string_view kReset = "\x18";

/// A pause, which is answered once all motion before it has ended.
constexpr std::string_view kAwaitRest = "G4P0.01\n";
constexpr std::string_view kHoming = "$H";
constexpr std::string_view kLineEnds = "\r\n";

/// Older versions keep one of their 128 bytes free.
constexpr std::size_t kBuffer = 127;
/// Opening its port restarts an Arduino, and bytes may confuse it until it is up.
constexpr auto kTimeToStart = 2500ms;
constexpr auto kAskEvery = 500ms;
/// It answers nothing while it homes.
constexpr auto kLongestSilence = 60s;
/// It is idle during a pause too.
constexpr auto kLongestPause = 60s;

} // namespace

GrblProtocol::GrblProtocol(Channel& channel) : channel_(channel) {
  if (!channel_.link().two_way) {
    throw DeviceError("a GRBL plotter must be able to answer; give it a serial: address");
  }
  channel_.listen([this](std::string_view bytes) { return hear(bytes); });
  channel_.tap([this](std::string_view bytes) { count(bytes); });
}

void GrblProtocol::count(std::string_view sent) {
  if (sent == kAskStatus || sent == kHold || sent == kReset) {
    return;
  }
  for (const char byte : sent) {
    ++begun_;
    if (kLineEnds.find(byte) != std::string_view::npos) {
      unanswered_.push_back(std::exchange(begun_, 0));
    }
  }
}

DeviceStatus GrblProtocol::hear(std::string_view bytes) {
  for (const std::string& line : lines_.take(bytes)) {
    hear_line(line);
  }
  return {.condition = condition_};
}

void GrblProtocol::hear_line(const std::string& line) {
  const Reply reply = reply_of(line);
  std::string trouble;
  switch (reply) {
  case Reply::error:
    trouble = fmt::format("refused a line ({})", line);
    [[fallthrough]];
  case Reply::ok:
    if (!unanswered_.empty()) {
      unanswered_.pop_front();
    }
    break;
  case Reply::alarm:
    trouble = fmt::format("stopped with {}", line);
    break;
  case Reply::welcome:
    trouble = "started again";
    welcomed_ = true;
    unanswered_.clear();
    begun_ = 0;
    break;
  case Reply::idle:
  case Reply::moving:
  case Reply::held:
  case Reply::locked:
    status_ = reply;
    break;
  case Reply::other:
    return;
  }
  condition_ = reply == Reply::held ? Condition::paused : Condition::ready;
  last_heard_ = channel_.now();
  if (reply != Reply::idle) {
    last_at_work_ = last_heard_;
  }
  if (in_plot_ && trouble_.empty()) {
    trouble_ = trouble;
    refused_ = reply == Reply::error;
  }
}

Reply GrblProtocol::ask_status() {
  status_.reset();
  channel_.send(kAskStatus);
  while (!channel_.wait_until([this] { return status_.has_value(); }, 2s)) {
    condition_ = Condition::silent;
    channel_.send(kAskStatus);
  }
  return status_.value_or(Reply::other);
}

/// Stops the machine and empties its buffers. A reset during motion would cost it its place, so a
/// hold comes first.
void GrblProtocol::halt() {
  while (ask_status() == Reply::moving) {
    channel_.send(kHold);
    channel_.wait();
  }
  welcomed_ = false;
  while (!welcomed_) {
    channel_.send(kReset);
    if (!channel_.wait_until([this] { return welcomed_; }, kTimeToStart)) {
      condition_ = Condition::silent;
    }
  }
}

void GrblProtocol::await_ready(const OutgoingSheet& sheet) {
  sheet_ = sheet.bytes;
  in_plot_ = confirmed_ = false;
  // One that has not just started may still hold lines, or half of one, from before.
  if (!channel_.wait_until([this] { return welcomed_; }, kTimeToStart)) {
    halt();
  }
  Reply status = ask_status();
  for (; status != Reply::idle && status != Reply::locked; status = ask_status()) {
    channel_.pause(kAskEvery);
  }
  // A locked machine refuses the bytes of a resync, and nothing else can be done for it.
  if (status == Reply::locked && !sheet.is_resync && !sheet_.starts_with(kHoming)) {
    throw DeviceError("the plotter is locked by an alarm; switch it off and on, or set it up with "
                      "--home if it has homing switches");
  }
  in_plot_ = !sheet.is_resync;
  last_at_work_ = channel_.now();
}

/// Waits for a moment. Throws DeviceError once the machine has broken the plot off.
void GrblProtocol::attend() {
  if (trouble_.empty()) {
    channel_.wait();
  }
  if (!trouble_.empty()) {
    in_plot_ = false;
    // It would go on with the lines behind one that it has refused.
    if (refused_) {
      halt();
    }
    sheet_lost(trouble_);
  }
  const Instant now = channel_.now();
  if (now > last_heard_ + kLongestSilence) {
    condition_ = Condition::silent;
  }
  if (last_heard_ > last_at_work_ + kLongestPause) {
    sheet_lost("lost a line");
  }
  if (now > last_asked_ + kAskEvery) {
    last_asked_ = now;
    channel_.send(kAskStatus);
  }
}

Run GrblProtocol::make_room(std::size_t sent) {
  const std::size_t held = std::reduce(unanswered_.begin(), unanswered_.end());
  const std::size_t line_end =
      std::min(sheet_.find_first_of(kLineEnds, sent), sheet_.size() - 1) + 1;
  // With nothing else to do it reads as fast as the cable brings, so any line has room. And if
  // homing fails, nothing may be waiting behind it.
  const bool is_homing = sheet_.starts_with(kHoming) && sent == kHoming.size() + 1;
  const bool has_room = held == 0 || (held + line_end - sent <= kBuffer && !is_homing);
  if (has_room && trouble_.empty()) {
    return {.end = line_end, .limit = line_end};
  }
  attend();
  return {.limit = sent};
}

void GrblProtocol::await_answers() {
  while (!unanswered_.empty() || !trouble_.empty()) {
    attend();
  }
}

bool GrblProtocol::await_print_data() {
  await_answers();
  return true;
}

bool GrblProtocol::await_end() {
  channel_.send(kAwaitRest);
  await_answers();
  confirmed_ = std::exchange(in_plot_, false);
  return true;
}

} // namespace mazespool::drivers::grbl
