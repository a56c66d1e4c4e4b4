#pragma once

#include "drivers/reply_lines.hpp"
#include "drivers/status_protocol.hpp"

#include <optional>

namespace mazespool::drivers::hpgl {

/// HP's software handshake, which needs only three wires: ask how much room the buffer has, and
/// send no more than that. The plotter answers `ESC .` requests on arrival, wherever they stand.
/// It takes one request at a time, so the next waits for the answer.
class HpglProtocol final : public StatusProtocol {
public:
  explicit HpglProtocol(Channel& channel);

  void await_ready(const OutgoingSheet& sheet) override;
  Run make_room(std::size_t sent) override;
  bool has_caught_up() override;
  void drop_buffered() override;
  bool await_print_data() override;
  bool await_end() override;
  [[nodiscard]] bool confirmed() const override { return confirmed_; }

private:
  DeviceStatus hear(std::string_view bytes);
  int ask(std::string_view request);
  /// Asks for the status, and returns whether the buffer is empty and the plotter free to work.
  bool is_idle();

  Channel& channel_;
  ReplyLines lines_;
  Condition condition_ = Condition::ready;
  /// The numbers that have come since the last request.
  std::vector<int> answers_;
  bool greeted_ = false;
  bool in_plot_ = false;
  /// The offset in the sheet up to which there is known to be room.
  std::size_t room_until_ = 0;
  /// When the pen's place was asked for, if it was.
  std::optional<Instant> place_asked_;
  bool place_told_ = false;
  bool confirmed_ = false;
};

} // namespace mazespool::drivers::hpgl
