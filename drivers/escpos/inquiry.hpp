#pragma once

#include "drivers/escpos/handshake_watch.hpp"
#include "drivers/escpos/hearing.hpp"
#include "drivers/escpos/second_connection.hpp"

#include <optional>

namespace mazespool::drivers::escpos {

/// Asks a printer whatever it is known to answer, and waits for the answers. All calls are for the
/// gaps between commands. They return early if the replies stop making sense, which Hearing then
/// shows as a mute printer.
///
/// The *witness* that bytes have arrived is a mark or, from a printer that knows none, a round of
/// status. With marks, status serves only to tell why one is late.
class Inquiry {
public:
  Inquiry(Channel& channel, Hearing& hearing, StatusCapabilities& capabilities);

  /// Makes this the channel's listener.
  void listen();
  /// A printer that has lost bytes may be waiting for the rest of a command of this length.
  void begin_sheet(std::size_t longest_command);

  /// Between sheets, where nothing can be lost: returns once the printer says that it is ready.
  void await_ready();

  /// Sends the witness.
  void ask_witness();
  void ask_status(RequestLedger::Kind kind = RequestLedger::Kind::check);
  /// Waits until at most `open` marks are unanswered, and no trouble is stated. Throws DeviceError
  /// if a request was lost.
  void await_witness(std::size_t open = 0);
  /// With no request open, times one that has nothing to wait for.
  void measure_lag();

  /// For a printer that is not known to answer marks: whether it does.
  bool try_mark();

  /// How late answers come even from an idle printer.
  [[nodiscard]] Duration lag() const { return lag_; }

private:
  DeviceStatus hear(std::string_view bytes);
  void watch_connection();
  [[nodiscard]] Duration silence(const RequestLedger& ledger) const;

  void ask_mark();
  bool ping();
  bool await(const RequestLedger& ledger, std::size_t open);
  bool follow_up_status();
  bool follow_up_marks();
  [[nodiscard]] std::string status_round() const;

  Channel& channel_;
  Hearing& hearing_;
  StatusCapabilities& capabilities_;
  Duration lag_{};
  Instant status_asked_ = Instant::min();
  /// Booked, but held up by the line.
  std::size_t unsent_marks_ = 0;
  std::string padding_;
  HandshakeWatch handshake_;
  std::optional<SecondConnection> second_;
};

} // namespace mazespool::drivers::escpos
