#include "drivers/ports/ports.hpp"
#include "drivers/ports/serial_line.hpp"

namespace mazespool::drivers {
namespace {

using namespace std::chrono_literals;
using Flow = SerialAddress::Flow;

constexpr char kXon = 0x11;
constexpr char kXoff = 0x13;
/// Two of these may be on their way when a printer says stop.
constexpr std::size_t kPiece = 16;
constexpr std::size_t kVirtualPiece = 512;
constexpr std::size_t kMostUnread = 4096;

/// Does its own flow control, between small writes: Linux has none by DSR, and with
/// libserialport's XON/XOFF any status byte counts as XON.
class SerialPort final : public Port {
public:
  SerialPort(std::unique_ptr<SerialLine> line, SerialAddress address,
             StatusCapabilities& capabilities, Clock& clock)
      : line_(std::move(line)), address_(std::move(address)), capabilities_(capabilities),
        clock_(clock) {
    held();
  }

  [[nodiscard]] Link link() const override {
    const bool by_wire = obeys_dsr() || address_.flow == Flow::rts_cts;
    return {.two_way = true,
            .flow_control = by_wire || address_.flow == Flow::xon_xoff || line_->is_virtual(),
            .handshake_line = by_wire,
            .bytes_per_second = line_->is_virtual() ? Link::kFast : address_.baud / bits_a_byte()};
  }

  std::size_t write(std::string_view data, Milliseconds patience) override {
    const std::size_t piece = line_->is_virtual() ? kVirtualPiece : kPiece;
    // An adapter hides its own buffer, so the line's speed is what tells how much is on its way.
    clock_.sleep(line_free_ - time_for(piece) - clock_.now());
    if (!wait_until(patience, [&] { return !held() && line_->waiting() <= piece; })) {
      return 0;
    }
    const std::size_t taken = line_->write(data.substr(0, piece));
    line_free_ = std::max(line_free_, clock_.now()) + time_for(taken);
    return taken;
  }

  bool drain(Milliseconds patience) override {
    return wait_until(patience,
                      [this] { return line_->waiting() == 0 && clock_.now() >= line_free_; });
  }

  std::string read(Milliseconds patience) override {
    receive(replies_.empty() ? patience : 0ms);
    return std::exchange(replies_, {});
  }

  Condition lines() override { return held() ? Condition::busy : Condition::ready; }

private:
  /// On three wires DSR is always low. On a full cable it is low while the printer is off, and
  /// then its job must wait. So it counts from the first time that it is seen high.
  [[nodiscard]] bool obeys_dsr() const {
    return address_.flow == Flow::dtr_dsr ||
           (address_.flow == Flow::automatic && capabilities_.has(fact::kDsr));
  }

  bool held() {
    receive(0ms);
    const SerialLine::Signals signals = line_->signals();
    if (signals.dsr && address_.flow == Flow::automatic && !line_->is_virtual()) {
      capabilities_.set(fact::kDsr, true);
    }
    const bool obeys_xoff = address_.flow == Flow::xon_xoff || address_.flow == Flow::automatic;
    return (obeys_xoff && told_to_stop_) || (obeys_dsr() && !signals.dsr) ||
           (address_.flow == Flow::rts_cts && !signals.cts);
  }

  void receive(Milliseconds patience) {
    for (const char byte : line_->read(patience)) {
      if (byte == kXon || byte == kXoff) {
        told_to_stop_ = byte == kXoff;
      } else if (replies_.size() < kMostUnread) {
        replies_ += byte;
      }
    }
  }

  [[nodiscard]] int bits_a_byte() const {
    return address_.parity == SerialAddress::Parity::none ? 10 : 11;
  }

  [[nodiscard]] Duration time_for(std::size_t bytes) const {
    if (line_->is_virtual()) {
      return {};
    }
    return Duration(1s) * static_cast<int>(bytes) * bits_a_byte() / address_.baud;
  }

  template <class Predicate>
  bool wait_until(Milliseconds patience, Predicate holds) {
    const Instant deadline = clock_.now() + patience;
    for (auto pause = 1ms; !holds(); pause = std::min(2 * pause, 20ms)) {
      if (clock_.now() >= deadline) {
        return false;
      }
      clock_.sleep(pause);
    }
    return true;
  }

  std::unique_ptr<SerialLine> line_;
  SerialAddress address_;
  StatusCapabilities& capabilities_;
  Clock& clock_;
  Instant line_free_;
  std::string replies_;
  bool told_to_stop_ = false;
};

} // namespace

std::unique_ptr<Port> make_serial_port(std::unique_ptr<SerialLine> line,
                                       const SerialAddress& address,
                                       StatusCapabilities& capabilities, Clock& clock) {
  return std::make_unique<SerialPort>(std::move(line), address, capabilities, clock);
}

std::unique_ptr<Port> open_port(const SerialAddress& address, StatusCapabilities& capabilities,
                                Clock& clock) {
  return make_serial_port(open_serial_line(address), address, capabilities, clock);
}

} // namespace mazespool::drivers
