#pragma once

#include "drivers/device_session.hpp"
#include "tests/support/printer_core.hpp"

#include <vector>

namespace mazespool::test {

/// A sheet's bytes, and what a session is told about them.
struct TestSheet {
  /// `lines` of text that bear `name`, as many `pictures` of 400 bytes, and a cut.
  static TestSheet receipt(char name, int lines, int pictures = 0);

  void add(std::string_view command);
  [[nodiscard]] drivers::OutgoingSheet outgoing() const;

  std::string bytes;
  std::vector<std::uint32_t> boundaries;
  std::uint32_t printed_end = 0;
  Duration plot_time{};
};

/// What has come out of a printer.
struct Paper {
  /// Of each sheet.
  std::vector<int> copies;
  /// Stubs and blank pieces.
  int others = 0;
};

/// A session and a simulated printer on one thread, on a clock that jumps to the next event. The
/// bench also stands in for the daemon: after a break it resynchronizes and tries again.
class Workbench final : public drivers::Clock, public drivers::SendObserver {
public:
  explicit Workbench(const PrinterBuild& build = {});

  [[nodiscard]] Instant now() const override { return now_; }
  void sleep(Duration time) override;
  /// Lets time pass until `holds`, for at most `patience`. Returns whether it does.
  bool wait_until(const std::function<bool()>& holds, Duration patience);
  void after(Duration time, std::function<void()> event);
  /// Once the printer has worked through that many more bytes.
  void suffer(Mishap mishap, std::size_t after_bytes);
  /// The same for a trouble that is mended after `time`.
  void suffer_for(Duration time, Mishap mishap, std::size_t after_bytes);

  /// Prints them all, and lets the printer finish. Returns false if that takes more than an hour or
  /// ten breaks.
  bool print(const std::vector<TestSheet>& sheets);
  [[nodiscard]] Paper paper(const std::vector<TestSheet>& sheets) const;
  /// Lets the printer's habits be learned, and tears the paper off.
  void get_acquainted();

  PrinterCore printer;
  /// Moves bytes over the link, whenever anything may have changed. Returns whether it did.
  std::function<bool()> carry = [] { return false; };
  drivers::Connect connect;
  drivers::DeviceTraits traits;
  drivers::StatusCapabilities capabilities;
  drivers::StopRequest request = drivers::StopRequest::none;

  std::vector<drivers::Delivery> deliveries;
  std::vector<std::string> errors;
  std::set<drivers::Condition> conditions;

private:
  drivers::StopRequest stop_request() override;
  void on_status(drivers::Condition condition, bool paper_low) override;
  void on_begin() override {}
  void on_sent(std::size_t /*bytes*/) override { needs_resync_ = true; }
  void on_resync_cut() override {}

  void settle();
  void run_session(const std::vector<TestSheet>& sheets);

  Instant now_{std::chrono::hours(1)};
  Instant give_up_;
  std::multimap<Instant, std::function<void()>> events_;
  bool needs_resync_ = false;
};

} // namespace mazespool::test
