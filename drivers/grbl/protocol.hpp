#pragma once

#include "drivers/grbl/replies.hpp"
#include "drivers/reply_lines.hpp"
#include "drivers/status_protocol.hpp"

#include <deque>
#include <optional>

namespace mazespool::drivers::grbl {

/// Streams by counting characters. GRBL answers each line once it has taken it out of its buffer,
/// so the lines that have no answer yet are what the buffer may hold. Keeping it nearly full lets
/// the machine plan ahead, and so run through short lines without a stop.
class GrblProtocol final : public StatusProtocol {
public:
  /// Throws DeviceError on a link that carries no answers.
  explicit GrblProtocol(Channel& channel);

  void await_ready(const OutgoingSheet& sheet) override;
  Run make_room(std::size_t sent) override;
  bool await_print_data() override;
  bool await_end() override;
  [[nodiscard]] bool confirmed() const override { return confirmed_; }

private:
  void count(std::string_view sent);
  DeviceStatus hear(std::string_view bytes);
  void hear_line(const std::string& line);
  Reply ask_status();
  void halt();
  void attend();
  void await_answers();

  Channel& channel_;
  ReplyLines lines_;
  std::string_view sheet_;
  /// The sizes of the lines that have no answer yet, and of the one that is being sent.
  std::deque<std::size_t> unanswered_;
  std::size_t begun_ = 0;
  std::optional<Reply> status_;
  Condition condition_ = Condition::ready;
  bool welcomed_ = false;
  bool in_plot_ = false;
  /// How the machine has broken the plot off, if it has.
  std::string trouble_;
  bool refused_ = false;
  Instant last_heard_;
  Instant last_at_work_;
  Instant last_asked_;
  bool confirmed_ = false;
};

} // namespace mazespool::drivers::grbl
