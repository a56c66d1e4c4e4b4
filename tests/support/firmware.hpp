#pragma once

#include "drivers/port.hpp"

#include <string>
#include <string_view>

namespace mazespool::test {

/// Each answers all that the ones before it do. A plotter does not speak ESC/POS at all.
enum class Speech { plotter, mute, status, marks, confirmations };

/// The insides of a simulated printer: a receive buffer, a command reader and status replies.
class Firmware {
public:
  explicit Firmware(Speech speech) : speech_(speech) {}

  /// Puts bytes into the buffer, answering real-time requests wherever they stand.
  void receive(std::string_view bytes);
  [[nodiscard]] std::size_t buffered() const { return buffer_.size(); }

  /// Takes one byte from the buffer, unless it is empty or the printer is in trouble.
  bool step();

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

private:
  void answer_status(char which);
  void obey(const std::string& command);

  Speech speech_;
  drivers::Condition condition_ = drivers::Condition::ready;
  bool paper_low_ = false;
  bool automatic_ = false;
  std::string arrived_;
  std::string buffer_;
  std::string command_;
};

} // namespace mazespool::test
