#pragma once

#include "tests/drivers/workbench.hpp"

#include <list>

namespace mazespool::test {

/// Puts the bench's printer on a network, where it takes one connection at a time.
class Network {
public:
  explicit Network(Workbench& bench);

  /// Nothing passes either way for this long.
  void stall(Duration time);

  int connections = 0;
  /// It takes no new connection while a deaf one is open.
  bool wedges = false;
  /// It leaves a connection open after the host has closed its half.
  bool never_closes = false;

private:
  struct Connection;
  class Socket;

  bool carry();
  bool serve(Connection& connection);

  Workbench& bench_;
  std::list<std::shared_ptr<Connection>> waiting_;
  bool stalled_ = false;
};

/// Puts it on a cable that stays up whatever happens to the printer, as USB and Centronics do.
class Cable {
public:
  explicit Cable(Workbench& bench, bool two_way = true);

  drivers::Condition lines = drivers::Condition::ready;

private:
  class Plug;
};

} // namespace mazespool::test
