#pragma once

#include "drivers/escpos/replies.hpp"

namespace mazespool::drivers::escpos {

/// Asks a silent network printer over a new connection, while the first stays open. If it answers
/// there and not on the first, it has gone deaf on that one. If it is merely stuck, nothing is lost
/// by asking, as it would be by hanging up.
class SecondConnection {
public:
  /// It is sent `question`: these status `requests`, or if there are none, a mark.
  SecondConnection(std::string question, std::vector<Request> requests)
      : question_(std::move(question)), requests_(std::move(requests)) {}

  /// To be called again and again. Whether the printer has said here, a while ago, that it is
  /// ready.
  bool has_answered(const Channel& first);

private:
  void ask(const Channel& first);
  void listen(Instant now);

  std::string question_;
  std::vector<Request> requests_;
  std::unique_ptr<Port> port_;
  ReplyReader reader_;
  std::string answers_;
  Instant next_question_ = Instant::min();
  Instant answered_ = Instant::max();
};

} // namespace mazespool::drivers::escpos
