#pragma once

#include "drivers/device_session.hpp"
#include "renderers/spec/model.hpp"
#include "renderers/spec/sheet.hpp"
#include "tests/support/plotter_firmware.hpp"

#include <map>
#include <set>

namespace mazespool::test {

/// A session and a simulated plotter on three wires, on a clock that jumps.
class PlotterBench final : public drivers::Clock, public drivers::SendObserver {
public:
  PlotterBench(std::unique_ptr<PlotterFirmware> firmware, drivers::Protocol protocol, int baud);

  [[nodiscard]] drivers::Instant now() const override { return now_; }
  void sleep(drivers::Duration time) override;
  void after(drivers::Duration time, std::function<void()> event);
  /// Once the session has sent that much of its sheet.
  void at_byte(std::size_t offset, std::function<void()> event);

  /// Each opens the port anew. They give the error if there is one, or else the delivery in words.
  std::string send(const spec::Sheet& sheet);
  std::string resync(const spec::Sheet& sheet);

  const std::unique_ptr<PlotterFirmware> plotter;
  /// Otherwise nothing passes either way.
  bool plugged_in = true;
  /// As on an Arduino.
  bool opening_restarts = false;
  drivers::StopRequest request = drivers::StopRequest::none;
  std::set<drivers::Condition> conditions;

private:
  class Cable;

  drivers::StopRequest stop_request() override;
  void on_status(drivers::Condition condition, bool /*paper_low*/) override {
    conditions.insert(condition);
  }
  void on_begin() override {}
  void on_sent(std::size_t bytes) override;
  void on_resync_cut() override {}

  std::string in_session(const std::function<std::string(drivers::DeviceSession&)>& work);

  drivers::Protocol protocol_;
  int baud_;
  drivers::Instant now_{std::chrono::hours(1)};
  drivers::Instant give_up_;
  std::multimap<drivers::Instant, std::function<void()>> timed_;
  std::multimap<std::size_t, std::function<void()>> by_offset_;
};

} // namespace mazespool::test
