#pragma once

#include "drivers/escpos/inquiry.hpp"
#include "drivers/status_protocol.hpp"

namespace mazespool::drivers::escpos {

/// Decides what a receipt printer is asked, and where in a sheet.
///
/// Behind an adapter, the link stays up while a printer is switched off and on, and it swallows
/// bytes unseen. So each *stretch* of a sheet is followed by a request, and little is sent beyond
/// the last answer. The later the answers come, the longer a stretch is, so that waiting for them
/// never takes longer than the printing.
class EscposProtocol final : public StatusProtocol {
public:
  EscposProtocol(Channel& channel, const DeviceTraits& traits, StatusCapabilities& capabilities);

  void await_ready(const OutgoingSheet& sheet) override;
  [[nodiscard]] std::size_t guess_printed_end(const OutgoingSheet& sheet) const override;
  Run make_room(std::size_t sent) override;
  bool await_print_data() override;
  bool await_end() override;
  [[nodiscard]] bool confirmed() const override;

private:
  void get_acquainted();
  void try_mute_printer_again();
  void try_confirmation();
  void ask_confirmation();
  void await_confirmation();
  void end_stretch();
  [[nodiscard]] bool must_pace() const;
  [[nodiscard]] std::size_t stretch() const;
  [[nodiscard]] bool following() const { return asking_ && hearing_.answers(); }

  Channel& channel_;
  DeviceTraits traits_;
  StatusCapabilities& capabilities_;
  Hearing hearing_;
  Inquiry inquiry_;

  OutgoingSheet sheet_;
  std::size_t end_of_asking_ = 0;
  /// False for a part of a file in which nothing can be asked.
  bool asking_ = false;
  bool asked_for_reports_ = false;
  std::size_t stretch_start_ = 0;
  /// When it was last certain that nothing had been lost.
  Instant balanced_;
  /// Of the confirmation that was asked for, if any.
  std::string ticket_;
  int tickets_ = 0;
};

} // namespace mazespool::drivers::escpos
