#include "drivers/escpos/protocol.hpp"

#include "drivers/escpos/commands.hpp"
#include "drivers/escpos/survey.hpp"

#include <fmt/core.h>

namespace mazespool::drivers::escpos {
namespace {

using namespace std::chrono_literals;

/// One stretch is printed while the next is on its way. Two must fit a printer's buffer.
constexpr std::size_t kShortestStretch = 512;
constexpr Duration kBalanceEvery = 1s;
constexpr Duration kSlowCut = 1s;
constexpr Duration kTimeToPrint = 10s;
constexpr Duration kAskWhilePrinting = 500ms;

/// A printer that was taken for mute may only have been switched off at the time.
constexpr std::string_view kMuteSheetsFact = "mute-sheets";
constexpr int kMostMuteSheets = 20;

} // namespace

EscposProtocol::EscposProtocol(Channel& channel, const DeviceTraits& traits,
                               StatusCapabilities& capabilities)
    : channel_(channel), traits_(traits), capabilities_(capabilities), hearing_(capabilities),
      inquiry_(channel, hearing_, capabilities) {}

void EscposProtocol::await_ready(const OutgoingSheet& sheet) {
  sheet_ = sheet;
  if (traits_.trust_status && channel_.link().two_way) {
    get_acquainted();
  }
  inquiry_.begin_sheet(longest_command(sheet));
  end_of_asking_ = end_of_asking(sheet);
  asking_ = true;
  asked_for_reports_ = false;
  stretch_start_ = 0;
  balanced_ = channel_.now();
  ticket_.clear();
}

/// Learns whatever is not known yet, each request as soon as the printer is fit to answer it.
void EscposProtocol::get_acquainted() {
  const bool has_status = std::ranges::any_of(
      kStatusRequests, [this](const Request& request) { return capabilities_.has(request.fact); });
  if (!has_status) {
    channel_.await_ready_lines();
  }
  if (!has_status && capabilities_.known(kMark.fact) == Known::unknown) {
    survey_printer(channel_, capabilities_);
  }
  hearing_.use_capabilities();
  inquiry_.listen();
  channel_.poll();
  if (!hearing_.answers()) {
    try_mute_printer_again();
    return;
  }
  inquiry_.await_ready();
  if (hearing_.has_status() && capabilities_.known(kMark.fact) == Known::unknown) {
    capabilities_.set(kMark.fact, inquiry_.try_mark());
    hearing_.use_capabilities();
  }
  if (traits_.may_confirm && sheet_.printed_end > 0 && hearing_.has_marks() &&
      capabilities_.known(kConfirmation.fact) == Known::unknown) {
    try_confirmation();
  }
}

/// Now and then, and without waiting. An answer has it surveyed before the next sheet.
void EscposProtocol::try_mute_printer_again() {
  const int sheets = (capabilities_.number(kMuteSheetsFact) + 1) % kMostMuteSheets;
  capabilities_.set_number(kMuteSheetsFact, sheets);
  if (sheets != 0) {
    return;
  }
  if (capabilities_.has(fact::kGarbled)) {
    forget_requests(capabilities_);
    return;
  }
  for (const Request& request : kStatusRequests) {
    channel_.send(request.bytes);
  }
}

/// Tried ahead of the sheet, where the text that an older printer makes of it can be dropped.
/// With nothing to print first, the ticket comes back before the mark that follows it, or never.
void EscposProtocol::try_confirmation() {
  ask_confirmation();
  inquiry_.ask_witness();
  inquiry_.await_witness();
  capabilities_.set(kConfirmation.fact, confirmed());
  if (!confirmed()) {
    channel_.send(kInitialize);
  }
}

std::size_t EscposProtocol::guess_printed_end(const OutgoingSheet& sheet) const {
  return last_cut(sheet);
}

Run EscposProtocol::make_room(std::size_t sent) {
  if (following() && sent >= end_of_asking_) {
    inquiry_.ask_witness();
    inquiry_.await_witness();
    asking_ = false;
  }
  // A sheet's first command resets the printer, and with it this setting.
  const bool wants_reports = following() && hearing_.has_marks() && !asked_for_reports_ &&
                             capabilities_.known(kAutomaticStatus.fact) != Known::no;
  if (wants_reports && sent > 0) {
    asked_for_reports_ = true;
    channel_.send(kAutomaticStatus.bytes);
  }
  if (following() && sent >= stretch_start_ + stretch()) {
    stretch_start_ = sent;
    end_stretch();
  }
  if (must_pace()) {
    return {sent + 1, slow_print_time(sheet_.command_at(sent))};
  }
  if (!following()) {
    return {};
  }
  const std::size_t end = std::min(stretch_start_ + stretch(), end_of_asking_);
  return {std::max(end, sent + 1)};
}

/// Without flow control, only marks tell how far the head has got.
bool EscposProtocol::must_pace() const {
  return !channel_.link().flow_control && !(following() && hearing_.has_marks());
}

/// As much as the link carries while an answer is on its way.
std::size_t EscposProtocol::stretch() const {
  const Link link = channel_.link();
  if (!link.flow_control) {
    return kShortestStretch;
  }
  return std::max<std::size_t>(kShortestStretch, inquiry_.lag() * link.bytes_per_second / 1s);
}

void EscposProtocol::end_stretch() {
  inquiry_.ask_witness();
  // With one mark always open, a lost one would go unnoticed until the end, and a growing lag too.
  if (channel_.now() > balanced_ + kBalanceEvery + 6 * inquiry_.lag()) {
    inquiry_.await_witness();
    inquiry_.measure_lag();
    balanced_ = channel_.now();
  } else {
    inquiry_.await_witness(channel_.link().flow_control ? 1 : 0);
  }
}

void EscposProtocol::ask_confirmation() {
  // From the clock, so that an answer left over from an earlier run does not match.
  const auto number = channel_.now().time_since_epoch() / 1ms + ++tickets_;
  ticket_ = fmt::format("{:04x}", number % 0x10000);
  channel_.send(std::string(kConfirmation.bytes) + ticket_);
}

bool EscposProtocol::await_print_data() {
  if (!following()) {
    return false;
  }
  if (sheet_.printed_end > 0 && hearing_.has_marks() && traits_.may_confirm &&
      capabilities_.has(kConfirmation.fact)) {
    ask_confirmation();
  }
  inquiry_.ask_witness();
  inquiry_.await_witness();
  if (following() && asked_for_reports_) {
    capabilities_.set(kAutomaticStatus.fact, hearing_.reports_unasked);
  }
  return following();
}

bool EscposProtocol::await_end() {
  asking_ = asking_ && end_of_asking_ == sheet_.bytes.size();
  if (must_pace()) {
    channel_.pause(kSlowCut);
  }
  if (!following()) {
    return false;
  }
  inquiry_.ask_witness();
  // It saves the next sheet a wait.
  if (hearing_.has_marks() && hearing_.has_status() && hearing_.rounds().settled()) {
    inquiry_.ask_status();
  }
  inquiry_.await_witness();
  await_confirmation();
  return following() && hearing_.has_marks();
}

/// The marks meanwhile show a power cycle. A ticket that just stays away proves nothing.
void EscposProtocol::await_confirmation() {
  for (Duration waited{}; !ticket_.empty() && following(); waited += kAskWhilePrinting) {
    if (channel_.wait_until([this] { return confirmed(); }, kAskWhilePrinting)) {
      return;
    }
    if (waited >= kTimeToPrint) {
      capabilities_.set(kConfirmation.fact, false);
      return;
    }
    inquiry_.ask_witness();
    inquiry_.await_witness();
  }
}

bool EscposProtocol::confirmed() const {
  return !ticket_.empty() && hearing_.last_ticket() == ticket_;
}

} // namespace mazespool::drivers::escpos
