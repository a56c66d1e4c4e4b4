#pragma once

#include "drivers/escpos/replies.hpp"
#include "drivers/request_ledger.hpp"

namespace mazespool::drivers::escpos {

/// What a printer has been asked over one channel, and what it has said.
class Hearing {
public:
  explicit Hearing(StatusCapabilities& capabilities) : capabilities_(capabilities) {}

  /// Takes up what is known by now about the requests that it answers. Only between sheets.
  void use_capabilities();
  void hear(std::string_view bytes, Instant now);

  /// Those that it answers. They are always sent together, as a *round*.
  [[nodiscard]] const std::vector<Request>& status_requests() const { return status_requests_; }
  [[nodiscard]] bool has_status() const { return !status_requests_.empty(); }
  [[nodiscard]] bool has_marks() const { return has_marks_; }
  [[nodiscard]] bool answers() const { return has_status() || has_marks(); }

  [[nodiscard]] const DeviceStatus& status() const { return status_; }
  /// Whether it has stated a trouble whose end can be asked for.
  [[nodiscard]] bool in_trouble() const;
  /// When it last said how it is, and when it last said anything.
  [[nodiscard]] Instant status_heard() const { return status_heard_; }
  [[nodiscard]] Instant last_heard() const { return last_heard_; }
  [[nodiscard]] const std::string& last_ticket() const { return last_ticket_; }

  /// Books requests that are about to be sent.
  void expect_round(RequestLedger::Kind kind, Instant now);
  void expect_marks(RequestLedger::Kind kind, std::size_t count, Instant now);
  /// Writes off requests whose answers are lost.
  void write_off_rounds();
  void write_off_marks() { marks_ = {}; }
  [[nodiscard]] const RequestLedger& rounds() const { return rounds_; }
  [[nodiscard]] const RequestLedger& marks() const { return marks_; }

  /// Takes it for mute for the rest of this sheet, and has it surveyed again before the next.
  void stop_believing();

  /// Whether automatic status has come since this was last cleared.
  bool reports_unasked = false;

private:
  void take(const Reply& reply, Instant now);
  void take_status(char answer, Instant now);
  void take_mark(Instant now);
  void take_nonsense();

  StatusCapabilities& capabilities_;
  std::vector<Request> status_requests_;
  bool has_marks_ = false;
  ReplyReader reader_;
  RequestLedger rounds_;
  RequestLedger marks_;
  std::string round_;
  DeviceStatus status_;
  Instant status_heard_ = Instant::min();
  Instant last_heard_ = Instant::min();
  std::string last_ticket_;
  /// Requests in this sheet that were followed by nonsense.
  int garbled_answers_ = 0;
  bool asked_since_nonsense_ = false;
};

} // namespace mazespool::drivers::escpos
