#pragma once

#include "drivers/status_protocol.hpp"

#include <optional>

namespace mazespool::drivers {

enum class Delivery {
  cancelled,
  /// Acknowledged, if the printer answers at all.
  sent,
  /// The printer said that it is on paper.
  confirmed
};

struct SheetResult {
  Delivery delivery = Delivery::sent;
  /// The print data is through, but the cut after it may not be.
  bool needs_resync = false;
};

/// Sends sheets to one device, opening its port as often as that takes. It waits out any trouble
/// that the device states and any lateness, and gives a sheet up only on evidence that a part of it
/// was lost. A call may throw DeviceError and Aborted, after which the session is of no more
/// use. docs/architecture.md has a worked example.
class DeviceSession {
public:
  /// What is learned about the device goes into `capabilities`.
  DeviceSession(Connect connect, const DeviceTraits& traits, StatusCapabilities& capabilities,
                SendObserver& observer, Clock& clock);

  /// If it throws after SendObserver::on_sent, the device needs resync().
  SheetResult send(const OutgoingSheet& sheet);

  /// Sends the bytes that end whatever a broken sheet left unfinished: any number of NULs, and then
  /// a cut or its like. Returns whether that went out. Throws HungUp only if the connection
  /// was good until they were sent.
  bool resync(std::string_view bytes);

  /// How much longer the port should stay open if no more sheets come. A few USB devices want that.
  [[nodiscard]] Duration time_to_rest() const;
  /// After the last sheet. It does no harm before that time is over, and no good either.
  void finish();

private:
  void open();
  void close();
  void await_ready(const OutgoingSheet& sheet);
  bool send_up_to(const OutgoingSheet& sheet, std::size_t end);
  bool await_catching_up();
  void send_run(const OutgoingSheet& sheet, std::size_t end, Duration time);
  void note_sent(const OutgoingSheet& sheet, std::size_t count);
  void await_print_data();
  SheetResult send_ending(std::string_view bytes, const Channel::Taken& taken = [](std::size_t) {});
  bool await_end();
  void hang_up();

  Connect connect_;
  DeviceTraits traits_;
  StatusCapabilities& capabilities_;
  SendObserver& observer_;
  Clock& clock_;
  std::optional<Channel> channel_;
  std::unique_ptr<StatusProtocol> protocol_;
  /// Sheets that have ended on the present connection.
  int sheets_on_channel_ = 0;
  std::size_t sent_ = 0;
  /// Whether the device has acknowledged this sheet's print data.
  bool acknowledged_ = false;
  /// When the device will have drawn all that it was sent, at the latest.
  Instant at_rest_;
};

} // namespace mazespool::drivers
