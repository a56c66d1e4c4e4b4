#pragma once

#include "base/thread_pool.hpp"
#include "daemon/server/routes.hpp"

#include <list>

namespace mazespool::daemon {

/// Answers each connection on a thread of its own, within limits that keep one peer from crowding
/// out the others. It must outlive those threads.
class Server {
public:
  Server(Spool& spool, const Service& service, ThreadPool& threads)
      : spool_(spool), service_(service), threads_(threads) {}

  /// Takes one waiting connection, if there is one. `remote` is for the TCP listener.
  bool accept_from(const Descriptor& listener, bool remote);

  [[nodiscard]] bool has_connections();

  /// Gives up the requests that have not arrived yet.
  void hang_up_on_the_slow();

private:
  struct Connection {
    Descriptor socket;
    bool remote = false;
    /// Whose share it counts against: a user, or the whole network as one.
    std::int64_t peer = 0;
    bool arrived = false;
    bool large = false;
  };
  using Place = std::list<Connection>::iterator;

  void make_room(std::int64_t peer);
  void admit(Place connection, const Caller& caller, const http::Request& request);
  void count_if_large(Place connection, const http::Request& request);
  http::Response answer(Place connection, Caller& caller);
  void serve(Place connection);

  Spool& spool_;
  const Service& service_;
  ThreadPool& threads_;
  std::mutex mutex_;
  /// Oldest first.
  std::list<Connection> connections_;
};

} // namespace mazespool::daemon
