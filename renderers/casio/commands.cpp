#include "renderers/casio/commands.hpp"

#include <fmt/format.h>

#include <utility>

namespace mazespool::renderers::casio {
namespace {

constexpr std::string_view kGraphicMode = "\x1C%";
constexpr std::string_view kFeedClear = "H10";
constexpr std::string_view kDot = "I0,0";
constexpr char kEnd = '\r';
/// With its terminator a command then has the 64 bytes that are known to work.
constexpr std::size_t kLongestCommand = 63;

/// Lengths and angles both count in fifths, and need no digit that is zero.
void append_fifths(std::string& text, int count) {
  if (count < 0) {
    text += '-';
  }
  const fmt::format_int whole(std::abs(count) / 5);
  text.append(whole.data(), whole.size());
  if (const int tenths = std::abs(count) % 5 * 2; tenths != 0) {
    text += '.';
    text += static_cast<char>('0' + tenths);
  }
}

std::string fifths(int count) {
  std::string text;
  append_fifths(text, count);
  return text;
}

int fifths_of_a_degree(double radians) {
  return static_cast<int>(std::lround(radians / kFullTurn * 360 * 5));
}

} // namespace

PlotterSteps to_steps(double millimetres) {
  // Two ways to the same half step must round alike.
  return PlotterSteps(static_cast<int>(std::lrint(millimetres / kPlotterStep.value - 1e-6)));
}

Commands::Commands() {
  sheet_.add_command(kGraphicMode);
}

void Commands::send(std::string_view command) {
  sheet_.bytes += command;
  sheet_.add_command({&kEnd, 1});
}

Commands::Place Commands::visit(Point point) {
  const Place place{to_steps(point.x), to_steps(point.y)};
  place_ = point;
  furthest_ = std::max(furthest_, place.y);
  return place;
}

std::string Commands::absolute(Place place) const {
  return relative({PlotterSteps(0), home_}, place);
}

std::string Commands::relative(Place from, Place to) {
  std::string steps = fifths((to.x - from.x).value);
  steps += ',';
  // The plotter's y grows upward.
  append_fifths(steps, (from.y - to.y).value);
  return steps;
}

void Commands::move(Point point) {
  const Place to = visit(point);
  if (known_place_ != to) {
    const std::string by_place = absolute(to);
    const std::string by_steps = known_place_ ? relative(*known_place_, to) : by_place;
    send(by_steps.size() < by_place.size() ? 'R' + by_steps : 'M' + by_place);
  }
  known_place_ = to;
}

void Commands::draw_path(const Path& path) {
  move(path.front());
  std::string command;
  for (const Point point : path) {
    const Place to = visit(point);
    if (to == known_place_) {
      continue;
    }
    const std::string steps = relative(*std::exchange(known_place_, to), to);
    if (command.size() + 1 + steps.size() > kLongestCommand) {
      send(command);
      command.clear();
    }
    command += command.empty() ? 'I' : ',';
    command += steps;
  }
  send(command.empty() ? kDot : command);
}

void Commands::draw_arc(const Arc& arc) {
  constexpr int kCircle = 360 * 5;
  constexpr PlotterSteps kLeastRadius(2);
  const int sweep = fifths_of_a_degree(-arc.start) - fifths_of_a_degree(-arc.end);
  if (to_steps(arc.radius) < kLeastRadius || sweep == 0) {
    draw_path({arc.at(arc.end), arc.at(arc.start)});
    return;
  }
  const int first = (fifths_of_a_degree(-arc.end) % kCircle + kCircle) % kCircle;
  const std::string angles =
      sweep >= kCircle ? "" : ',' + fifths(first) + ',' + fifths(first + sweep);
  const Place centre{to_steps(arc.centre.x), to_steps(arc.centre.y)};
  send('C' + absolute(centre) + ',' + fifths(to_steps(arc.radius).value) + angles);
  Box box;
  box.include(arc);
  visit(box.most);
  place_ = arc.at(arc.start);
  known_place_.reset();
}

Commands& Commands::pen(Pen pen) {
  if (std::exchange(pen_, pen) != pen) {
    send(fmt::format("J{}", static_cast<int>(pen)));
  }
  return *this;
}

Commands& Commands::draw(const Stroke& stroke) {
  if (const auto* sweep = std::get_if<Sweep>(&stroke)) {
    draw_arc(sweep->arc);
  } else {
    draw_path(std::get<Path>(stroke));
  }
  return *this;
}

Commands& Commands::text(Point baseline, int scale, std::string_view text) {
  if (std::exchange(scale_, scale) != scale) {
    send(fmt::format("S{}", scale));
  }
  move(baseline);
  for (std::size_t at = 0; at < text.size(); at += kLongestCommand - 1) {
    send(fmt::format("P{}", text.substr(at, kLongestCommand - 1)));
  }
  place_.x += static_cast<double>(text.size()) * kLetterPitch * (scale + 1);
  known_place_.reset();
  return *this;
}

Commands& Commands::keep_home_near() {
  // A place has at most 999.8 mm, and the next band may be 400 mm long.
  if (furthest_ - home_ > to_steps(550)) {
    // Going a little further first makes the furthest point one that both sides know exactly.
    move({0, to_millimetres(furthest_ + PlotterSteps(3)).value});
    send("H0");
    home_ = furthest_;
  }
  return *this;
}

spec::Sheet Commands::finish() && {
  sheet_.printed_end = sheet_.boundaries.back();
  send(kFeedClear);
  add_recovery(sheet_);
  return std::move(sheet_);
}

void add_recovery(spec::Sheet& sheet) {
  sheet.abort = std::string(kFeedClear) + kEnd;
  // Ends a half-sent command, and leaves the character mode that a power cycle brings.
  sheet.resync = kEnd + std::string(kGraphicMode) + sheet.abort;
}

} // namespace mazespool::renderers::casio
