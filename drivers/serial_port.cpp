#include "drivers/ports.hpp"

#include <fmt/core.h>
#include <libserialport.h>
#include <sys/file.h>

#include <array>
#include <filesystem>
#include <thread>

namespace mazespool::drivers {
namespace {

using namespace std::chrono_literals;
using Flow = SerialAddress::Flow;
using Steady = std::chrono::steady_clock;

constexpr char kXon = 0x11;
constexpr char kXoff = 0x13;
/// Two of these may be on their way when a printer says stop.
constexpr std::size_t kPiece = 16;

struct ClosePort {
  void operator()(sp_port* port) const {
    // The kernel would wait 30 s for a printer that takes nothing.
    if (sp_output_waiting(port) > 0) {
      sp_flush(port, SP_BUF_OUTPUT);
    }
    sp_close(port);
    sp_free_port(port);
  }
};

/// Does its own flow control, between small writes: Linux has none by DSR, and with
/// libserialport's XON/XOFF any status byte counts as XON.
class SerialPort final : public Port {
public:
  explicit SerialPort(SerialAddress address) : address_(std::move(address)) {
    std::error_code error;
    const std::string path = std::filesystem::canonical(address_.path, error);
    if (error) {
      fail(error.value());
    }
    sp_port* port = nullptr;
    if (sp_get_port_by_name(path.c_str(), &port) != SP_OK) {
      throw DeviceError(
          fmt::format("{} is not a serial port; 'mazespool discover' lists them", address_.path));
    }
    port_.reset(port);
    check(sp_open(port, SP_MODE_READ_WRITE));
    int descriptor = -1;
    check(sp_get_port_handle(port, &descriptor));
    if (::flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
      fail(EBUSY);
    }
    configure();
  }

  std::size_t write(std::string_view data, Milliseconds patience) override {
    // An adapter hides its own buffer, so the line's speed is what tells how much is on its way.
    std::this_thread::sleep_until(line_free_ - time_for(kPiece));
    if (!wait_until(patience, [this] { return !held() && waiting() <= kPiece; })) {
      return 0;
    }
    const std::size_t size = std::min(data.size(), kPiece);
    const std::size_t taken = check(sp_nonblocking_write(port_.get(), data.data(), size));
    line_free_ = std::max(line_free_, Steady::now()) + time_for(taken);
    return taken;
  }

  bool drain(Milliseconds patience) override {
    return wait_until(patience, [this] { return waiting() == 0 && Steady::now() >= line_free_; });
  }

  [[nodiscard]] bool two_way() const override { return true; }

  std::string read(Milliseconds patience) override {
    receive(replies_.empty() ? patience : 0ms);
    return std::exchange(replies_, {});
  }

  Condition lines() override { return held() ? Condition::busy : Condition::ready; }

  [[nodiscard]] bool off_looks_busy() const override { return address_.flow != Flow::xon_xoff; }

private:
  [[noreturn]] void fail(int error) const {
    throw DeviceError(open_problem(address_.path, error, "dialout"));
  }

  std::size_t check(sp_return result) const {
    if (result < 0) {
      fail(result == SP_ERR_FAIL ? sp_last_error_code() : ENOTSUP);
    }
    return result;
  }

  void configure() {
    constexpr std::array kParities{SP_PARITY_NONE, SP_PARITY_EVEN, SP_PARITY_ODD};
    sp_port* port = port_.get();
    check(sp_set_baudrate(port, address_.baud));
    check(sp_set_bits(port, 8));
    check(sp_set_parity(port, kParities.at(static_cast<std::size_t>(address_.parity))));
    check(sp_set_stopbits(port, 1));
    check(sp_set_flowcontrol(port, SP_FLOWCONTROL_NONE));
    // A printer sends no replies while these are low.
    check(sp_set_dtr(port, SP_DTR_ON));
    check(sp_set_rts(port, SP_RTS_ON));
    if (address_.flow == Flow::rts_cts) {
      check(sp_set_flowcontrol(port, SP_FLOWCONTROL_RTSCTS));
    }
  }

  [[nodiscard]] Steady::duration time_for(std::size_t bytes) const {
    const int bits = address_.parity == SerialAddress::Parity::none ? 10 : 11;
    return Steady::duration(1s) * static_cast<int>(bytes) * bits / address_.baud;
  }

  [[nodiscard]] std::size_t waiting() const { return check(sp_output_waiting(port_.get())); }

  void receive(Milliseconds patience) {
    std::array<char, 256> bytes{};
    // To libserialport a time-out of 0 is no time-out.
    const std::size_t count =
        check(patience > 0ms
                  ? sp_blocking_read_next(port_.get(), bytes.data(), bytes.size(), patience.count())
                  : sp_nonblocking_read(port_.get(), bytes.data(), bytes.size()));
    for (const char byte : std::string_view(bytes.data(), count)) {
      if (byte == kXon || byte == kXoff) {
        told_to_stop_ = byte == kXoff;
      } else if (replies_.size() < 16 * bytes.size()) {
        replies_ += byte;
      }
    }
  }

  bool held() {
    if (address_.flow == Flow::xon_xoff) {
      receive(0ms);
      return told_to_stop_;
    }
    sp_signal signals{};
    check(sp_get_signals(port_.get(), &signals));
    return (address_.flow == Flow::dtr_dsr && (signals & SP_SIG_DSR) == 0) ||
           (address_.flow == Flow::rts_cts && (signals & SP_SIG_CTS) == 0);
  }

  template <class Predicate>
  static bool wait_until(Milliseconds patience, Predicate holds) {
    const auto deadline = Steady::now() + patience;
    for (auto pause = 1ms; !holds(); pause = std::min(2 * pause, 20ms)) {
      if (Steady::now() >= deadline) {
        return false;
      }
      std::this_thread::sleep_for(pause);
    }
    return true;
  }

  SerialAddress address_;
  std::unique_ptr<sp_port, ClosePort> port_;
  Steady::time_point line_free_;
  std::string replies_;
  bool told_to_stop_ = false;
};

} // namespace

std::unique_ptr<Port> open_port(const SerialAddress& address) {
  return std::make_unique<SerialPort>(address);
}

} // namespace mazespool::drivers
