#include "tests/support/plotter_firmware.hpp"

#include <algorithm>

namespace mazespool::test {
namespace {

class Hpgl final : public PlotterFirmware {
public:
  explicit Hpgl(std::size_t size) : size_(size) {}

  void receive(std::string_view bytes) override {
    for (const char byte : bytes) {
      if (byte == '\x1b' || !control_.empty()) {
        take_control(byte);
      } else if (buffer_.size() == size_) {
        ++overruns;
        line_error_ = 16;
      } else if (std::exchange(garble_next, false)) {
        line_error_ = 15;
      } else {
        buffer_ += byte;
      }
      most_buffered = std::max(most_buffered, buffer_.size());
    }
  }

  void work(drivers::Instant now) override {
    busy_ = now < busy_until_;
    while (!busy_ && !view_ && !lever_ && !buffer_.empty()) {
      const char byte = buffer_.front();
      buffer_.erase(0, 1);
      if (byte >= ' ') {
        parsed_ += byte;
      }
      if (byte == ';' && obey(std::exchange(parsed_, {}))) {
        busy_until_ = now + move_time;
        busy_ = true;
      }
    }
  }

  void set_paused(bool paused) override { view_ = paused; }
  void set_fault(bool faulty) override { lever_ = faulty; }

  void restart() override {
    buffer_ = parsed_ = control_ = speech_ = "";
    pen_down = holds_pen = view_ = false;
    line_error_ = 0;
  }

  [[nodiscard]] bool at_rest() const override { return buffer_.empty() && !busy_; }

private:
  void say(std::size_t number) { speech_ += std::to_string(number) + '\r'; }

  /// These never enter the buffer.
  void take_control(char byte) {
    control_ += byte;
    if (control_.size() < 3) {
      return;
    }
    const std::string control = std::exchange(control_, {}).substr(1);
    if (control == ".B") {
      say(size_ - buffer_.size());
    } else if (control == ".O") {
      const int panel = view_ ? 16 : 0;
      say((buffer_.empty() ? 8 : 0) + (lever_ ? 32 : panel));
    } else if (control == ".E") {
      say(std::exchange(line_error_, 0));
    } else if (control == ".K") {
      buffer_ = parsed_ = "";
    } else if (control != ".(" && control != ".J" && control != ".R") {
      line_error_ = 11;
    }
  }

  /// Returns whether that takes time.
  bool obey(const std::string& instruction) {
    if (instruction == "OA;") {
      speech_ += pen_down ? "120,340,1\r" : "120,340,0\r";
    }
    if (instruction == "OA;" || instruction == ";") {
      return false;
    }
    obeyed += instruction;
    if (instruction.starts_with("SP")) {
      holds_pen = instruction != "SP0;";
    }
    pen_down = (pen_down || instruction.starts_with("PD")) && !instruction.starts_with("PU") &&
               instruction != "IN;";
    return true;
  }

  std::size_t size_;
  std::string buffer_;
  std::string parsed_;
  std::string control_;
  drivers::Instant busy_until_;
  bool busy_ = false;
  bool view_ = false;
  bool lever_ = false;
  int line_error_ = 0;
};

} // namespace

std::unique_ptr<PlotterFirmware> hpgl_firmware(std::size_t buffer) {
  return std::make_unique<Hpgl>(buffer);
}

} // namespace mazespool::test
