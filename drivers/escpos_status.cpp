#include "drivers/escpos_status.hpp"

namespace mazespool::drivers::escpos_status {
namespace {

constexpr char kXon = 0x11;
constexpr char kXoff = 0x13;
constexpr std::string_view kConfirmationStart = "\x37\x22";
constexpr std::size_t kTicketSize = 4;

constexpr bool is_status(char byte) {
  return (byte & 0b1001'0011) == 0b0001'0010;
}

constexpr bool starts_automatic_status(char byte) {
  return (byte & 0b1001'0011) == 0b0001'0000;
}

/// So look the last three bytes of automatic status.
constexpr bool looks_like_mark(char byte) {
  return (byte & 0b1001'0000) == 0;
}

struct Signs {
  bool offline;
  bool cover_open;
  bool feed_button;
  bool paper_out;
  bool error;
  bool paper_low;
};

Reply reply_of(Reply::Kind kind, const Signs& signs) {
  const Condition condition = signs.cover_open    ? Condition::cover_open
                              : signs.paper_out   ? Condition::paper_out
                              : signs.error       ? Condition::error
                              : signs.feed_button ? Condition::busy
                              : signs.offline     ? Condition::offline
                                                  : Condition::ready;
  return {kind, condition, signs.paper_low};
}

Reply read_status(std::string_view bytes) {
  const auto has = [bytes](std::size_t index, int bits) { return (bytes[index] & bits) != 0; };
  return reply_of(Reply::Kind::status, {.offline = has(0, 0x08),
                                        .cover_open = has(1, 0x04),
                                        .feed_button = has(1, 0x08),
                                        .paper_out = has(1, 0x20) || has(2, 0x60),
                                        .error = has(1, 0x40),
                                        .paper_low = has(2, 0x0C)});
}

Reply read_automatic_status(std::string_view bytes) {
  const auto has = [bytes](std::size_t index, int bits) { return (bytes[index] & bits) != 0; };
  return reply_of(Reply::Kind::automatic_status, {.offline = has(0, 0x08),
                                                  .cover_open = has(0, 0x20),
                                                  .feed_button = has(0, 0x40),
                                                  .paper_out = has(2, 0x0C),
                                                  .error = has(1, 0x6C),
                                                  .paper_low = has(2, 0x03)});
}

} // namespace

std::string ask_confirmation(std::string_view ticket) {
  return std::string("\x1d\x28\x48\x06\x00\x30\x30", 7).append(ticket);
}

std::vector<Reply> ReplyReader::read(std::string_view bytes) {
  std::vector<Reply> replies;
  for (const char byte : bytes) {
    if (byte != kXon && byte != kXoff) {
      take(byte, replies);
    }
  }
  return replies;
}

void ReplyReader::take(char byte, std::vector<Reply>& replies) {
  // A byte that cannot go on with a reply shows that the reply was cut short.
  const bool ends_block = block_.size() == kConfirmationStart.size() + kTicketSize;
  if (ends_block && byte == 0) {
    replies.push_back({.kind = Reply::Kind::confirmation,
                       .ticket = std::exchange(block_, {}).substr(kConfirmationStart.size())});
    return;
  }
  if (ends_block || byte < ' ' || (block_.size() == 1 && byte != kConfirmationStart[1])) {
    block_.clear();
  }
  if (!looks_like_mark(byte)) {
    automatic_.clear();
  }

  if (!block_.empty() || byte == kConfirmationStart[0]) {
    block_ += byte;
  } else if (!automatic_.empty() || starts_automatic_status(byte)) {
    automatic_ += byte;
    if (automatic_.size() == 4) {
      replies.push_back(read_automatic_status(std::exchange(automatic_, {})));
    }
  } else if (is_status(byte)) {
    status_ += byte;
    if (status_.size() == 3) {
      replies.push_back(read_status(std::exchange(status_, {})));
    }
  } else if (looks_like_mark(byte)) {
    replies.push_back({Reply::Kind::mark});
  }
}

} // namespace mazespool::drivers::escpos_status
