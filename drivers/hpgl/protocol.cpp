#include "drivers/hpgl/protocol.hpp"

#include "base/numbers.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

namespace mazespool::drivers::hpgl {
namespace {

using namespace std::chrono_literals;

/// Wakes a plotter that shares its cable with a terminal, ends a request that was broken off, and
/// undoes any handshake that other software has set.
constexpr std::string_view kGreeting = "\x1b.(\x1b.J\x1b.R";
constexpr std::string_view kDropBuffer = "\x1b.K";
constexpr std::string_view kAskRoom = "\x1b.B";
constexpr std::string_view kAskStatus = "\x1b.O";
/// Asking clears the error.
constexpr std::string_view kAskLineError = "\x1b.E";
/// Answered in its turn, as x,y,pen, and so once all before it is drawn.
constexpr std::string_view kAskPlace = "OA;";

// Bits of the status.
constexpr int kBufferEmpty = 8;
constexpr int kView = 16;
constexpr int kPaperLever = 32;

// Errors of the line.
constexpr int kGarbledByte = 15;
constexpr int kOverflow = 16;

constexpr int kSpareRoom = 4;
/// Less than this is not worth the asking.
constexpr int kLeastRoom = 24;
constexpr auto kTimeToDraw = 20ms;
constexpr auto kTimeToAnswer = 2s;
/// For the last line, or a change of pen, after the buffer has run empty.
constexpr auto kTimeToRest = 30s;

} // namespace

HpglProtocol::HpglProtocol(Channel& channel) : channel_(channel) {
  channel_.listen([this](std::string_view bytes) { return hear(bytes); });
}

DeviceStatus HpglProtocol::hear(std::string_view bytes) {
  constexpr std::size_t kMostKept = 1000;
  for (const std::string& line : lines_.take(bytes)) {
    const std::optional<int> number = parse_number<int>(trim(line));
    if (number && answers_.size() < kMostKept) {
      answers_.push_back(*number);
    }
    place_told_ = place_told_ || std::ranges::count(line, ',') == 2;
  }
  return {.condition = condition_};
}

/// Asks again for as long as nothing comes. A plotter that was only slow then answers each time,
/// and one that was switched off or unplugged does not.
int HpglProtocol::ask(std::string_view request) {
  const Condition before = condition_;
  answers_.clear();
  std::size_t asked = 1;
  channel_.send(request);
  while (!channel_.wait_until([this] { return !answers_.empty(); }, kTimeToAnswer)) {
    condition_ = Condition::silent;
    channel_.send(fmt::format("{}{}", greeted_ ? "" : kGreeting, request));
    ++asked;
  }
  condition_ = before;
  if (asked > 1) {
    channel_.await_quiet();
  }
  if (in_plot_ && answers_.size() < asked) {
    sheet_lost("was switched off or unplugged");
  }
  return answers_.back();
}

bool HpglProtocol::is_idle() {
  const int status = ask(kAskStatus);
  condition_ = Condition::ready;
  if ((status & kPaperLever) != 0) {
    condition_ = Condition::paper_out;
  } else if ((status & kView) != 0) {
    condition_ = Condition::paused;
  }
  if (in_plot_ && condition_ == Condition::paper_out) {
    sheet_lost("had its paper lever raised");
  }
  return (status & kBufferEmpty) != 0 && condition_ == Condition::ready;
}

void HpglProtocol::await_ready(const OutgoingSheet& sheet) {
  in_plot_ = confirmed_ = false;
  room_until_ = 0;
  place_asked_.reset();
  if (!greeted_) {
    channel_.send(kGreeting);
    ask(kAskLineError);
    greeted_ = true;
  }
  if (sheet.is_resync) {
    channel_.send(kDropBuffer);
  }
  while (!is_idle()) {
    channel_.wait();
  }
}

Run HpglProtocol::make_room(std::size_t sent) {
  in_plot_ = true;
  if (sent >= room_until_) {
    const int room = ask(kAskRoom);
    if (room >= kLeastRoom) {
      room_until_ = sent + room - kSpareRoom;
      condition_ = Condition::ready;
    } else {
      is_idle();
      channel_.pause(kTimeToDraw);
    }
  }
  return {.limit = std::max(room_until_, sent)};
}

bool HpglProtocol::has_caught_up() {
  if (!place_asked_) {
    if (is_idle()) {
      place_told_ = false;
      place_asked_ = channel_.now();
      channel_.send(kAskPlace);
    } else {
      channel_.wait();
    }
    return false;
  }
  channel_.wait_until([this] { return place_told_; }, 100ms);
  if (!place_told_ && channel_.now() > *place_asked_ + kTimeToRest) {
    if (is_idle() && !channel_.wait_until([this] { return place_told_; }, kTimeToRest)) {
      sheet_lost("was switched off");
    }
    place_asked_ = channel_.now();
  }
  return place_told_;
}

void HpglProtocol::drop_buffered() {
  in_plot_ = false;
  channel_.send(kDropBuffer);
}

bool HpglProtocol::await_print_data() {
  const int error = ask(kAskLineError);
  if (in_plot_ && (error == kGarbledByte || error == kOverflow)) {
    throw DeviceError("the plotter got bytes that it could not read; check that its switches "
                      "match the baud and parity of its address");
  }
  confirmed_ = std::exchange(in_plot_, false);
  return true;
}

/// The pen is on its way to its place. A plotter that is stopped at its panel will finish that
/// when it is let go.
bool HpglProtocol::await_end() {
  while (!is_idle() && condition_ == Condition::ready) {
    channel_.wait();
  }
  return true;
}

} // namespace mazespool::drivers::hpgl
