#include "renderers/gcode/backend.hpp"

#include "base/gcode.hpp"
#include "base/text.hpp"
#include "renderers/pen/moves.hpp"

#include <fmt/core.h>

namespace mazespool::renderers::gcode {
namespace {

/// Millimetres, absolute places, arcs on the bed, and speeds by the minute.
constexpr std::string_view kModes = "G21G90G17G94";
constexpr std::string_view kBackToCorner = "G0X0Y0\n";

/// Words are drawn as lines, so no user's text ever reaches the machine, which would obey some of
/// its characters even in a comment.
class Program {
public:
  explicit Program(const spec::PlotterFacts& plotter)
      : plotter_(plotter), commands_(plotter.pen_commands.value_or(spec::PenCommands())) {
    if (plotter.homes) {
      send("$H");
      send(kModes);
    } else {
      // The corner is where the pen stands. GRBL does not store this offset.
      send(fmt::format("{}G92X0Y0", kModes));
    }
    send(commands_.up);
  }

  void operator()(pen::PickPen /*pick*/) {}

  void operator()(pen::Travel travel) {
    lift();
    move("G0", travel.to, "");
  }

  void operator()(pen::Line line) {
    lower();
    move("G1", line.to, "");
  }

  void operator()(const pen::Curve& curve) {
    lower();
    move(curve.degrees < 0 ? "G2" : "G3", curve.to,
         word('I', curve.centre.x - at_.x) + word('J', curve.centre.y - at_.y));
  }

  spec::Sheet finish() && {
    lift();
    sheet_.printed_end = sheet_.boundaries.back();
    send(kBackToCorner);
    return std::move(sheet_);
  }

private:
  [[nodiscard]] std::string word(char letter, int steps) const {
    return letter + decimal_text(steps * plotter_.step.value, kGcodeDecimals);
  }

  void send(std::string_view lines) {
    for (const std::string_view line : split(lines, '\n')) {
      if (!line.empty()) {
        sheet_.add_command(fmt::format("{}\n", line));
      }
    }
  }

  void move(std::string line, pen::Place to, const std::string& centre) {
    if (to.x != at_.x || !has_moved_) {
      line += word('X', to.x);
    }
    if (to.y != at_.y || to.x == at_.x || !has_moved_) {
      line += word('Y', to.y);
    }
    line += centre;
    // The pen commands may have set a speed of their own.
    if (down_ && !std::exchange(has_speed_, true)) {
      line += 'F' + decimal_text(plotter_.millimetres_per_second * 60, 0);
    }
    sheet_.add_command(line + '\n');
    at_ = to;
    has_moved_ = true;
  }

  void lift() {
    if (std::exchange(down_, false)) {
      send(commands_.up);
    }
  }

  void lower() {
    if (!std::exchange(down_, true)) {
      send(commands_.down);
      has_speed_ = false;
    }
  }

  const spec::PlotterFacts& plotter_;
  spec::PenCommands commands_;
  spec::Sheet sheet_;
  pen::Place at_;
  /// Until then, homing may have left the pen anywhere.
  bool has_moved_ = false;
  bool down_ = false;
  bool has_speed_ = false;
};

void add_recovery(spec::Sheet& sheet, const spec::Model& model) {
  const std::string up = model.plotter().pen_commands.value_or(spec::PenCommands()).up;
  // This makes no move, since a machine that has lost its place could run off the bed.
  sheet.resync = fmt::format("{}\n{}", kModes, up);
  sheet.abort = sheet.resync + std::string(kBackToCorner);
}

} // namespace

constinit const Backend kBackend{pen::styles, pen::metrics, write_each<pen::render<Program>>,
                                 pen::test_page<Program>, add_recovery};

} // namespace mazespool::renderers::gcode
