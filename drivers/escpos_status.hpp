#pragma once

#include "drivers/port.hpp"

#include <string>
#include <string_view>
#include <vector>

/// The part of ESC/POS that asks a printer how it is, and what it answers.
namespace mazespool::drivers::escpos_status {

/// DLE EOT 1, 2 and 4. Answered on arrival, even without paper.
inline constexpr std::string_view kAskStatus = "\x10\x04\x01\x10\x04\x02\x10\x04\x04";
/// GS r 1. Answered in its turn, once all before it has been processed.
inline constexpr std::string_view kAskMark = "\x1d\x72\x01";
/// GS a. Until the next ESC @, the printer reports changes unasked, even with its buffer full.
inline constexpr std::string_view kAutomaticStatusOn = "\x1d\x61\x0e";

/// GS ( H. Answered with the four characters of `ticket` once all before it is on paper.
std::string ask_confirmation(std::string_view ticket);

struct Reply {
  enum class Kind { status, automatic_status, mark, confirmation };

  Kind kind = Kind::status;
  Condition condition = Condition::ready;
  bool paper_low = false;
  std::string ticket;

  bool operator==(const Reply&) const = default;
};

/// Tells replies apart by their fixed bits, in whatever pieces and mixture they come.
class ReplyReader {
public:
  std::vector<Reply> read(std::string_view bytes);

  /// Forgets a part of an answer to kAskStatus, whose three bytes differ only by their order.
  void expect_new_status() { status_.clear(); }

private:
  void take(char byte, std::vector<Reply>& replies);

  std::string status_;
  std::string automatic_;
  std::string block_;
};

} // namespace mazespool::drivers::escpos_status
