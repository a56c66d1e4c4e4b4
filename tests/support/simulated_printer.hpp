#pragma once

#include "tests/support/printer_core.hpp"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace mazespool::test {

/// A printer on a loopback port, or on the far end of a device file.
class SimulatedPrinter {
public:
  explicit SimulatedPrinter(const PrinterBuild& build = {});
  SimulatedPrinter(const PrinterBuild& build, Descriptor device);
  ~SimulatedPrinter();

  /// socket://127.0.0.1:PORT
  [[nodiscard]] std::string uri() const;
  void plug_in();

  /// Happens once it has worked through that many more bytes; at once for 0.
  void suffer(Mishap mishap, std::size_t after_bytes = 0);
  /// The same for anything else, called on the printer's thread while the printer stands still.
  void at_byte(std::size_t after_bytes, std::function<void()> event);
  /// Whether all that was planned has happened.
  [[nodiscard]] bool has_suffered();
  void mend(bool paper_low = false);

  /// The commands that it has obeyed, without status requests.
  [[nodiscard]] std::string paper();
  /// The same, and starts a new roll.
  std::string tear_off();
  [[nodiscard]] drivers::Condition condition();
  [[nodiscard]] bool connected();
  [[nodiscard]] int connections();
  [[nodiscard]] int cuts();
  /// Returns as soon as it has cut that often since it was made; false after a minute.
  bool await_cuts(int count);

private:
  void run(const std::stop_token& stop);
  void accept();
  void take_in();
  void reply();
  void end_link(LinkEnd end);

  Descriptor listener_;
  Descriptor link_;
  std::vector<Descriptor> deaf_links_;
  std::mutex mutex_;
  std::condition_variable worked_;
  PrinterCore core_;
  int connections_ = 0;
  std::jthread thread_;
};

/// A TCP socket that is bound to a free loopback port, and not yet listening.
Descriptor loopback_socket();
int port_of(const Descriptor& socket);
Descriptor connect_to_loopback(int port);

} // namespace mazespool::test
