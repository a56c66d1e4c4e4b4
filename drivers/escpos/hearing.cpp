#include "drivers/escpos/hearing.hpp"

namespace mazespool::drivers::escpos {
namespace {

/// A printer that is switched off or on may well send one burst of noise.
constexpr int kMostGarbledAnswers = 2;

} // namespace

void Hearing::use_capabilities() {
  const std::size_t before = status_requests_.size();
  status_requests_.clear();
  for (const Request& request : kStatusRequests) {
    if (capabilities_.has(request.fact)) {
      status_requests_.push_back(request);
    }
  }
  if (status_requests_.size() != before) {
    write_off_rounds();
  }
  has_marks_ = capabilities_.has(kMark.fact);
  garbled_answers_ = 0;
}

bool Hearing::in_trouble() const {
  return has_status() && status_.condition != Condition::ready;
}

void Hearing::expect_round(RequestLedger::Kind kind, Instant now) {
  rounds_.sent(kind, status_requests_.size(), now);
  asked_since_nonsense_ = true;
}

void Hearing::expect_marks(RequestLedger::Kind kind, std::size_t count, Instant now) {
  marks_.sent(kind, count, now);
  asked_since_nonsense_ = true;
}

void Hearing::write_off_rounds() {
  rounds_ = {};
  round_.clear();
  // With an answer missing, the others may have been read as answers to the wrong requests.
  status_heard_ = Instant::min();
}

void Hearing::stop_believing() {
  forget_requests(capabilities_);
  capabilities_.set(fact::kGarbled, true);
  use_capabilities();
  write_off_marks();
  status_ = {};
}

void Hearing::hear(std::string_view bytes, Instant now) {
  for (const Reply& reply : reader_.read(bytes, now)) {
    take(reply, now);
  }
  if (in_trouble()) {
    marks_.excuse(now);
  }
}

void Hearing::take(const Reply& reply, Instant now) {
  switch (reply.kind) {
  case Reply::Kind::status:
    take_status(reply.bytes.front(), now);
    break;
  case Reply::Kind::automatic_status:
    if (answers()) {
      reports_unasked = true;
      status_ = read_automatic_status(reply.bytes);
      status_heard_ = now;
    }
    break;
  case Reply::Kind::mark:
    take_mark(now);
    break;
  case Reply::Kind::confirmation:
    capabilities_.set(kConfirmation.fact, true);
    last_ticket_ = reply.bytes;
    break;
  case Reply::Kind::greeting:
    return;
  case Reply::Kind::nonsense:
    take_nonsense();
    return;
  }
  last_heard_ = now;
}

void Hearing::take_status(char answer, Instant now) {
  // It was taken for mute, but was only switched off or very late.
  if (!answers() && !capabilities_.has(fact::kGarbled)) {
    forget_requests(capabilities_);
  }
  if (!rounds_.answered(now)) {
    return;
  }
  round_ += answer;
  if (round_.size() == status_requests_.size()) {
    status_ = read_status(status_requests_, std::exchange(round_, {}));
    status_heard_ = now;
  }
}

void Hearing::take_mark(Instant now) {
  const bool unasked = !marks_.answered(now);
  if (unasked && rounds_.vain_probes() > 0) {
    // It has come in place of a status.
    take_nonsense();
  } else if (unasked && !has_marks_ && !capabilities_.has(fact::kGarbled)) {
    capabilities_.forget(kMark.fact);
  }
  // A printer in trouble answers no mark, and this one has no other way to say that it is over.
  if (!has_status()) {
    status_.condition = Condition::ready;
  }
}

void Hearing::take_nonsense() {
  if (std::exchange(asked_since_nonsense_, false) && ++garbled_answers_ > kMostGarbledAnswers) {
    stop_believing();
  }
}

} // namespace mazespool::drivers::escpos
