#include "tests/drivers/plotter_bench.hpp"

#include "drivers/ports/serial_line.hpp"

namespace mazespool::test {

using namespace std::chrono_literals;

class PlotterBench::Cable final : public drivers::SerialLine {
public:
  explicit Cable(PlotterBench& bench) : bench_(bench) {
    if (bench.opening_restarts) {
      bench.plugged_in = false;
      bench.after(1500ms, [&bench] {
        bench.plotter->speak();
        bench.plotter->restart();
        bench.plugged_in = true;
      });
    }
  }

  [[nodiscard]] bool is_virtual() const override { return false; }
  std::size_t waiting() override { return 0; }
  Signals signals() override { return {}; }

  std::size_t write(std::string_view data) override {
    bench_.plotter->receive(bench_.plugged_in ? data : "");
    return data.size();
  }

  std::string read(Milliseconds patience) override {
    for (const drivers::Instant end = bench_.now() + patience;; bench_.sleep(2ms)) {
      std::string said = bench_.plotter->speak();
      if (bench_.plugged_in && !said.empty()) {
        return said;
      }
      if (bench_.now() >= end) {
        return "";
      }
    }
  }

private:
  PlotterBench& bench_;
};

PlotterBench::PlotterBench(std::unique_ptr<PlotterFirmware> firmware, drivers::Protocol protocol,
                           int baud)
    : plotter(std::move(firmware)), protocol_(protocol), baud_(baud) {}

void PlotterBench::sleep(drivers::Duration time) {
  for (const drivers::Instant end = now_ + time; now_ < end;) {
    now_ = std::min(now_ + 2ms, end);
    while (!timed_.empty() && timed_.begin()->first <= now_) {
      timed_.extract(timed_.begin()).mapped()();
    }
    plotter->work(now_);
  }
}

void PlotterBench::after(drivers::Duration time, std::function<void()> event) {
  timed_.emplace(now_ + time, std::move(event));
}

void PlotterBench::at_byte(std::size_t offset, std::function<void()> event) {
  by_offset_.emplace(offset, std::move(event));
}

void PlotterBench::on_sent(std::size_t bytes) {
  while (!by_offset_.empty() && by_offset_.begin()->first <= bytes) {
    by_offset_.extract(by_offset_.begin()).mapped()();
  }
}

drivers::StopRequest PlotterBench::stop_request() {
  return now_ > give_up_ ? drivers::StopRequest::abort : request;
}

std::string
PlotterBench::in_session(const std::function<std::string(drivers::DeviceSession&)>& work) {
  give_up_ = now_ + 15min;
  drivers::StatusCapabilities capabilities;
  const auto connect = [&] {
    return drivers::make_serial_port(std::make_unique<Cable>(*this), {.baud = baud_}, capabilities,
                                     *this);
  };
  drivers::DeviceSession session(connect, {.protocol = protocol_, .plotter = true}, capabilities,
                                 *this, *this);
  try {
    return work(session);
  } catch (const drivers::DeviceError& error) {
    return error.what();
  } catch (const drivers::Aborted&) {
    return "stuck";
  }
}

std::string PlotterBench::send(const spec::Sheet& sheet) {
  return in_session([&](drivers::DeviceSession& session) {
    constexpr std::array kDeliveries{"cancelled", "sent", "confirmed"};
    const drivers::SheetResult result =
        session.send({sheet.bytes, sheet.boundaries, sheet.printed_end, sheet.abort});
    return kDeliveries.at(static_cast<std::size_t>(result.delivery));
  });
}

std::string PlotterBench::resync(const spec::Sheet& sheet) {
  return in_session([&](drivers::DeviceSession& session) {
    return session.resync(sheet.resync) ? "in step" : "out of step";
  });
}

} // namespace mazespool::test
