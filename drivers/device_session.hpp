#pragma once

#include "drivers/escpos_status.hpp"
#include "drivers/send_observer.hpp"

#include <chrono>
#include <functional>

namespace mazespool::drivers {

/// Whether a printer answers one kind of request. Learned by asking, and worth keeping, since
/// finding out that it does not takes a time-out.
enum class Answers { unknown, no, yes };

struct StatusCapabilities {
  Answers status = Answers::unknown;
  Answers marks = Answers::unknown;
  Answers confirmations = Answers::unknown;

  bool operator==(const StatusCapabilities&) const = default;
};

struct DeviceTraits {
  bool escpos = false;
  /// A plotter: an error moves its origin, so a sheet cannot go on after one.
  bool plotter = false;
  bool may_confirm = false;
  bool trust_status = true;
};

/// Talks with a device over a port, waiting out whatever trouble it states. Every call may throw
/// DeviceError, also for a sheet that can no longer be trusted, and Aborted.
///
/// A printer that is switched off behind a cable that stays up swallows bytes unnoticed. So a sheet
/// is followed by marks, requests that are answered in their turn: one that is never answered,
/// while later ones are, proves the loss.
class DeviceSession {
public:
  DeviceSession(Port& port, const DeviceTraits& traits, StatusCapabilities& capabilities,
                SendObserver& observer);

  /// Between sheets: returns once the device is ready for one.
  void await_ready();
  /// Between these two, going off line breaks the sheet.
  void begin_sheet() { in_sheet_ = true; }
  void end_sheet() { in_sheet_ = false; }

  /// Sends all of `bytes`, telling `taken` of each part.
  void send(std::string_view bytes, const std::function<void(std::size_t)>& taken = {});

  /// Whether marks are answered, as of the last await_ready().
  [[nodiscard]] bool hears_marks() const { return !mark_request_.empty(); }
  /// At a command boundary: sends a mark, and waits until at most `unanswered` are outstanding.
  void checkpoint(int unanswered);
  /// Waits until all that was sent is acknowledged or, if it never will be, has left the port.
  void settle();

  /// Directly after print data: asks to be told when it is on paper.
  void ask_confirmation();
  /// After settle(): whether the printer said so.
  bool await_confirmation();

  /// Before the port is closed.
  void finish();

private:
  using Steady = std::chrono::steady_clock;

  [[nodiscard]] bool listens() const;
  [[nodiscard]] Condition condition() const;
  void attend(Milliseconds patience);
  void listen(Milliseconds patience);
  void hear(const escpos_status::Reply& reply);
  void look_at_lines();
  void ask_status();
  void send_mark();
  void learn(Answers& answers, Milliseconds patience);
  void await_marks(int unanswered);

  Port& port_;
  DeviceTraits traits_;
  StatusCapabilities& capabilities_;
  SendObserver& observer_;
  escpos_status::ReplyReader reader_;
  bool in_sheet_ = false;

  Condition lines_ = Condition::ready;
  Steady::time_point looked_;
  Steady::time_point lines_changed_ = Steady::now();
  /// When the port last took bytes; the far future while there are none for it.
  Steady::time_point moved_ = Steady::time_point::max();

  /// What the printer said last.
  Condition told_ = Condition::ready;
  bool paper_low_ = false;
  Steady::time_point asked_;
  /// Since when a status request is unanswered; the far future if none is.
  Steady::time_point unanswered_ = Steady::time_point::max();

  std::string_view mark_request_;
  int marks_sent_ = 0;
  int marks_heard_ = 0;
  /// Of the confirmation that was asked for, if any.
  std::string ticket_;
  bool confirmed_ = false;
};

} // namespace mazespool::drivers
