#pragma once

#include "drivers/channel.hpp"
#include "drivers/escpos/requests.hpp"

#include <span>
#include <vector>

namespace mazespool::drivers::escpos {

struct Reply {
  enum class Kind {
    /// One byte, which does not tell which status request it answers.
    status,
    automatic_status,
    mark,
    /// Its bytes are the ticket.
    confirmation,
    /// A print server's words, before the printer's first reply.
    greeting,
    nonsense
  };

  Kind kind = Kind::status;
  std::string bytes;

  bool operator==(const Reply&) const = default;
};

/// Tells replies apart by their fixed bits, in whatever pieces and mixture they come.
///
/// Many letters have the bits of a reply: "r" would be a status with the paper out. So printable
/// bytes are held back until their run ends, and count as replies only if all of them can.
class ReplyReader {
public:
  /// To be called also while nothing comes, which is what ends the last run.
  std::vector<Reply> read(std::string_view bytes, Instant now);

private:
  void take(char byte);
  bool continue_confirmation(char byte);
  bool continue_automatic_status(char byte);
  void end_run();
  void take_reply_byte(char byte);
  void add(Reply::Kind kind, std::string bytes);
  void add_text(std::string text);

  std::vector<Reply> replies_;
  std::string run_;
  std::string automatic_;
  std::string confirmation_;
  int telnet_bytes_ = 0;
  bool heard_printer_ = false;
  Instant last_byte_;
};

/// What the `answers` to these status `requests` say together.
DeviceStatus read_status(std::span<const Request> requests, std::string_view answers);
DeviceStatus read_automatic_status(std::string_view bytes);

} // namespace mazespool::drivers::escpos
