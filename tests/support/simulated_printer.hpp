#pragma once

#include "tests/support/firmware.hpp"

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <thread>

namespace mazespool::test {

struct PrinterBuild {
  Speech speech = Speech::confirmations;
  std::size_t buffer = 4096;
  /// 0 for as fast as it can.
  int bytes_per_second = 0;
  /// Replies come a byte at a time, mixed with XON and automatic status.
  bool chatty = false;
  /// Otherwise connections are refused until plug_in().
  bool plugged_in = true;
};

enum class Mishap {
  /// Both last until mend().
  paper_out,
  cover_open,
  /// Takes no data until mend(), and says that all is well.
  busy,
  lost_link,
  /// With the link up. It swallows what comes until the host has asked how it is, as a real
  /// printer does in the seconds that it takes to start.
  power_cycle,
};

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
  /// Returns as soon as it has cut that often since it was made; false after a minute.
  bool await_cuts(int count);

private:
  void run(const std::stop_token& stop);
  void take_in();
  void work();
  void reply();

  PrinterBuild build_;
  Descriptor listener_;
  Descriptor link_;
  std::mutex mutex_;
  std::condition_variable worked_;
  Firmware firmware_;
  bool off_ = false;
  std::string swallowed_;
  std::size_t steps_ = 0;
  std::multimap<std::size_t, std::function<void()>> plans_;
  std::chrono::steady_clock::time_point free_at_;
  std::jthread thread_;
};

/// A TCP socket that is bound to a free loopback port, and not yet listening.
Descriptor loopback_socket();
int port_of(const Descriptor& socket);
Descriptor connect_to_loopback(int port);

} // namespace mazespool::test
