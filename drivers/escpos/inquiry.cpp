#include "drivers/escpos/inquiry.hpp"

namespace mazespool::drivers::escpos {
namespace {

using namespace std::chrono_literals;
using Kind = RequestLedger::Kind;
using Verdict = RequestLedger::Verdict;

constexpr Duration kTimeForMark = 2s;
constexpr Duration kLongestLag = 10s;
/// For this long a status is as good as a new one.
constexpr Duration kFresh = 1s;
constexpr Duration kAskInTroubleEvery = 400ms;
/// Of silence, until the printer is shown as having stopped answering.
constexpr Duration kTimeToWorry = 3s;
/// Of silence on a connection: until a second one is tried, and until it is given up.
constexpr Duration kTimeToDoubt = 8s;
constexpr Duration kTimeToRedial = 60s;
/// A printer that says that it is ready, and answers so many probes with no mark, knows none.
constexpr int kMostVainProbes = 6;
/// One that falls short of its answers so often in a row is not the one that was surveyed.
constexpr int kMostShortfalls = 3;

} // namespace

Inquiry::Inquiry(Channel& channel, Hearing& hearing, StatusCapabilities& capabilities)
    : channel_(channel), hearing_(hearing), capabilities_(capabilities) {}

void Inquiry::listen() {
  // What this has measured itself is finer than what is stored.
  if (const int stored = capabilities_.number(kLagFact); stored != lag_ / kLagUnit) {
    lag_ = std::clamp<Duration>(stored * kLagUnit, 0s, kLongestLag);
  }
  channel_.listen([this](std::string_view bytes) { return hear(bytes); });
}

void Inquiry::begin_sheet(std::size_t longest_command) {
  padding_.assign(longest_command, '\0');
  hearing_.reports_unasked = false;
  handshake_ = {};
}

DeviceStatus Inquiry::hear(std::string_view bytes) {
  hearing_.hear(bytes, channel_.now());
  DeviceStatus status = hearing_.status();
  if (hearing_.reports_unasked && channel_.in_sheet()) {
    status.hold = handshake_.look({.now = channel_.now(),
                                   .line_held = channel_.lines() == Condition::busy,
                                   .by_wire = channel_.link().handshake_line,
                                   .states_trouble = status.condition != Condition::ready,
                                   .has_work = hearing_.marks().open() > unsent_marks_},
                                  lag_);
  }
  if (channel_.link().is_connection) {
    watch_connection();
  }
  const RequestLedger& promptest = hearing_.has_status() ? hearing_.rounds() : hearing_.marks();
  if (status.condition == Condition::ready && silence(promptest) > kTimeToWorry + lag_) {
    status.condition = Condition::silent;
  }
  return status;
}

/// For how long one of its requests has been open with nothing heard at all.
Duration Inquiry::silence(const RequestLedger& ledger) const {
  const Instant since = std::max(ledger.oldest(), hearing_.last_heard());
  return channel_.now() - std::min(since, channel_.now());
}

void Inquiry::watch_connection() {
  if (std::max(silence(hearing_.rounds()), silence(hearing_.marks())) < kTimeToDoubt + lag_) {
    second_.reset();
    return;
  }
  if (!second_ && hearing_.has_status()) {
    second_.emplace(status_round(), hearing_.status_requests());
  } else if (!second_) {
    second_.emplace(padding_ + std::string(kMark.bytes), std::vector<Request>());
  }
  // A server that takes one connection at a time is freed only by the end of that one. Status is
  // answered in any trouble, so this does not cut off a printer that is out of paper.
  const bool wedged = !hearing_.in_trouble() && silence(hearing_.rounds()) > kTimeToRedial;
  if (second_->has_answered(channel_) || wedged) {
    throw DeviceError("the printer stopped answering on its connection");
  }
}

std::string Inquiry::status_round() const {
  std::string round;
  for (const Request& request : hearing_.status_requests()) {
    round += request.bytes;
  }
  return round;
}

void Inquiry::ask_status(Kind kind) {
  status_asked_ = channel_.now();
  hearing_.expect_round(kind, channel_.now());
  channel_.send(status_round());
}

void Inquiry::ask_mark() {
  hearing_.expect_marks(Kind::check, 1, channel_.now());
  unsent_marks_ = 1;
  channel_.send(kMark.bytes);
  unsent_marks_ = 0;
}

void Inquiry::ask_witness() {
  if (hearing_.has_marks()) {
    ask_mark();
  } else if (hearing_.has_status()) {
    ask_status();
  }
}

void Inquiry::await_witness(std::size_t open) {
  const bool whole =
      hearing_.has_marks() ? await(hearing_.marks(), open) : await(hearing_.rounds(), 0);
  if (!whole) {
    sheet_lost("was switched off or reset");
  }
}

void Inquiry::await_ready() {
  const bool fresh = hearing_.status_heard() > channel_.now() - kFresh;
  if (fresh && hearing_.has_status() && !hearing_.in_trouble() && hearing_.rounds().settled()) {
    return;
  }
  for (int shortfalls = 1; hearing_.answers() && !ping(); ++shortfalls) {
    hearing_.write_off_marks();
    if (shortfalls == kMostShortfalls) {
      hearing_.stop_believing();
    }
  }
}

void Inquiry::measure_lag() {
  if (hearing_.answers() && !ping() && !(hearing_.has_status() && hearing_.has_marks())) {
    sheet_lost("was switched off or reset");
  }
}

/// Asks what is answered soonest. Returns false if a request was lost.
bool Inquiry::ping() {
  const bool by_status = hearing_.has_status();
  if (by_status) {
    ask_status();
  } else {
    ask_mark();
  }
  const RequestLedger& ledger = by_status ? hearing_.rounds() : hearing_.marks();
  if (!await(ledger, 0)) {
    return false;
  }
  lag_ = std::min(ledger.round_trip(), kLongestLag);
  capabilities_.set_number(kLagFact, static_cast<int>(lag_ / kLagUnit));
  return true;
}

bool Inquiry::try_mark() {
  ask_mark();
  const bool answered =
      channel_.wait_until([this] { return hearing_.marks().settled(); }, kTimeForMark + lag_);
  hearing_.write_off_marks();
  return answered;
}

/// Returns false if one of that ledger's requests was lost.
bool Inquiry::await(const RequestLedger& ledger, std::size_t open) {
  while (hearing_.answers() && (!ledger.settled(open) || hearing_.in_trouble())) {
    if (channel_.port().closed_by_device()) {
      throw HungUp("the printer closed the connection");
    }
    // People switch a printer off to see to it, so after trouble no answer may be missing.
    if (hearing_.in_trouble()) {
      open = 0;
    }
    // A printer with marks may skip a status request without harm.
    const bool status_whole = follow_up_status() || &ledger != &hearing_.rounds();
    if (!status_whole || !follow_up_marks()) {
      return false;
    }
    channel_.wait();
  }
  return true;
}

bool Inquiry::follow_up_status() {
  switch (hearing_.rounds().review(channel_.now(), lag_)) {
  case Verdict::wait:
    if (hearing_.in_trouble() && hearing_.rounds().settled() &&
        status_asked_ < channel_.now() - kAskInTroubleEvery) {
      ask_status();
    }
    break;
  case Verdict::probe:
    ask_status(Kind::probe);
    break;
  case Verdict::lost:
    hearing_.write_off_rounds();
    return false;
  }
  return true;
}

bool Inquiry::follow_up_marks() {
  const RequestLedger& marks = hearing_.marks();
  const Verdict verdict = marks.review(channel_.now(), lag_);
  if (verdict == Verdict::wait) {
    return true;
  }
  // More marks would only pile up in a printer that is off or has no paper.
  const bool at_work = marks.open_checks() == 0 && marks.vain_probes() == 0;
  if (hearing_.has_status() && !at_work && hearing_.status_heard() < channel_.now() - kFresh) {
    if (hearing_.rounds().settled()) {
      ask_status();
    }
    return true;
  }
  if (verdict == Verdict::lost) {
    return false;
  }
  if (hearing_.has_status() && marks.vain_probes() == kMostVainProbes) {
    hearing_.stop_believing();
    return true;
  }
  // At first, as many as it takes to answer the open checks. If those bring nothing, the printer
  // may be taking them for the rest of a picture.
  const std::size_t count =
      marks.vain_probes() == 0 ? std::max<std::size_t>(marks.open_checks(), 1) : 1;
  std::string probes = marks.vain_probes() == 1 ? padding_ : "";
  for (std::size_t i = 0; i < count; ++i) {
    probes += kMark.bytes;
  }
  hearing_.expect_marks(Kind::probe, count, channel_.now());
  channel_.send(probes);
  return true;
}

} // namespace mazespool::drivers::escpos
