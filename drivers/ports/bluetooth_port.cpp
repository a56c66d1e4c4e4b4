#include "drivers/bluetooth/service_search.hpp"
#include "drivers/bluetooth/sockets.hpp"
#include "drivers/ports/connect.hpp"
#include "drivers/ports/ports.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>

#include <thread>

namespace mazespool::drivers {
namespace {

using namespace std::chrono_literals;

/// The adapter itself gives up calling after 5 s.
constexpr auto kConnectTime = 10s;
constexpr auto kSearchTime = 3s;
constexpr int kUsualChannel = 1;

std::string explanation(int error) {
  switch (error) {
  case EAFNOSUPPORT:
  case EPROTONOSUPPORT:
  case EHOSTUNREACH:
    return "this machine's Bluetooth is missing or off; run 'bluetoothctl power on'";
  case EHOSTDOWN:
  case ETIMEDOUT:
    return "it does not answer; check that it is on, near, and not connected to a phone";
  case EACCES:
  case EBADE:
    return "it does not know this machine; pair it again with bluetoothctl";
  case ECONNREFUSED:
  case EBUSY:
    return "it refuses; check that it is paired and not connected to a phone, and any ?channel=";
  default:
    return error_text(error) + "; check that it is on and near";
  }
}

[[noreturn]] void fail(const BluetoothAddress& address, int error) {
  throw DeviceError(fmt::format("cannot reach {}: {}", format_uri(address), explanation(error)));
}

/// Returns 0 or the error.
template <class Address>
int open_link(Descriptor& socket, int type, int protocol, const Address& far_end) {
  socket = Descriptor(::socket(AF_BLUETOOTH, type | SOCK_NONBLOCK | SOCK_CLOEXEC, protocol));
  if (!socket) {
    return errno;
  }
  return connect_in_time(socket, reinterpret_cast<const sockaddr*>(&far_end), sizeof far_end,
                         kConnectTime);
}

/// Many a printer has no list of its services, and then uses the usual channel.
int ask_for_channel(const BluetoothAddress& address) {
  constexpr std::uint16_t kServiceDiscovery = 1;
  Descriptor socket;
  const int error = open_link(socket, SOCK_SEQPACKET, bluetooth::kL2cap,
                              bluetooth::L2capAddress{.service = kServiceDiscovery,
                                                      .device = bluetooth::number_of(address)});
  if (error == ECONNREFUSED) {
    return kUsualChannel;
  }
  if (error != 0) {
    fail(address, error);
  }
  const auto exchange = [&](const std::string& request) {
    std::string reply(1024, '\0');
    ::send(socket.get(), request.data(), request.size(), MSG_NOSIGNAL);
    std::ignore = socket.wait_for(POLLIN, kSearchTime);
    reply.resize(std::max<ssize_t>(::recv(socket.get(), reply.data(), reply.size(), 0), 0));
    return reply;
  };
  return bluetooth::find_serial_channel(exchange).value_or(kUsualChannel);
}

/// The serial profile, straight from the kernel, with no /dev/rfcomm to bind.
class BluetoothPort final : public Port {
public:
  explicit BluetoothPort(const BluetoothAddress& address) : address_(address) {
    const int channel = address.channel != 0 ? address.channel : ask_for_channel(address);
    const bluetooth::RfcommAddress far_end{.device = bluetooth::number_of(address),
                                           .channel = static_cast<std::uint8_t>(channel)};
    if (const int error = open_link(socket_, SOCK_STREAM, bluetooth::kRfcomm, far_end)) {
      fail(address, error);
    }
    room_when_empty_ = room();
  }

  /// The radio holds a sender back, but in a cheap printer it feeds a serial line that does not.
  /// It also drops what it still holds when the link is closed.
  [[nodiscard]] Link link() const override {
    return {.two_way = true, .flow_control = false, .finish_needs_rest = true};
  }

  std::size_t write(std::string_view data, Milliseconds patience) override {
    constexpr std::size_t kMostAtOnce = 512;
    if (!drain(patience)) {
      return 0;
    }
    const ssize_t count =
        ::send(socket_.get(), data.data(), std::min(data.size(), kMostAtOnce), MSG_NOSIGNAL);
    if (count < 0 && errno != EAGAIN && errno != EINTR) {
      fail(address_, errno);
    }
    return std::max<ssize_t>(count, 0);
  }

  bool drain(Milliseconds patience) override {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    for (;; std::this_thread::sleep_for(2ms)) {
      // A link that has ended has nothing left to send either.
      const bool empty = room() >= room_when_empty_;
      if (socket_.wait_for(0, {}) != 0) {
        fail(address_, ECONNRESET);
      }
      if (empty || std::chrono::steady_clock::now() >= deadline) {
        return empty;
      }
    }
  }

  std::string read(Milliseconds patience) override {
    if (socket_.wait_for(POLLIN, patience) == 0) {
      return {};
    }
    std::array<char, 1024> bytes{};
    const ssize_t count = ::recv(socket_.get(), bytes.data(), bytes.size(), 0);
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR)) {
      fail(address_, ECONNRESET);
    }
    return {bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
  }

private:
  /// On other sockets this call gives the bytes that wait, and here the space that is free.
  [[nodiscard]] int room() const {
    int bytes = 0;
    ::ioctl(socket_.get(), TIOCOUTQ, &bytes);
    return bytes;
  }

  BluetoothAddress address_;
  Descriptor socket_;
  int room_when_empty_ = 0;
};

} // namespace

std::unique_ptr<Port> open_port(const BluetoothAddress& address) {
  return std::make_unique<BluetoothPort>(address);
}

} // namespace mazespool::drivers
