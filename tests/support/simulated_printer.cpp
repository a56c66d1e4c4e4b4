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
    : link_(std::move(device)), core_(build) {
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
    pollfd source{link_ ? link_.get() : listener_.get(), POLLIN, 0};
    const bool listens = !link_ || core_.room() > 0;
    lock.unlock();
    ::poll(&source, listens ? 1 : 0, 2);
    lock.lock();
    if (source.revents != 0 && !link_) {
      accept();
    } else if (source.revents != 0) {
      take_in();
    }
    core_.work(Steady::now());
    reply();
    end_link(core_.take_link_end());
    worked_.notify_all();
  }
}

void SimulatedPrinter::accept() {
  link_ = Descriptor(::accept4(listener_.get(), nullptr, nullptr, SOCK_NONBLOCK | SOCK_CLOEXEC));
  ++connections_;
  core_.accept_connection(Steady::now());
}

void SimulatedPrinter::take_in() {
  std::string bytes(core_.room(), '\0');
  const ssize_t count = ::read(link_.get(), bytes.data(), bytes.size());
  if (count > 0) {
    core_.receive(bytes.substr(0, count), Steady::now());
  } else if (listener_ && core_.may_close() && (count == 0 || errno != EAGAIN)) {
    link_ = {};
  }
}

void SimulatedPrinter::reply() {
  const bool chatty = core_.build.chatty;
  const std::string replies = core_.speak(Steady::now());
  const std::size_t piece = chatty ? 1 : replies.size();
  for (std::size_t at = 0; link_ && at < replies.size(); at += piece) {
    const std::string bytes = replies.substr(at, piece) + (chatty && at % 3 == 1 ? "\x11" : "");
    std::ignore = ::write(link_.get(), bytes.data(), bytes.size());
  }
}

void SimulatedPrinter::end_link(LinkEnd end) {
  if (end == LinkEnd::reset) {
    const linger reset{1, 0};
    ::setsockopt(link_.get(), SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
  }
  if (end == LinkEnd::deaf) {
    deaf_links_.push_back(std::move(link_));
  }
  if (end != LinkEnd::none) {
    link_ = {};
  }
}

void SimulatedPrinter::at_byte(std::size_t after_bytes, std::function<void()> event) {
  std::unique_lock lock(mutex_);
  core_.at_byte(after_bytes, std::move(event));
  if (after_bytes == 0) {
    worked_.wait(lock, [this] { return !core_.has_due_plans(); });
  }
}

void SimulatedPrinter::suffer(Mishap mishap, std::size_t after_bytes) {
  at_byte(after_bytes, [this, mishap] { core_.suffer(mishap); });
}

bool SimulatedPrinter::has_suffered() {
  const std::lock_guard lock(mutex_);
  return !core_.has_plans();
}

void SimulatedPrinter::mend(bool paper_low) {
  const std::lock_guard lock(mutex_);
  core_.firmware.set_condition(drivers::Condition::ready, paper_low);
}

std::string SimulatedPrinter::paper() {
  const std::lock_guard lock(mutex_);
  return core_.firmware.paper;
}

std::string SimulatedPrinter::tear_off() {
  const std::lock_guard lock(mutex_);
  return std::exchange(core_.firmware.paper, {});
}

drivers::Condition SimulatedPrinter::condition() {
  const std::lock_guard lock(mutex_);
  return core_.firmware.condition();
}

bool SimulatedPrinter::connected() {
  const std::lock_guard lock(mutex_);
  return link_ ||
         (core_.firmware.buffered() > 0 && core_.firmware.condition() == drivers::Condition::ready);
}

int SimulatedPrinter::connections() {
  const std::lock_guard lock(mutex_);
  return connections_;
}

int SimulatedPrinter::cuts() {
  const std::lock_guard lock(mutex_);
  return core_.firmware.cuts;
}

bool SimulatedPrinter::await_cuts(int count) {
  std::unique_lock lock(mutex_);
  return worked_.wait_for(lock, 60s, [&] { return core_.firmware.cuts >= count; });
}

} // namespace mazespool::test
