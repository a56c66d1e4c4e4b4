#include "drivers/escpos/second_connection.hpp"

namespace mazespool::drivers::escpos {
namespace {

using namespace std::chrono_literals;

constexpr auto kAskEvery = 20s;
/// A server that sends each reply to all its connections gets this long to reach the first.
constexpr auto kHeadStart = 1s;

} // namespace

bool SecondConnection::has_answered(const Channel& first) {
  try {
    if (first.now() >= next_question_) {
      ask(first);
    }
    if (port_) {
      listen(first.now());
    }
  } catch (const DeviceError&) {
    // Many printers refuse a second connection, which says nothing about the first.
    port_.reset();
  }
  return answered_ < first.now() - kHeadStart;
}

void SecondConnection::ask(const Channel& first) {
  next_question_ = first.now() + kAskEvery;
  if (!port_) {
    port_ = first.connect_again();
    reader_ = {};
    answers_.clear();
  }
  port_->write(question_, {});
}

void SecondConnection::listen(Instant now) {
  for (const Reply& reply : reader_.read(port_->read({}), now)) {
    bool ready = requests_.empty() && reply.kind == Reply::Kind::mark;
    if (reply.kind == Reply::Kind::status) {
      answers_ += reply.bytes;
      if (answers_.size() == requests_.size()) {
        ready = read_status(requests_, std::exchange(answers_, {})).condition == Condition::ready;
      }
    }
    if (ready) {
      answered_ = std::min(answered_, now);
    }
  }
}

} // namespace mazespool::drivers::escpos
