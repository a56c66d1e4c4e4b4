#include "renderers/hpgl/backend.hpp"

#include "base/text.hpp"
#include "renderers/pen/moves.hpp"

#include <fmt/core.h>

namespace mazespool::renderers::hpgl {
namespace {

/// A pen that is left out dries.
constexpr std::string_view kPutPenAway = "PU;SP0;";
constexpr std::size_t kLongestCommand = 56;
/// At and above this, in millimetres a second, the plotter is left at its own full speed.
constexpr double kFullSpeed = 380;

/// Words are drawn as lines, so no user's text ever reaches the plotter. Strokes begin at an
/// absolute place and go on in relative steps, which take half the time on the cable.
class Instructions {
public:
  explicit Instructions(const spec::PlotterFacts& plotter) {
    send("IN");
    if (plotter.paper_code) {
      send(fmt::format("PS{}", *plotter.paper_code));
    }
    if (plotter.millimetres_per_second < kFullSpeed) {
      send("VS" + decimal_text(std::max(plotter.millimetres_per_second / 10, 1.0), 1));
    }
  }

  void operator()(pen::PickPen pick) {
    lift();
    send(fmt::format("SP{}", pick.pen + 1));
  }

  void operator()(pen::Travel travel) {
    lift();
    go_to(travel.to);
  }

  void operator()(pen::Line line) {
    lower();
    if (!at_) {
      go_to(line.to);
      return;
    }
    const std::string steps = fmt::format("{},{}", line.to.x - at_->x, line.to.y - at_->y);
    if (relative_.size() + steps.size() >= kLongestCommand) {
      end_relative();
    }
    relative_ += (relative_.empty() ? "PR" : ",") + steps;
    at_ = line.to;
  }

  void operator()(const pen::Curve& curve) {
    lower();
    send(fmt::format("AA{},{},{}", curve.centre.x, curve.centre.y, decimal_text(curve.degrees, 3)));
    at_.reset();
  }

  spec::Sheet finish() && {
    lift();
    sheet_.printed_end = sheet_.boundaries.back();
    go_to({});
    send("SP0");
    return std::move(sheet_);
  }

private:
  void end_relative() {
    if (!relative_.empty()) {
      sheet_.add_command(std::exchange(relative_, "") + ';');
    }
  }

  void send(const std::string& instruction) {
    end_relative();
    sheet_.add_command(instruction + ';');
  }

  void go_to(pen::Place place) {
    send(fmt::format("PA{},{}", place.x, place.y));
    at_ = place;
  }

  void lift() {
    if (std::exchange(down_, false)) {
      send("PU");
    }
  }

  void lower() {
    if (!std::exchange(down_, true)) {
      send("PD");
    }
  }

  spec::Sheet sheet_;
  /// The steps that are gathered for one PR.
  std::string relative_;
  /// Empty after an arc, where only the plotter knows the exact step.
  std::optional<pen::Place> at_;
  bool down_ = false;
};

void add_recovery(spec::Sheet& sheet, const spec::Model& /*model*/) {
  // ETX ends a label, and the semicolon any other instruction that was broken off.
  sheet.abort = sheet.resync = fmt::format("\x03;{}", kPutPenAway);
}

} // namespace

constinit const Backend kBackend{pen::styles, pen::metrics, write_each<pen::render<Instructions>>,
                                 pen::test_page<Instructions>, add_recovery};

} // namespace mazespool::renderers::hpgl
