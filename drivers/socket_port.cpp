#include "drivers/ports.hpp"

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
constexpr auto kLongestGap = 4000ms;

[[noreturn]] void fail(const SocketAddress& address, std::string_view cause) {
  throw DeviceError(fmt::format("cannot reach {} port {}: {}; check that the printer is on and "
                                "on the network",
                                address.host, address.port, cause));
}

/// Returns 0 or the error.
int connect_in_time(const Descriptor& socket, const addrinfo& host) {
  if (::connect(socket.get(), host.ai_addr, host.ai_addrlen) != 0 && errno != EINPROGRESS) {
    return errno;
  }
  int error = ETIMEDOUT;
  socklen_t size = sizeof error;
  if (socket.wait_for(POLLOUT, kConnectTime) != 0) {
    ::getsockopt(socket.get(), SOL_SOCKET, SO_ERROR, &error, &size);
  }
  return error;
}

Descriptor connect_to(const SocketAddress& address) {
  const addrinfo wanted{.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  const std::string port = std::to_string(address.port);
  if (const int error = ::getaddrinfo(address.host.c_str(), port.c_str(), &wanted, &found)) {
    fail(address, ::gai_strerror(error));
  }
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> hosts(found, ::freeaddrinfo);
  int error = 0;
  for (const addrinfo* host = found; host != nullptr; host = host->ai_next) {
    Descriptor socket(::socket(host->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
    error = socket ? connect_in_time(socket, *host) : errno;
    if (error == 0) {
      return socket;
    }
  }
  fail(address, error_text(error));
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
      wait_for(0, 0ms);
      if (unacknowledged == 0 || std::chrono::steady_clock::now() >= deadline) {
        return unacknowledged == 0;
      }
      std::this_thread::sleep_for(pause);
    }
  }

  [[nodiscard]] bool two_way() const override { return true; }

  std::string read(Milliseconds patience) override {
    // A printer that only listens may shut its side at once. If it is gone, writing will tell.
    if (!wait_for(ended_ ? 0 : POLLIN, patience)) {
      return {};
    }
    std::array<char, 1024> bytes{};
    const ssize_t count = ::recv(socket_.get(), bytes.data(), bytes.size(), 0);
    ended_ = count == 0;
    return {bytes.data(), count_of(count)};
  }

private:
  [[nodiscard]] std::size_t count_of(ssize_t result) const {
    if (result < 0 && errno != EAGAIN && errno != EINTR) {
      fail(address_, error_text(errno));
    }
    return std::max<ssize_t>(result, 0);
  }

  bool wait_for(short event, Milliseconds patience) {
    const int events = socket_.wait_for(event, patience);
    if ((events & (POLLERR | POLLHUP)) != 0) {
      fail(address_, "the connection broke");
    }
    if (events == 0 && patience > 0ms && has_vanished()) {
      fail(address_, "it no longer answers");
    }
    return events != 0;
  }

  /// TCP itself would try for a quarter of an hour. A full printer is not gone: it acknowledges.
  [[nodiscard]] bool has_vanished() const {
    tcp_info info{};
    socklen_t size = sizeof info;
    ::getsockopt(socket_.get(), IPPROTO_TCP, TCP_INFO, &info, &size);
    return info.tcpi_retransmits > 1 && Milliseconds(info.tcpi_last_ack_recv) > kLongestGap;
  }

  SocketAddress address_;
  Descriptor socket_;
  bool ended_ = false;
};

} // namespace

std::unique_ptr<Port> open_port(const SocketAddress& address) {
  return std::make_unique<SocketPort>(address);
}

} // namespace mazespool::drivers
