#include "drivers/request_ledger.hpp"

#include <algorithm>

namespace mazespool::drivers {
namespace {

using namespace std::chrono_literals;

constexpr Duration kLeastPatience = 1s;
constexpr Duration kLongestGap = 8s;

} // namespace

void RequestLedger::sent(Kind kind, std::size_t count, Instant now) {
  challenged_ = kind == Kind::probe && open_checks() == 0;
  if (kind == Kind::probe) {
    ++vain_probes_;
  }
  open_.insert(open_.end(), count, {kind, now});
  last_sent_ = quiet_since_ = now;
  gap_ = {};
}

bool RequestLedger::answered(Instant now) {
  if (open_.empty()) {
    return false;
  }
  const Request request = open_.front();
  open_.pop_front();
  if (request.kind == Kind::check) {
    round_trip_ = now - request.sent;
  }
  // Over a slow link, answers come as far apart as their requests were sent. From a slow device,
  // they come as far apart as the last two.
  const Duration took = now - std::max(last_answer_, request.sent);
  gap_ = open_.empty() ? 0s : std::min(std::max(oldest() - request.sent, took), kLongestGap);
  last_answer_ = now;
  quiet_since_ = now;
  vain_probes_ = 0;
  return true;
}

RequestLedger::Verdict RequestLedger::review(Instant now, Duration lag) const {
  const Instant due = std::max(last_sent_ + lag, quiet_since_ + gap_);
  // A device that stays away is asked less often.
  const int back_off = 1 << std::min(vain_probes_, 3);
  if (open_.empty() || now <= due + back_off * (kLeastPatience + lag / 4)) {
    return Verdict::wait;
  }
  return challenged_ && vain_probes_ == 0 ? Verdict::lost : Verdict::probe;
}

std::size_t RequestLedger::open_checks() const {
  return std::ranges::count(open_, Kind::check, &Request::kind);
}

bool RequestLedger::settled(std::size_t checks) const {
  return open() <= checks && open() == open_checks();
}

} // namespace mazespool::drivers
