#include "tests/support/plotter_firmware.hpp"

#include <algorithm>
#include <deque>

namespace mazespool::test {
namespace {

constexpr std::size_t kReceiveBuffer = 128;
constexpr std::size_t kPlannedBlocks = 15;
constexpr std::size_t kLongestLine = 79;

class Grbl final : public PlotterFirmware {
public:
  explicit Grbl(bool needs_homing) : needs_homing_(needs_homing), locked_(needs_homing) {}

  void receive(std::string_view bytes) override {
    for (const char byte : bytes) {
      if (byte == '?') {
        speech_ += '<' + state() + "|MPos:0.000,0.000,0.000|FS:0,0>\r\n";
      } else if (byte == '!' || byte == '~') {
        set_paused(byte == '!');
      } else if (byte == '\x18') {
        reset(locked_ || state() == "Run" || state() == "Hold:1");
      } else if (buffer_.size() == kReceiveBuffer) {
        ++overruns;
      } else {
        buffer_ += byte != '\n' && std::exchange(garble_next, false) ? '#' : byte;
      }
      most_buffered = std::max(most_buffered, buffer_.size());
    }
  }

  void work(drivers::Instant now) override {
    moving_ = now < move_ends_;
    if (!moving_ && !held_ && !planned_.empty()) {
      carry_out(planned_.front());
      planned_.pop_front();
      move_ends_ = now + move_time;
      moving_ = true;
    }
    while (!held_ && !at_limit_ && take_line()) {
    }
  }

  void set_paused(bool paused) override { held_ = paused && !locked_; }
  void restart() override { reset(needs_homing_); }

  /// After a hard limit it does nothing but report its state, until it is reset.
  void set_fault(bool faulty) override {
    if (faulty) {
      planned_.clear();
      locked_ = at_limit_ = true;
      speech_ += "ALARM:1\r\n[MSG:Reset to continue]\r\n";
    } else {
      restart();
    }
  }

  [[nodiscard]] bool at_rest() const override {
    return buffer_.empty() && planned_.empty() && !moving_;
  }

private:
  [[nodiscard]] std::string state() const {
    if (locked_) {
      return "Alarm";
    }
    if (held_) {
      return moving_ ? "Hold:1" : "Hold:0";
    }
    return moving_ || !planned_.empty() ? "Run" : "Idle";
  }

  void reset(bool locked) {
    buffer_.clear();
    line_.clear();
    planned_.clear();
    move_ends_ = {};
    held_ = at_limit_ = moving_ = false;
    locked_ = locked;
    speech_ += "\r\nGrbl 1.1h ['$' for help]\r\n";
    speech_ += locked ? "[MSG:'$H'|'$X' to unlock]\r\n" : "";
  }

  void carry_out(const std::string& line) {
    obeyed += line;
    if (const std::size_t z = line.find('Z'); z != std::string::npos) {
      pen_down = std::stod(line.substr(z + 1)) <= 0;
    }
  }

  /// Returns whether it has answered a line.
  bool take_line() {
    while (!line_.ends_with('\n') && !buffer_.empty()) {
      line_ += buffer_.front();
      buffer_.erase(0, 1);
    }
    const bool waits_for_rest = line_.starts_with("G4") || line_.starts_with("$H");
    if (!line_.ends_with('\n') || planned_.size() == kPlannedBlocks ||
        (waits_for_rest && (moving_ || !planned_.empty()))) {
      return false;
    }
    speech_ += answer(std::exchange(line_, {})) + "\r\n";
    return true;
  }

  std::string answer(const std::string& line) {
    if (line == "$H\n") {
      obeyed += line;
      locked_ = locked_ && !needs_homing_;
      return needs_homing_ ? "ok" : "error:5";
    }
    if (locked_) {
      return "error:9";
    }
    if (line.size() > kLongestLine) {
      return "error:11";
    }
    if (line.find('#') != std::string::npos) {
      return "error:1";
    }
    if (!line.starts_with("G4")) {
      planned_.push_back(line);
    }
    return "ok";
  }

  bool needs_homing_;
  bool locked_;
  std::string buffer_;
  std::string line_;
  std::deque<std::string> planned_;
  drivers::Instant move_ends_;
  bool moving_ = false;
  bool held_ = false;
  bool at_limit_ = false;
};

} // namespace

std::unique_ptr<PlotterFirmware> grbl_firmware(bool needs_homing) {
  return std::make_unique<Grbl>(needs_homing);
}

} // namespace mazespool::test
