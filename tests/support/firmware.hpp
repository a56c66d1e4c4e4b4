#pragma once

#include "drivers/clock.hpp"
#include "drivers/port.hpp"
#include "tests/support/habits.hpp"

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace mazespool::test {

/// The insides of a simulated printer: a receive buffer, a command reader and status replies.
class Firmware {
public:
  explicit Firmware(PrinterBuild build) : build_(std::move(build)) {}

  /// Puts bytes into the buffer, answering real-time requests wherever they stand.
  void receive(std::string_view bytes);
  [[nodiscard]] std::size_t buffered() const { return buffer_.size(); }

  /// Takes one byte from the buffer, unless it is empty or the printer is in trouble.
  /// Returns for how long that keeps it busy.
  std::optional<drivers::Duration> step();
  void clear_buffer() { buffer_.clear(); }

  /// Tells of the change if automatic status is on.
  void set_condition(drivers::Condition condition, bool paper_low = false);
  [[nodiscard]] drivers::Condition condition() const { return condition_; }
  void send_automatic_status();

  /// Loses the buffer, the modes and an unfinished command.
  void reset();

  /// What is to be sent to the host.
  std::string replies;
  /// The whole commands that it has obeyed, without the status requests. A reset shows as ESC @.
  std::string paper;
  int cuts = 0;
  /// How often each request has come, by its first three bytes.
  std::map<std::string, int> requests;

private:
  void answer_status(char which);
  void answer(const std::string& reply);
  Milliseconds obey(const std::string& command);
  bool take_request(const std::string& command);

  PrinterBuild build_;
  drivers::Condition condition_ = drivers::Condition::ready;
  bool paper_low_ = false;
  bool automatic_ = false;
  std::string arrived_;
  std::string buffer_;
  std::string command_;
};

} // namespace mazespool::test
