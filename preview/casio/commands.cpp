#include "preview/casio/commands.hpp"

#include "preview/casio/figures.hpp"
#include "preview/casio/parameters.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

namespace mazespool::preview::virtual_plotter {
namespace {

using P = const Parameters&;

void draw(Plotter& plotter, P p) {
  const bool from_the_pen = p.size() > 0 && !p.given(0);
  if (!from_the_pen) {
    plotter.move_to(plotter.origin + p.point(0));
  }
  for (std::size_t i = from_the_pen ? 1 : 2; i < p.size(); i += 2) {
    plotter.draw_to(plotter.origin + p.point(i), plotter.modes.line_type);
  }
}

void draw_relative(Plotter& plotter, P p) {
  for (std::size_t i = 0; i == 0 || i < p.size(); i += 2) {
    plotter.draw_to(plotter.at() + p.point(i), plotter.modes.line_type);
  }
}

void move(Plotter& plotter, P p) {
  p.expect({0, 1, 2});
  const auto or_zero = [&](std::size_t at) -> double { return p.given(at) ? p[at] : 0; };
  plotter.move_to(plotter.origin + Point{or_zero(0), or_zero(1)});
}

void move_relative(Plotter& plotter, P p) {
  p.expect({2});
  plotter.move_to(plotter.at() + p.point(0));
}

void rectangle(Plotter& plotter, P p) {
  p.expect({4});
  draw_rectangle(plotter, plotter.origin + p.point(0), plotter.origin + p.point(2));
}

void circle(Plotter& plotter, P p) {
  const std::size_t radius = p.given(0) ? 2 : 1;
  p.expect({radius + 1, radius + 3});
  const bool whole = p.size() == radius + 1;
  const int from = whole ? 0 : p[radius + 1];
  const int to = whole ? 3600 : p[radius + 2];
  if (p[radius] < 4 || to <= from) {
    throw ParameterError("the radius is under 0.4, or the angles do not rise");
  }
  draw_arc(plotter, p.given(0) ? plotter.origin + p.point(0) : plotter.at(), p[radius], from, to);
}

void set_origin(Plotter& plotter, P p) {
  p.expect({0, 2});
  plotter.origin = p.size() == 0 ? plotter.at() : plotter.home + p.point(0);
}

void go_home(Plotter& plotter, P p) {
  p.expect({0, 1});
  if (p.size() == 0) {
    return plotter.move_to({0, plotter.foremost()});
  }
  if (p[0] < 0) {
    throw ParameterError("a parameter is out of range");
  }
  plotter.move_to({0, plotter.foremost() - p[0]});
  plotter.set_home();
}

void feed(Plotter& plotter, P p) {
  p.expect({1});
  const Point shift{0, -p.whole(0, -999, 999) * plotter.modes.line_pitch()};
  plotter.home = plotter.home + shift;
  plotter.origin = plotter.origin + shift;
  plotter.move_to(plotter.at() + shift);
}

int only_choice(P p, int most) {
  p.expect({1});
  return p.whole(0, 0, most);
}

template <int Modes::* Mode, int Most>
void set_mode(Plotter& plotter, P p) {
  plotter.modes.*Mode = only_choice(p, Most);
}

void set_dash_pitch(Plotter& plotter, P p) {
  p.expect({1});
  if (p[0] < 0) {
    throw ParameterError("a parameter is out of range");
  }
  plotter.modes.dash_pitch = p[0];
}

void set_gaps(Plotter& plotter, P p) {
  p.expect({1, 2});
  plotter.modes.letter_gap = p.whole(0, 0, 15);
  if (p.size() == 2) {
    plotter.modes.line_gap = p.whole(1, 0, 15);
  }
}

void axis(Plotter& plotter, P p) {
  constexpr std::array<Point, 4> kDirections{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
  p.expect({3});
  const double step = p.whole(1, 1, 999) * kTenthsPerMillimetre;
  draw_axis(plotter, kDirections.at(p.whole(0, 0, 3)) * step, p.whole(2, 1, 999));
}

void stripes(Plotter& plotter, P p) {
  p.expect({3, 4});
  const int direction = p.whole(0, 0, 2);
  const Point wide{p.point(1).x, 0};
  const Point tall{0, p.point(1).y};
  const double gap = p.size() == 4 ? p[3] : kTenthsPerMillimetre;
  if (gap < kTenthsPerStep) {
    throw ParameterError("a parameter is out of range");
  }
  if (direction != 0) {
    draw_stripes(plotter, direction == 1 ? wide : tall, direction == 1 ? tall : wide, gap);
  }
}

void pen_test(Plotter& plotter, P p) {
  p.expect({0});
  draw_pen_test(plotter);
}

struct Command {
  char letter;
  void (*obey)(Plotter&, P);
};

constexpr auto kCommands = std::to_array<Command>({
    {'D', draw},
    {'I', draw_relative},
    {'M', move},
    {'R', move_relative},
    {'A', rectangle},
    {'C', circle},
    {'O', set_origin},
    {'H', go_home},
    {'F', feed},
    {'J', [](Plotter& plotter, P p) { plotter.change_pen(only_choice(p, 3)); }},
    {'L', set_mode<&Modes::line_type, 3>},
    {'B', set_dash_pitch},
    {'S', set_mode<&Modes::scale, 9>},
    {'Z', set_gaps},
    {'Q', set_mode<&Modes::quarter_turns, 3>},
    {'Y', set_mode<&Modes::vertical, 1>},
    {'N', [](Plotter& plotter, P p) { draw_mark(plotter, only_choice(p, 9)); }},
    {'X', axis},
    {'G', stripes},
    {'@', pen_test},
});

} // namespace

void obey(Plotter& plotter, std::string_view command) {
  constexpr std::size_t kLongestCommand = 64;
  command.remove_prefix(std::min(command.find_first_not_of(' '), command.size()));
  if (command.empty()) {
    return;
  }
  if (command.size() > kLongestCommand) {
    plotter.object(
        fmt::format("a command of over {} bytes may not fit the buffer", kLongestCommand));
  }
  if (command.front() == 'P') {
    return plotter.write(command.substr(1));
  }
  const auto* known = std::ranges::find(kCommands, command.front(), &Command::letter);
  if (known == kCommands.end()) {
    return write_error(plotter, "C-ERR", "there is no such command");
  }
  try {
    const Parameters parameters(command.substr(1));
    if (!parameters.in_whole_steps()) {
      plotter.plot.in_whole_steps = false;
    }
    known->obey(plotter, parameters);
  } catch (const ParameterError& error) {
    write_error(plotter, "P-ERR", fmt::format("{}: {}", known->letter, error.what()));
  }
}

void write_error(Plotter& plotter, std::string_view code, std::string_view reason) {
  plotter.object(fmt::format("{}: {}", code, reason));
  const Modes modes = std::exchange(plotter.modes, {});
  plotter.new_line();
  plotter.write(code);
  plotter.new_line();
  plotter.set_home();
  plotter.modes = modes;
}

} // namespace mazespool::preview::virtual_plotter
