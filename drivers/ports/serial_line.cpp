#include "drivers/ports/serial_line.hpp"

#include <fmt/core.h>
#include <libserialport.h>
#include <sys/file.h>

#include <array>
#include <filesystem>

namespace mazespool::drivers {
namespace {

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

class KernelLine final : public SerialLine {
public:
  explicit KernelLine(SerialAddress address) : address_(std::move(address)) {
    std::error_code error;
    const std::filesystem::path path = std::filesystem::canonical(address_.path, error);
    if (error) {
      fail(error.value());
    }
    virtual_ = is_virtual_line(path);
    sp_port* port = nullptr;
    if (sp_get_port_by_name(path.c_str(), &port) != SP_OK) {
      throw DeviceError(
          fmt::format("{} is not a serial port; 'mazespool discover' lists them", address_.path));
    }
    port_.reset(port);
    check(sp_open(port, SP_MODE_READ_WRITE));
    check(sp_get_port_handle(port, &descriptor_));
    if (::flock(descriptor_, LOCK_EX | LOCK_NB) != 0) {
      fail(EBUSY);
    }
    configure();
  }

  [[nodiscard]] bool is_virtual() const override { return virtual_; }

  std::size_t write(std::string_view data) override {
    return check(sp_nonblocking_write(port_.get(), data.data(), data.size()));
  }

  std::size_t waiting() override { return check(sp_output_waiting(port_.get())); }

  std::string read(Milliseconds patience) override {
    // Reading an adapter that was unplugged gives no error, only nothing for ever.
    pollfd watched{descriptor_, POLLIN, 0};
    ::poll(&watched, 1, static_cast<int>(patience.count()));
    if ((watched.revents & (POLLHUP | POLLERR)) != 0) {
      fail(ENODEV);
    }
    std::array<char, 256> bytes{};
    return {bytes.data(), check(sp_nonblocking_read(port_.get(), bytes.data(), bytes.size()))};
  }

  Signals signals() override {
    sp_signal signals{};
    check(sp_get_signals(port_.get(), &signals));
    return {.dsr = (signals & SP_SIG_DSR) != 0, .cts = (signals & SP_SIG_CTS) != 0};
  }

private:
  [[noreturn]] void fail(int error) const {
    throw DeviceError(open_problem(address_.path, error, "dialout"));
  }

  std::size_t check(sp_return result) const {
    if (result == SP_ERR_FAIL) {
      fail(sp_last_error_code());
    }
    if (result < 0) {
      fail(ENOTSUP);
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
    // A printer sends no replies while these are low. A USB modem need not know them.
    for (const sp_return result : {sp_set_dtr(port, SP_DTR_ON), sp_set_rts(port, SP_RTS_ON)}) {
      if (!virtual_) {
        check(result);
      }
    }
    if (address_.flow == SerialAddress::Flow::rts_cts) {
      check(sp_set_flowcontrol(port, SP_FLOWCONTROL_RTSCTS));
    }
  }

  SerialAddress address_;
  std::unique_ptr<sp_port, ClosePort> port_;
  int descriptor_ = -1;
  bool virtual_ = false;
};

} // namespace

bool is_virtual_line(const std::string& path) {
  std::error_code error;
  const std::string name = std::filesystem::weakly_canonical(path, error).filename();
  return name.starts_with("ttyACM") || name.starts_with("rfcomm");
}

std::unique_ptr<SerialLine> open_serial_line(const SerialAddress& address) {
  return std::make_unique<KernelLine>(address);
}

} // namespace mazespool::drivers
