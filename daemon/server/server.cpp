#include "daemon/server/server.hpp"

#include "daemon/queue/admission.hpp"
#include "daemon/server/problems.hpp"
#include "daemon/server/web.hpp"

#include <fmt/core.h>
#include <sys/socket.h>

#include <array>

namespace mazespool::daemon {
namespace {

using namespace std::chrono_literals;
using Steady = std::chrono::steady_clock;

constexpr int kMostConnections = 256;
/// Requests of a megabyte or more.
constexpr int kMostLarge = 4;
constexpr std::int64_t kTheNetwork = -1;

void send(
    const Descriptor& socket, http::Response response, bool remote,
    const std::function<void()>& on_start = [] {}) {
  response.headers[http::kVersionHeader] = MAZESPOOL_VERSION;
  if (remote) {
    add_browser_rules(response.headers);
  }
  try {
    http::write_response(socket, response, on_start);
  } catch (const std::system_error&) {
    // The client has gone, and there is no one else to tell.
    return;
  }
}

/// Closing on a client that is still sending would reset the connection, and with it the reply.
void let_finish_sending(const Descriptor& socket) {
  ::shutdown(socket.get(), SHUT_WR);
  std::array<char, 16 << 10> discarded{};
  const auto deadline = Steady::now() + 1s;
  while (Steady::now() < deadline && socket.wait_for(POLLIN, 100ms) != 0 &&
         ::recv(socket.get(), discarded.data(), discarded.size(), MSG_DONTWAIT) > 0) {
  }
}

Progress progress_replies(const Descriptor& socket) {
  return [&socket, last = Steady::now()](int done, int all) mutable {
    if (Steady::now() < last + 200ms) {
      return;
    }
    last = Steady::now();
    try {
      http::write_response(
          socket, {http::kProcessing, {{http::kProgressHeader, fmt::format("{}/{}", done, all)}}});
    } catch (const std::system_error&) {
      throw http::Failure(http::kUnavailable, "the client has gone");
    }
  };
}

} // namespace

bool Server::accept_from(const Descriptor& listener, bool remote) {
  Descriptor socket(::accept4(listener.get(), nullptr, nullptr, SOCK_CLOEXEC));
  if (!socket) {
    // Out of descriptors, the listener stays ready.
    if (errno == EMFILE || errno == ENFILE) {
      std::this_thread::sleep_for(50ms);
    }
    return false;
  }
  const std::int64_t peer = remote ? kTheNetwork : std::int64_t{peer_user(socket)};
  const std::lock_guard lock(mutex_);
  const auto connection =
      connections_.insert(connections_.end(), {std::move(socket), remote, peer});
  try {
    make_room(peer);
    threads_.run([this, connection] { serve(connection); });
  } catch (const std::exception&) {
    send(connection->socket, current_problem(remote), remote);
    connections_.erase(connection);
  }
  return true;
}

/// A peer with too many connections loses the oldest on which no request has come.
void Server::make_room(std::int64_t peer) {
  const auto count = std::ranges::count(connections_, peer, &Connection::peer);
  if (count <= kMostConnections) {
    return;
  }
  const auto oldest = std::ranges::find_if(connections_, [peer](const Connection& connection) {
    return connection.peer == peer && !connection.arrived;
  });
  if (oldest == std::prev(connections_.end()) || count > 2 * kMostConnections) {
    throw http::Failure(http::kTooMany,
                        fmt::format("{} calls at once is the limit", kMostConnections),
                        "try again");
  }
  ::shutdown(oldest->socket.get(), SHUT_RD);
  oldest->arrived = true;
}

bool Server::has_connections() {
  const std::lock_guard lock(mutex_);
  return !connections_.empty();
}

void Server::hang_up_on_the_slow() {
  const std::lock_guard lock(mutex_);
  for (const Connection& connection : connections_) {
    ::shutdown(connection.socket.get(), SHUT_RD);
  }
}

void Server::admit(Place connection, const Caller& caller, const http::Request& request) {
  if (connection->remote) {
    guard_web_request(spool_, *service_.web, request);
  }
  if (!connection->remote || !page_file(request)) {
    check_call(caller, request);
  }
  count_if_large(connection, request);
  if (connection->large) {
    // Before the body is read, since it and the copies that parsing makes fill the daemon's memory.
    take_slot(spool_, caller, Weight::heaviest);
  }
}

void Server::count_if_large(Place connection, const http::Request& request) {
  const std::lock_guard lock(mutex_);
  connection->large = http::header(request.headers, "content-length").size() > 6 ||
                      request.headers.contains("transfer-encoding");
  const auto large = std::ranges::count_if(connections_, [&](const Connection& other) {
    return other.large && other.peer == connection->peer;
  });
  if (connection->large && large > kMostLarge) {
    connection->large = false;
    throw http::Failure(http::kTooMany,
                        fmt::format("{} large requests at once is the limit", kMostLarge),
                        "try again");
  }
}

http::Response Server::answer(Place connection, Caller& caller) {
  const Descriptor& socket = connection->socket;
  http::Request request = http::read_request(
      socket, [&](const http::Request& header) { admit(connection, caller, header); });
  {
    const std::lock_guard lock(mutex_);
    connection->arrived = true;
  }
  if (auto file = connection->remote ? page_file(request) : std::nullopt) {
    return std::move(*file);
  }
  if (request.headers.contains(http::kProgressHeader)) {
    caller.progress = progress_replies(socket);
  }
  caller.timezone = http::header(request.headers, "mazespool-timezone");
  return answer_call(spool_, service_, caller, std::move(request));
}

void Server::serve(Place connection) {
  const Descriptor& socket = connection->socket;
  bool replying = false;
  try {
    Caller caller = connection->remote ? household() : local_caller(socket, service_.group);
    send(socket, answer(connection, caller), connection->remote, [&] {
      replying = true;
      caller.progress = {};
    });
  } catch (const std::exception&) {
    // A reply that has begun can only be cut short, which the client sees by its chunks.
    const http::Response problem = current_problem(connection->remote);
    if (!replying) {
      send(socket, problem, connection->remote);
      let_finish_sending(socket);
    }
  }
  const std::lock_guard lock(mutex_);
  connections_.erase(connection);
}

} // namespace mazespool::daemon
