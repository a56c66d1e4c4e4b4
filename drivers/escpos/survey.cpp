#include "drivers/escpos/survey.hpp"

#include "drivers/escpos/replies.hpp"

namespace mazespool::drivers::escpos {
namespace {

using namespace std::chrono_literals;

/// A mute printer costs this once. A late one that is taken for mute may cost a job.
constexpr Duration kFirstPatience = 6s;
/// Once the first answer has shown the lag, for each further one.
constexpr Duration kPatience = 1s;

struct Tally {
  std::size_t statuses = 0;
  std::size_t marks = 0;
  std::size_t nonsense = 0;

  [[nodiscard]] std::size_t all() const { return statuses + marks + nonsense; }
};

class Survey {
public:
  Survey(Channel& channel, StatusCapabilities& capabilities)
      : channel_(channel), capabilities_(capabilities) {
    channel_.listen([this](std::string_view bytes) { return hear(bytes); });
  }
  ~Survey() { channel_.listen({}); }

  void run() {
    const Tally together = ask_together();
    const bool sense = together.nonsense == 0 && together.marks <= 1 && learn_status(together);
    if (!sense) {
      note_all_status(false);
    }
    if (!sense || together.marks == 1 || together.statuses == 0) {
      capabilities_.set(kMark.fact, sense && together.marks == 1);
    }
    capabilities_.set(fact::kGarbled, !sense);
    capabilities_.set_number(kLagFact, static_cast<int>(lag_ / kLagUnit));
  }

private:
  DeviceStatus hear(std::string_view bytes) {
    for (const Reply& reply : reader_.read(bytes, channel_.now())) {
      tally_.statuses += reply.kind == Reply::Kind::status ? 1 : 0;
      tally_.marks += reply.kind == Reply::Kind::mark ? 1 : 0;
      tally_.nonsense += reply.kind == Reply::Kind::nonsense ? 1 : 0;
    }
    return {};
  }

  /// Most printers answer all four or none, and then this one exchange tells.
  Tally ask_together() {
    // Whatever an earlier run left unread.
    channel_.poll();
    tally_ = {};
    for (const Request& request : kStatusRequests) {
      channel_.send(request.bytes);
    }
    channel_.send(kMark.bytes);
    channel_.drain();
    if (await_first_answer()) {
      await_answers(kStatusRequests.size() + 1);
    }
    return tally_;
  }

  bool await_first_answer() {
    const Instant asked = channel_.now();
    try {
      if (!channel_.wait_until([this] { return tally_.all() > 0; }, kFirstPatience)) {
        return false;
      }
    } catch (const HungUp&) {
      // A print server that drops an idle connection would otherwise never get its sheet.
      if (channel_.now() > asked + kPatience) {
        note_all_status(false);
        capabilities_.set(kMark.fact, false);
      }
      throw;
    }
    lag_ = channel_.now() - asked;
    return true;
  }

  /// Waits for as long as answers keep coming, and then a moment for any that are too many.
  void await_answers(std::size_t count) {
    while (tally_.all() < count) {
      const std::size_t before = tally_.all();
      if (!channel_.wait_until([&] { return tally_.all() > before; }, kPatience + lag_)) {
        return;
      }
    }
    channel_.poll();
  }

  /// The answers look alike, so if some are missing each request is tried by itself. Returns
  /// whether they add up.
  bool learn_status(const Tally& together) {
    if (together.statuses == 0 || together.statuses >= kStatusRequests.size()) {
      note_all_status(together.statuses > 0);
      return together.statuses <= kStatusRequests.size();
    }
    std::array<bool, kStatusRequests.size()> answered{};
    for (std::size_t i = 0; i < answered.size(); ++i) {
      tally_ = {};
      channel_.send(kStatusRequests.at(i).bytes);
      channel_.wait_until([this] { return tally_.statuses > 0; }, kPatience + lag_);
      answered.at(i) = tally_.statuses == 1;
    }
    for (std::size_t i = 0; i < answered.size(); ++i) {
      capabilities_.set(kStatusRequests.at(i).fact, answered.at(i));
    }
    return std::cmp_equal(std::ranges::count(answered, true), together.statuses);
  }

  void note_all_status(bool answered) {
    for (const Request& request : kStatusRequests) {
      capabilities_.set(request.fact, answered);
    }
  }

  Channel& channel_;
  StatusCapabilities& capabilities_;
  ReplyReader reader_;
  Tally tally_;
  Duration lag_{};
};

} // namespace

void survey_printer(Channel& channel, StatusCapabilities& capabilities) {
  Survey(channel, capabilities).run();
}

} // namespace mazespool::drivers::escpos
