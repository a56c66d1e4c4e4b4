#include "tests/support/simulated_printer.hpp"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include <csignal>

namespace mazespool::test {
namespace {

using namespace std::chrono_literals;
using Steady = std::chrono::steady_clock;

sockaddr_in loopback(int port) {
  return {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
}

} // namespace

Descriptor loopback_socket() {
  Descriptor socket(::socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
  const sockaddr_in address = loopback(0);
  checked(::bind(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address),
          "bind");
  return socket;
}

int port_of(const Descriptor& socket) {
  sockaddr_in address{};
  socklen_t size = sizeof address;
  ::getsockname(socket.get(), reinterpret_cast<sockaddr*>(&address), &size);
  return ntohs(address.sin_port);
}

Descriptor connect_to_loopback(int port) {
  Descriptor socket(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  const sockaddr_in address = loopback(port);
  const bool made =
      ::connect(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
  return made ? std::move(socket) : Descriptor();
}

SimulatedPrinter::SimulatedPrinter(const PrinterBuild& build) : SimulatedPrinter(build, {}) {}

SimulatedPrinter::SimulatedPrinter(const PrinterBuild& build, Descriptor device)
    : build_(build), link_(std::move(device)), firmware_(build.speech) {
  std::signal(SIGPIPE, SIG_IGN);
  if (!link_) {
    listener_ = loopback_socket();
    const int yes = 1;
    const int size = static_cast<int>(build.buffer);
    ::setsockopt(listener_.get(), IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
    ::setsockopt(listener_.get(), SOL_SOCKET, SO_RCVBUF, &size, sizeof size);
  }
  if (build.plugged_in) {
    plug_in();
  }
}

SimulatedPrinter::~SimulatedPrinter() = default;

std::string SimulatedPrinter::uri() const {
  return "socket://127.0.0.1:" + std::to_string(port_of(listener_));
}

void SimulatedPrinter::plug_in() {
  ::listen(listener_.get(), SOMAXCONN);
  thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

void SimulatedPrinter::run(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (!stop.stop_requested()) {
    const bool has_room = firmware_.buffered() < build_.buffer;
    pollfd source{link_ ? link_.get() : listener_.get(), POLLIN, 0};
    lock.unlock();
    ::poll(&source, has_room ? 1 : 0, 2);
    lock.lock();
    if (source.revents != 0 && !link_) {
      link_ =
          Descriptor(::accept4(listener_.get(), nullptr, nullptr, SOCK_NONBLOCK | SOCK_CLOEXEC));
    } else if (source.revents != 0) {
      take_in();
    }
    work();
    reply();
  }
}

void SimulatedPrinter::take_in() {
  std::string bytes(build_.buffer - firmware_.buffered(), '\0');
  const ssize_t count = ::read(link_.get(), bytes.data(), bytes.size());
  if (count <= 0) {
    if (listener_ && (count == 0 || errno != EAGAIN)) {
      link_ = {};
    }
    return;
  }
  bytes.resize(count);
  if (off_) {
    swallowed_ += bytes;
    off_ = !swallowed_.ends_with("\x10\x04\x04");
  } else {
    firmware_.receive(bytes);
  }
}

void SimulatedPrinter::work() {
  const auto now = Steady::now();
  free_at_ = std::max(free_at_, now - 10ms);
  for (;;) {
    while (!plans_.empty() && plans_.begin()->first <= steps_) {
      plans_.extract(plans_.begin()).mapped()();
    }
    if (free_at_ > now || !firmware_.step()) {
      break;
    }
    ++steps_;
    free_at_ += build_.bytes_per_second > 0 ? Steady::duration(1s) / build_.bytes_per_second : 0s;
  }
  worked_.notify_all();
}

void SimulatedPrinter::reply() {
  if (build_.chatty && !firmware_.replies.empty()) {
    firmware_.send_automatic_status();
  }
  const std::string replies = std::exchange(firmware_.replies, {});
  const std::size_t piece = build_.chatty ? 1 : replies.size();
  for (std::size_t at = 0; link_ && at < replies.size(); at += piece) {
    const std::string bytes =
        replies.substr(at, piece) + (build_.chatty && at % 3 == 1 ? "\x11" : "");
    std::ignore = ::write(link_.get(), bytes.data(), bytes.size());
  }
}

void SimulatedPrinter::at_byte(std::size_t after_bytes, std::function<void()> event) {
  std::unique_lock lock(mutex_);
  plans_.emplace(steps_ + after_bytes, std::move(event));
  if (after_bytes == 0) {
    worked_.wait(lock, [this] { return plans_.empty() || plans_.begin()->first > steps_; });
  }
}

void SimulatedPrinter::suffer(Mishap mishap, std::size_t after_bytes) {
  at_byte(after_bytes, [this, mishap] {
    if (mishap == Mishap::lost_link) {
      const linger reset{1, 0};
      ::setsockopt(link_.get(), SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
      link_ = {};
    } else if (mishap == Mishap::power_cycle) {
      firmware_.reset();
      swallowed_.clear();
      off_ = true;
    } else {
      firmware_.set_condition(mishap == Mishap::paper_out    ? drivers::Condition::paper_out
                              : mishap == Mishap::cover_open ? drivers::Condition::cover_open
                                                             : drivers::Condition::busy);
    }
  });
}

bool SimulatedPrinter::has_suffered() {
  const std::lock_guard lock(mutex_);
  return plans_.empty();
}

void SimulatedPrinter::mend(bool paper_low) {
  const std::lock_guard lock(mutex_);
  firmware_.set_condition(drivers::Condition::ready, paper_low);
}

std::string SimulatedPrinter::paper() {
  const std::lock_guard lock(mutex_);
  return firmware_.paper;
}

std::string SimulatedPrinter::tear_off() {
  const std::lock_guard lock(mutex_);
  return std::exchange(firmware_.paper, {});
}

drivers::Condition SimulatedPrinter::condition() {
  const std::lock_guard lock(mutex_);
  return firmware_.condition();
}

bool SimulatedPrinter::connected() {
  const std::lock_guard lock(mutex_);
  return link_ || (firmware_.buffered() > 0 && firmware_.condition() == drivers::Condition::ready);
}

bool SimulatedPrinter::await_cuts(int count) {
  std::unique_lock lock(mutex_);
  return worked_.wait_for(lock, 60s, [&] { return firmware_.cuts >= count; });
}

} // namespace mazespool::test
