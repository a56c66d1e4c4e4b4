#pragma once

#include "drivers/clock.hpp"
#include "drivers/send_observer.hpp"

#include <functional>

namespace mazespool::drivers {

enum class Protocol { none, escpos, hpgl, grbl };

struct DeviceTraits {
  Protocol protocol = Protocol::none;
  /// An error moves a plotter's origin, so a sheet cannot go on after one.
  bool plotter = false;
  /// The model is one that may tell when a sheet is on paper.
  bool may_confirm = false;
  /// Otherwise nothing is asked, and the status lines are not looked at.
  bool trust_status = true;
};

/// What a status protocol makes of all that it has heard.
struct DeviceStatus {
  Condition condition = Condition::ready;
  bool paper_low = false;
  /// Not one more byte may be sent just now.
  bool hold = false;
};

/// Opens the device's port. Throws DeviceError.
using Connect = std::function<std::unique_ptr<Port>()>;

/// Throws the DeviceError that says how the printer lost a sheet, as in "went off line".
[[noreturn]] void sheet_lost(std::string_view how);

/// One opening of a port, shared by a session and its status protocol. However long a call waits,
/// it keeps listening, watching the status lines and telling the observer. So any call may throw
/// DeviceError, and Aborted.
class Channel {
public:
  /// Is given what the device has sent, and is also called while it sends nothing.
  using Listener = std::function<DeviceStatus(std::string_view bytes)>;
  using Tap = std::function<void(std::string_view bytes)>;
  using Taken = std::function<void(std::size_t count)>;

  Channel(const Connect& connect, const DeviceTraits& traits, SendObserver& observer, Clock& clock);

  [[nodiscard]] Instant now() const { return clock_.now(); }
  [[nodiscard]] Port& port() const { return *port_; }
  [[nodiscard]] Link link() const { return port_->link(); }
  /// What the status lines said last.
  [[nodiscard]] Condition lines() const { return lines_; }
  [[nodiscard]] std::unique_ptr<Port> connect_again() const { return connect_(); }

  /// Only on a two-way link.
  void listen(Listener listener) { listener_ = std::move(listener); }
  /// It is shown all that the port takes, whoever sends it.
  void tap(Tap tap) { tap_ = std::move(tap); }
  /// Within a sheet, lines that say "off line" break it, and a cancel is left to the session.
  void set_in_sheet(bool in_sheet) { in_sheet_ = in_sheet; }
  [[nodiscard]] bool in_sheet() const { return in_sheet_; }

  /// Sends all of `bytes`, telling `taken` of each part.
  void send(std::string_view bytes, const Taken& taken = {});
  /// Returns once all that was sent has left this machine.
  void drain();

  /// Waits for a moment, or less if the device sends something.
  void wait();
  /// Takes in what has happened, without waiting.
  void poll() { attend({}); }
  void pause(Duration time);
  /// Returns whether `holds` came true in time.
  bool wait_until(const std::function<bool()>& holds, Duration patience);
  void await_ready_lines();
  /// Until the device has sent nothing for a second; not for ever if it never stops.
  void await_quiet();

private:
  void attend(Milliseconds patience);
  std::string receive(Milliseconds patience);
  void look_at_lines();
  [[nodiscard]] Condition condition() const;

  const Connect& connect_;
  DeviceTraits traits_;
  SendObserver& observer_;
  Clock& clock_;
  std::unique_ptr<Port> port_;
  Listener listener_;
  Tap tap_;
  DeviceStatus status_;
  bool in_sheet_ = false;
  Condition lines_ = Condition::ready;
  Instant last_received_;
  Instant next_look_ = Instant::min();
  /// Since when the port has taken nothing; the far future while there is nothing for it.
  Instant stalled_since_ = Instant::max();
};

} // namespace mazespool::drivers
