// A whole session, with a plotter that says whatever the input holds.

#include "drivers/device_session.hpp"
#include "tests/fuzz/fuzz.hpp"

#include <array>

namespace mazespool {
namespace {

using namespace drivers;

class Onlooker final : public Clock, public SendObserver {
public:
  [[nodiscard]] Instant now() const override { return now_; }
  void sleep(Duration time) override { now_ += time; }

  StopRequest stop_request() override {
    return now_ > Instant(std::chrono::minutes(3)) ? StopRequest::abort : StopRequest::none;
  }
  void on_status(Condition /*condition*/, bool /*paper_low*/) override {}
  void on_begin() override {}
  void on_sent(std::size_t bytes) override { sent = bytes; }
  void on_resync_cut() override {}

  std::size_t sent = 0;

private:
  Instant now_;
};

class Babbler final : public Port {
public:
  Babbler(std::string_view words, Clock& clock) : words_(words), clock_(clock) {}

  [[nodiscard]] Link link() const override { return {.two_way = true}; }
  std::size_t write(std::string_view data, Milliseconds /*patience*/) override {
    return data.size();
  }
  bool drain(Milliseconds /*patience*/) override { return true; }

  /// A NUL ends what comes at once.
  std::string read(Milliseconds patience) override {
    clock_.sleep(patience + Milliseconds(1));
    const std::string_view piece = words_.substr(0, words_.find('\0'));
    words_.remove_prefix(std::min(piece.size() + 1, words_.size()));
    return std::string(piece);
  }

private:
  std::string_view words_;
  Clock& clock_;
};

} // namespace

void fuzz(std::string_view input) {
  constexpr std::string_view kSheet = "G0X1\nG1X2\nG0X0\n";
  constexpr std::array<std::uint32_t, 3> kBoundaries{5, 10, 15};
  for (const Protocol protocol : {Protocol::hpgl, Protocol::grbl}) {
    Onlooker onlooker;
    StatusCapabilities capabilities;
    DeviceSession session([&] { return std::make_unique<Babbler>(input, onlooker); },
                          {.protocol = protocol, .plotter = true}, capabilities, onlooker,
                          onlooker);
    try {
      session.send({kSheet, kBoundaries, 10});
      require(onlooker.sent >= 10, "a sheet counts as sent only with all its print data");
    } catch (const DeviceError& error) {
      require(std::ranges::all_of(std::string_view(error.what()),
                                  [](char c) { return c >= ' ' && c <= '~'; }),
              "a message is plain text");
    } catch (const Aborted&) {
      require(onlooker.stop_request() == StopRequest::abort, "it stops only when asked");
    }
  }
}

} // namespace mazespool
