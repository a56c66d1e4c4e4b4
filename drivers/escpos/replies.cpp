#include "drivers/escpos/replies.hpp"

namespace mazespool::drivers::escpos {
namespace {

using namespace std::chrono_literals;
using Kind = Reply::Kind;

constexpr char kXon = 0x11;
constexpr char kXoff = 0x13;
/// Serial print servers open with Telnet commands of three bytes.
constexpr char kTelnetCommand = '\xff';
constexpr std::string_view kConfirmationStart = "\x37\x22";
constexpr std::size_t kConfirmationSize = 6;
constexpr std::size_t kAutomaticSize = 4;
/// A greeting may trickle in.
constexpr auto kGreetingPause = 250ms;

/// Bit 7 should be clear, but some printers set it.
constexpr bool is_status(char byte) {
  return (byte & 0b0001'0011) == 0b0001'0010;
}

constexpr bool starts_automatic_status(char byte) {
  return (byte & 0b1001'0011) == 0b0001'0000;
}

/// So look the last three bytes of automatic status, too.
constexpr bool is_mark(char byte) {
  return (byte & 0b1001'0000) == 0;
}

/// A mark gives each of its two sensors twice, which few letters do.
constexpr bool is_exact_mark(char byte) {
  return is_mark(byte) && ((byte ^ byte >> 1) & 0b0101) == 0;
}

constexpr bool is_printable(char byte) {
  return byte >= ' ' && byte <= '~';
}

bool is_text(std::string_view run) {
  std::size_t automatic_left = 0;
  for (const char byte : run) {
    if (automatic_left > 0 && is_mark(byte) && is_printable(byte)) {
      --automatic_left;
    } else if (automatic_left == 0 && starts_automatic_status(byte)) {
      automatic_left = kAutomaticSize - 1;
    } else if (automatic_left > 0 || (!is_status(byte) && !is_exact_mark(byte))) {
      return true;
    }
  }
  return false;
}

struct Signs {
  bool offline = false;
  bool cover_open = false;
  bool feed_button = false;
  bool paper_out = false;
  bool error = false;
  bool paper_low = false;
};

DeviceStatus status_of(const Signs& signs) {
  for (const auto& [raised, condition] :
       {std::pair(signs.cover_open, Condition::cover_open),
        std::pair(signs.paper_out, Condition::paper_out), std::pair(signs.error, Condition::error),
        std::pair(signs.feed_button, Condition::busy),
        std::pair(signs.offline, Condition::offline)}) {
    if (raised) {
      return {condition, signs.paper_low};
    }
  }
  return {Condition::ready, signs.paper_low};
}

} // namespace

DeviceStatus read_status(std::span<const Request> requests, std::string_view answers) {
  const auto has = [&](const Request& request, int bits) {
    const auto found = std::ranges::find(requests, request.fact, &Request::fact);
    return found != requests.end() && (answers[found - requests.begin()] & bits) != 0;
  };
  return status_of({.offline = has(kPrinterStatus, 0x08),
                    .cover_open = has(kOfflineCause, 0x04),
                    .feed_button = has(kOfflineCause, 0x08),
                    .paper_out = has(kOfflineCause, 0x20) || has(kPaperSensors, 0x60),
                    .error = has(kOfflineCause, 0x40),
                    .paper_low = has(kPaperSensors, 0x0C)});
}

DeviceStatus read_automatic_status(std::string_view bytes) {
  const auto has = [bytes](std::size_t index, int bits) { return (bytes[index] & bits) != 0; };
  return status_of({.offline = has(0, 0x08),
                    .cover_open = has(0, 0x20),
                    .feed_button = has(0, 0x40),
                    .paper_out = has(2, 0x0C),
                    .error = has(1, 0x6C),
                    .paper_low = has(2, 0x03)});
}

std::vector<Reply> ReplyReader::read(std::string_view bytes, Instant now) {
  for (const char byte : bytes) {
    last_byte_ = now;
    if (byte != kXon && byte != kXoff) {
      take(byte);
    }
  }
  if (heard_printer_ || now > last_byte_ + kGreetingPause) {
    end_run();
  }
  return std::exchange(replies_, {});
}

void ReplyReader::take(char byte) {
  if (telnet_bytes_ > 0) {
    --telnet_bytes_;
    return;
  }
  if (continue_confirmation(byte) || continue_automatic_status(byte)) {
    return;
  }
  // No ticket comes first on a channel, but a greeting may have a 7 in it.
  if (byte == kConfirmationStart[0] && heard_printer_ && !is_text(run_)) {
    end_run();
    confirmation_ = byte;
  } else if (is_printable(byte) || byte == '\r') {
    run_ += byte;
  } else if (byte == '\n') {
    add_text(std::exchange(run_, {}) + byte);
  } else if (byte == kTelnetCommand && !heard_printer_) {
    telnet_bytes_ = 2;
  } else {
    end_run();
    take_reply_byte(byte);
  }
}

/// Both return false for a byte that shows that the reply was cut short, or was none.
bool ReplyReader::continue_confirmation(char byte) {
  if (confirmation_.empty()) {
    return false;
  }
  const std::size_t size = confirmation_.size();
  if (size == kConfirmationSize && byte == '\0') {
    add(Kind::confirmation, std::exchange(confirmation_, {}).substr(kConfirmationStart.size()));
    return true;
  }
  if (size < kConfirmationSize && is_printable(byte) &&
      (size > 1 || byte == kConfirmationStart[1])) {
    confirmation_ += byte;
    return true;
  }
  run_ = std::exchange(confirmation_, {});
  return false;
}

bool ReplyReader::continue_automatic_status(char byte) {
  if (automatic_.empty()) {
    return false;
  }
  if (!is_mark(byte)) {
    add(Kind::nonsense, std::exchange(automatic_, {}));
    return false;
  }
  automatic_ += byte;
  if (automatic_.size() == kAutomaticSize) {
    add(Kind::automatic_status, std::exchange(automatic_, {}));
  }
  return true;
}

void ReplyReader::end_run() {
  const std::string run = std::exchange(run_, {});
  if (is_text(run)) {
    add_text(run);
    return;
  }
  for (const char byte : run) {
    take_reply_byte(byte);
  }
}

void ReplyReader::take_reply_byte(char byte) {
  if (continue_automatic_status(byte)) {
    return;
  }
  if (starts_automatic_status(byte)) {
    automatic_ = byte;
  } else if (is_status(byte)) {
    add(Kind::status, {byte});
  } else if (is_mark(byte)) {
    add(Kind::mark, {byte});
  } else {
    add(Kind::nonsense, {byte});
  }
}

void ReplyReader::add(Kind kind, std::string bytes) {
  heard_printer_ = heard_printer_ || kind != Kind::nonsense;
  replies_.push_back({kind, std::move(bytes)});
}

void ReplyReader::add_text(std::string text) {
  replies_.push_back({heard_printer_ ? Kind::nonsense : Kind::greeting, std::move(text)});
}

} // namespace mazespool::drivers::escpos
