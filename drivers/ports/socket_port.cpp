#include "base/handle.hpp"
#include "drivers/ports/connect.hpp"
#include "drivers/ports/ports.hpp"

#include <fmt/core.h>
#include <linux/sockios.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

#include <array>
#include <thread>

namespace mazespool::drivers {
namespace {

using namespace std::chrono_literals;

constexpr auto kConnectTime = 2500ms;
/// Wi-Fi can drop out for several seconds and lose nothing.
constexpr auto kLongestGap = 15s;

std::string problem(const SocketAddress& address, std::string_view cause) {
  return fmt::format("cannot reach {} port {}: {}; check that the printer is on and on the network",
                     address.host, address.port, cause);
}

Descriptor connect_to(const SocketAddress& address) {
  const addrinfo wanted{.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  const std::string port = std::to_string(address.port);
  if (const int error = ::getaddrinfo(address.host.c_str(), port.c_str(), &wanted, &found)) {
    throw DeviceError(problem(address, ::gai_strerror(error)));
  }
  const Handle<addrinfo, ::freeaddrinfo> hosts(found);
  int error = 0;
  for (const addrinfo* host = found; host != nullptr; host = host->ai_next) {
    Descriptor socket(::socket(host->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
    if (!socket) {
      error = errno;
      continue;
    }
    error = connect_in_time(socket, host->ai_addr, host->ai_addrlen, kConnectTime);
    if (error == 0) {
      return socket;
    }
  }
  throw DeviceError(problem(address, error_text(error)));
}

/// A network printer's raw port, or a print server's.
class SocketPort final : public Port {
public:
  explicit SocketPort(const SocketAddress& address)
      : address_(address), socket_(connect_to(address)) {
    // With the low-water mark at 1, the socket is writable only once all is sent.
    const int one = 1;
    for (const int option : {TCP_NODELAY, TCP_NOTSENT_LOWAT}) {
      ::setsockopt(socket_.get(), IPPROTO_TCP, option, &one, sizeof one);
    }
  }

  // Closing with replies unread would reset the connection, and the printer might drop its buffer.
  ~SocketPort() override { ::recv(socket_.get(), nullptr, 1 << 20, MSG_TRUNC); }

  [[nodiscard]] Link link() const override { return {.two_way = true, .is_connection = true}; }

  std::size_t write(std::string_view data, Milliseconds patience) override {
    if (!wait_for(POLLOUT, patience)) {
      return 0;
    }
    return count_of(::send(socket_.get(), data.data(), data.size(), MSG_NOSIGNAL));
  }

  bool drain(Milliseconds patience) override {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    for (std::chrono::microseconds pause = 50us;; pause *= 2) {
      int unacknowledged = 0;
      ::ioctl(socket_.get(), SIOCOUTQ, &unacknowledged);
      if (unacknowledged != 0) {
        require_intact();
        require_present();
      }
      if (unacknowledged == 0 || std::chrono::steady_clock::now() >= deadline) {
        return unacknowledged == 0;
      }
      std::this_thread::sleep_for(pause);
    }
  }

  std::string read(Milliseconds patience) override {
    // A printer that only listens may shut its side at once. If it is gone, writing will tell.
    if (!wait_for(closed_by_device_ ? 0 : POLLIN, patience)) {
      return {};
    }
    if (closed_by_device_) {
      require_intact();
      return {};
    }
    // What came before a reset is read first.
    std::array<char, 1024> bytes{};
    const ssize_t count = ::recv(socket_.get(), bytes.data(), bytes.size(), 0);
    closed_by_device_ = count == 0;
    return {bytes.data(), count_of(count)};
  }

  void half_close() override {
    require_intact();
    if (::shutdown(socket_.get(), SHUT_WR) != 0) {
      fail(ECONNRESET);
    }
  }

  [[nodiscard]] bool closed_by_device() const override { return closed_by_device_; }

private:
  [[noreturn]] void fail(int error) const {
    if (error == ECONNRESET || error == EPIPE) {
      throw HungUp(problem(address_, "the connection broke"));
    }
    throw DeviceError(problem(address_, error_text(error)));
  }

  void require_intact() const {
    int error = 0;
    socklen_t size = sizeof error;
    ::getsockopt(socket_.get(), SOL_SOCKET, SO_ERROR, &error, &size);
    if (error != 0) {
      fail(error);
    }
  }

  [[nodiscard]] std::size_t count_of(ssize_t result) const {
    if (result < 0 && errno != EAGAIN && errno != EINTR) {
      fail(errno);
    }
    return std::max<ssize_t>(result, 0);
  }

  /// Also true if the connection has ended.
  [[nodiscard]] bool wait_for(short event, Milliseconds patience) const {
    const int events = socket_.wait_for(event, patience);
    if (events == 0 && patience > 0ms) {
      require_present();
    }
    return events != 0;
  }

  /// TCP itself would try for a quarter of an hour. A full printer is not gone: it acknowledges.
  void require_present() const {
    tcp_info info{};
    socklen_t size = sizeof info;
    ::getsockopt(socket_.get(), IPPROTO_TCP, TCP_INFO, &info, &size);
    if (info.tcpi_retransmits > 1 && Milliseconds(info.tcpi_last_ack_recv) > kLongestGap) {
      throw DeviceError(problem(address_, "it no longer answers"));
    }
  }

  SocketAddress address_;
  Descriptor socket_;
  bool closed_by_device_ = false;
};

} // namespace

std::unique_ptr<Port> open_port(const SocketAddress& address) {
  return std::make_unique<SocketPort>(address);
}

} // namespace mazespool::drivers
