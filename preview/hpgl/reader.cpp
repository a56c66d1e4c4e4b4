#include "preview/bed.hpp"
#include "preview/hpgl/syntax.hpp"

#include <fmt/core.h>

#include <functional>
#include <map>

namespace mazespool::preview {
namespace {

using Numbers = std::span<const double>;

/// They change no line's place: character sets, line types, requests for output and the like.
constexpr std::string_view kWithoutEffect = "CA CS SA SS SL IM LT PT FT TL PG OA OC OE OF OH OI OO "
                                            "OP OS OW";
/// What a 7440A lacks without its cartridge.
constexpr std::string_view kNeedingArcs = "AA AR CI EA ER";

/// All that IN and DF reset.
struct Modes {
  bool relative = false;
  double speed = std::numeric_limits<double>::infinity();
  /// The user's units that SC lays between the scaling points.
  std::optional<Box> scale;
  Point letter{1.87, 2.69};
  char label_end = '\x03';
};

class Machine {
public:
  explicit Machine(const spec::Model& model) : bed(model), plotter_(model.plotter()) {}

  void obey(const hpgl::Instruction& instruction) {
    using Action = void (Machine::*)(Numbers);
    static const std::map<std::string_view, Action> actions{
        {"IN", &Machine::initialize},    {"DF", &Machine::set_defaults},
        {"SP", &Machine::select_pen},    {"PU", &Machine::pen_up},
        {"PD", &Machine::pen_down},      {"PA", &Machine::plot<false>},
        {"PR", &Machine::plot<true>},    {"AA", &Machine::arc<false>},
        {"AR", &Machine::arc<true>},     {"CI", &Machine::circle},
        {"EA", &Machine::frame<false>},  {"ER", &Machine::frame<true>},
        {"VS", &Machine::set_speed},     {"IP", &Machine::set_scaling_points},
        {"SC", &Machine::set_scale},     {"SI", &Machine::set_letter_size},
        {"PS", &Machine::set_paper_size}};
    const std::string& name = instruction.mnemonic;
    if (!plotter_.draws_arcs && kNeedingArcs.find(name) != std::string_view::npos) {
      bed.object(fmt::format("this plotter does not know {}", name));
    } else if (const auto found = actions.find(name); found != actions.end()) {
      (this->*found->second)(instruction.numbers);
    } else if (name == "LB") {
      bed.write(std::string(instruction.text), modes.letter.y, modes.letter.x * 1.5);
    } else if (name == "DT") {
      modes.label_end = instruction.text.empty() ? ';' : instruction.text.front();
    } else if (kWithoutEffect.find(name) == std::string_view::npos) {
      bed.object(fmt::format("the preview does not know {}", name));
    }
  }

  Bed bed;
  Modes modes;

private:
  bool takes(Numbers numbers, std::size_t least, std::size_t most) {
    if (numbers.size() < least || numbers.size() > most) {
      bed.object("wrong number of parameters");
    }
    return numbers.size() >= least;
  }

  /// In millimetres.
  [[nodiscard]] Point unit() const {
    if (!modes.scale) {
      return {plotter_.step.value, plotter_.step.value};
    }
    const Point size = scaling_points_.size();
    return {size.x / modes.scale->size().x, size.y / modes.scale->size().y};
  }

  [[nodiscard]] Point place(Numbers numbers, bool relative) const {
    Point from = bed.at();
    Point steps{numbers[0], numbers[1]};
    if (!relative) {
      from = modes.scale ? scaling_points_.least : Point{};
      steps = modes.scale ? steps - modes.scale->least : steps;
    }
    return from + Point{steps.x * unit().x, steps.y * unit().y};
  }

  void initialize(Numbers numbers) {
    set_defaults(numbers);
    set_scaling_points({});
    bed.lift();
  }

  void set_defaults(Numbers /*numbers*/) { modes = {}; }

  void select_pen(Numbers numbers) {
    const int number = numbers.empty() ? 0 : static_cast<int>(numbers[0]);
    if (number < 0 || number > plotter_.pens) {
      bed.object(fmt::format("there is no pen {}", number));
    } else {
      bed.change_pen(number == 0 ? std::nullopt : std::optional(number - 1));
    }
  }

  void go_through(Numbers numbers) {
    takes(numbers, 0, numbers.size() / 2 * 2);
    for (; numbers.size() >= 2; numbers = numbers.subspan(2)) {
      bed.go(place(numbers, modes.relative), modes.speed);
    }
  }

  void pen_up(Numbers numbers) {
    bed.lift();
    go_through(numbers);
  }

  void pen_down(Numbers numbers) {
    bed.lower();
    go_through(numbers);
  }

  template <bool Relative>
  void plot(Numbers numbers) {
    modes.relative = Relative;
    go_through(numbers);
  }

  template <bool Relative>
  void arc(Numbers numbers) {
    if (takes(numbers, 3, 4)) {
      bed.go_round(place(numbers, Relative), std::clamp(numbers[2] / 360, -1.0, 1.0) * kFullTurn,
                   modes.speed);
    }
  }

  /// Draws from `start` with the pen down, and then puts the pen back as it was.
  void draw_figure(Point start, const std::function<void()>& draw) {
    const Point before = bed.at();
    const bool was_down = bed.is_down();
    bed.lift();
    bed.go(start, modes.speed);
    bed.lower();
    draw();
    bed.lift();
    bed.go(before, modes.speed);
    if (was_down) {
      bed.lower();
    }
  }

  void circle(Numbers numbers) {
    if (takes(numbers, 1, 2)) {
      const Point centre = bed.at();
      draw_figure(centre + Point{numbers[0] * unit().x, 0},
                  [&] { bed.go_round(centre, kFullTurn, modes.speed); });
    }
  }

  template <bool Relative>
  void frame(Numbers numbers) {
    if (takes(numbers, 2, 2)) {
      const Point near = bed.at();
      const Point far = place(numbers, Relative);
      draw_figure(near, [&] {
        for (const Point corner : {Point{far.x, near.y}, far, {near.x, far.y}, near}) {
          bed.go(corner, modes.speed);
        }
      });
    }
  }

  void set_speed(Numbers numbers) {
    modes.speed = numbers.empty() ? Modes().speed : std::max(numbers[0] * 10, 3.8);
  }

  void set_scaling_points(Numbers numbers) {
    scaling_points_ = {{}, bed.size()};
    if (numbers.size() >= 4) {
      scaling_points_ = {Point{numbers[0], numbers[1]} * plotter_.step.value,
                         Point{numbers[2], numbers[3]} * plotter_.step.value};
    }
  }

  void set_scale(Numbers numbers) {
    modes.scale.reset();
    if (numbers.empty() || !takes(numbers, 4, 4)) {
      return;
    }
    const Box scale{{numbers[0], numbers[2]}, {numbers[1], numbers[3]}};
    if (std::abs(scale.size().x) < 1 || std::abs(scale.size().y) < 1) {
      bed.object("the scale has no size");
    } else {
      modes.scale = scale;
    }
  }

  void set_letter_size(Numbers numbers) {
    const auto in_millimetres = [](double size) { return std::clamp(size * 10, 0.1, 200.0); };
    modes.letter = Modes().letter;
    if (numbers.size() >= 2) {
      modes.letter = {in_millimetres(numbers[0]), in_millimetres(numbers[1])};
    }
  }

  void set_paper_size(Numbers numbers) {
    const auto is_large = [](double code) { return code < 4; };
    if (plotter_.paper_code && takes(numbers, 1, 1) &&
        is_large(numbers[0]) != is_large(*plotter_.paper_code)) {
      bed.object("it asks for another size of paper than the plotter is set up with");
    }
  }

  const spec::PlotterFacts& plotter_;
  Box scaling_points_{{}, bed.size()};
};

} // namespace

Plot read_hpgl(std::string_view bytes, const spec::Model& model) {
  Machine machine(model);
  Bed& bed = machine.bed;
  while (bed.offset < bytes.size()) {
    const hpgl::Instruction instruction =
        hpgl::read_instruction(bytes.substr(bed.offset), machine.modes.label_end);
    if (instruction.malformed) {
      bed.object("this is not HP-GL");
    } else if (instruction.cut_short) {
      bed.object("the stream ends before this instruction's terminator");
      bed.plot.ends_inside_command = true;
    } else if (!instruction.mnemonic.empty()) {
      machine.obey(instruction);
    }
    bed.offset += instruction.size;
    bed.plot.end_command(bed.offset, bytes.size());
  }
  return std::move(bed.plot);
}

} // namespace mazespool::preview
