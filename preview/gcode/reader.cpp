#include "base/gcode.hpp"
#include "base/text.hpp"
#include "preview/bed.hpp"

#include <fmt/core.h>

#include <array>

namespace mazespool::preview {
namespace {

using Words = std::span<const GcodeWord>;

enum class Motion { rapid, line, clockwise, anticlockwise };

/// GRBL takes these out of the stream and obeys them at once, wherever they stand.
bool acts_at_once(char byte) {
  return byte == '?' || byte == '!' || byte == '~' || byte == '\x18' ||
         static_cast<unsigned char>(byte) >= 0x80;
}

bool has(Words words, char letter, double number) {
  return std::ranges::count(words, GcodeWord{letter, number}) > 0;
}

/// What decides whether a pen is up: the height of Z, the output that works a servo, and the one
/// that works a solenoid.
struct Tool {
  double z = 0;
  double power = 0;
  bool on = false;
  bool solenoid = false;

  void obey(Words words, double unit, bool relative) {
    if (const std::optional<double> height = find_word(words, 'Z')) {
      z = *height * unit + (relative ? z : 0);
    }
    power = find_word(words, 'S').value_or(power);
    on = (on || has(words, 'M', 3) || has(words, 'M', 4)) && !has(words, 'M', 5);
    solenoid = (solenoid || has(words, 'M', 8)) && !has(words, 'M', 9);
  }

  [[nodiscard]] Tool after(std::string_view lines) const {
    Tool tool = *this;
    for (const std::string_view line : split(lines, '\n')) {
      tool.obey(read_gcode_words(line).value_or(std::vector<GcodeWord>()), 1, false);
    }
    return tool;
  }

  [[nodiscard]] double distance(const Tool& other) const {
    const auto output = [](const Tool& tool) { return tool.on ? tool.power + 1 : 0; };
    return std::abs(z - other.z) + std::abs(output(*this) - output(other)) +
           (solenoid == other.solenoid ? 0 : 1);
  }
};

class Machine {
public:
  explicit Machine(const spec::Model& model) : bed(model) {
    const spec::PenCommands commands = model.plotter().pen_commands.value_or(spec::PenCommands());
    tool_ = up_ = Tool().after(commands.down).after(commands.up);
    down_ = up_.after(commands.down);
    bed.change_pen(0);
  }

  void obey(std::string_view line) {
    const std::optional<std::vector<GcodeWord>> words = read_gcode_words(line);
    if (std::ranges::any_of(line, acts_at_once)) {
      refuse("?, !, ~ and bytes past ASCII act at once on GRBL, even in a comment");
    } else if (trim(line) == "$H") {
      go({}, Motion::rapid);
    } else if (trim(line).starts_with('$')) {
      refuse("a $ command may change the machine's stored settings");
    } else if (words) {
      obey(*words);
    } else if (trim(line) != "%") {
      refuse("this is not G-code");
    }
    if (bed.was_left() && !bed.plot.danger) {
      bed.plot.danger = {bed.offset, "the pen would leave the bed"};
    }
  }

  Bed bed;

private:
  void refuse(const std::string& what) { bed.plot.report_danger(bed.offset, what); }

  void obey(Words words) {
    if (!std::ranges::all_of(words, [this](GcodeWord word) { return set_mode(word); })) {
      return;
    }
    if (has(words, 'G', 4)) {
      bed.plot.seconds += std::max(find_word(words, 'P').value_or(0), 0.0);
    }
    if (has(words, 'G', 92)) {
      if (target(words, false) != bed.at()) {
        refuse("G92 would move the corner of the bed");
      }
      return;
    }
    tool_.obey(words, unit_, relative_);
    if (tool_.distance(down_) < tool_.distance(up_)) {
      bed.lower();
    } else {
      bed.lift();
    }
    if (find_word(words, 'X') || find_word(words, 'Y')) {
      move(words);
    }
  }

  /// Returns false for a word whose effect cannot be foreseen.
  bool set_mode(GcodeWord word) {
    constexpr std::array kPlainG{4.0, 17.0, 40.0, 49.0, 54.0, 92.0, 94.0};
    constexpr std::array kPlainM{0.0, 2.0, 3.0, 4.0, 5.0, 8.0, 9.0, 30.0};
    const auto is_one_of = [&](char letter, const auto& numbers) {
      return word.letter == letter && std::ranges::count(numbers, word.number) > 0;
    };
    if (is_one_of('G', std::array{0.0, 1.0, 2.0, 3.0})) {
      motion_ = static_cast<Motion>(static_cast<int>(word.number));
    } else if (is_one_of('G', std::array{20.0, 21.0})) {
      unit_ = word.number == 20 ? kMillimetresPerInch : 1;
    } else if (is_one_of('G', std::array{90.0, 91.0})) {
      relative_ = word.number == 91;
    } else if (word.letter == 'F') {
      speed_ = word.number * unit_ / 60;
    } else if (is_one_of('G', std::array{10.0, 28.1, 30.1})) {
      refuse(fmt::format("G{} would change the machine's stored settings", word.number));
      return false;
    } else if (!is_one_of('G', kPlainG) && !is_one_of('M', kPlainM) &&
               std::string_view("XYZIJPSNT").find(word.letter) == std::string_view::npos) {
      refuse(fmt::format("the preview cannot follow {}{}", word.letter, word.number));
      return false;
    }
    return true;
  }

  [[nodiscard]] Point target(Words words, bool relative) const {
    const auto along = [&](char axis, double at) {
      const std::optional<double> number = find_word(words, axis);
      return number ? *number * unit_ + (relative ? at : 0) : at;
    };
    return {along('X', bed.at().x), along('Y', bed.at().y)};
  }

  void go(Point to, Motion motion) {
    bed.go(to, motion == Motion::rapid ? std::numeric_limits<double>::infinity() : speed_);
  }

  void move(Words words) {
    constexpr double kSlowest = 0.01;
    const Point to = target(words, relative_);
    if (motion_ != Motion::rapid && speed_ < kSlowest) {
      bed.object("error 22: no speed has been given");
    } else if (motion_ == Motion::rapid || motion_ == Motion::line) {
      go(to, motion_);
    } else {
      const Point offset{find_word(words, 'I').value_or(0), find_word(words, 'J').value_or(0)};
      go_round(bed.at() + offset * unit_, to);
    }
  }

  void go_round(Point centre, Point to) {
    const Point first = bed.at() - centre;
    const Point last = to - centre;
    const double miss = std::abs(length_of(last) - length_of(first));
    if (miss > 0.005 && miss > std::min(length_of(first) / 1000, 0.5)) {
      bed.object("error 33: the arc's end is not on its circle");
      return;
    }
    const double way = motion_ == Motion::anticlockwise ? 1 : -1;
    double angle =
        std::atan2(first.x * last.y - first.y * last.x, first.x * last.x + first.y * last.y);
    if (angle * way < 5e-7) {
      angle += way * kFullTurn;
    }
    bed.go_round(centre, angle, speed_);
    go(to, motion_);
  }

  Tool tool_;
  Tool up_;
  Tool down_;
  Motion motion_ = Motion::rapid;
  double unit_ = 1;
  double speed_ = 0;
  bool relative_ = false;
};

} // namespace

Plot read_gcode(std::string_view bytes, const spec::Model& model) {
  Machine machine(model);
  Bed& bed = machine.bed;
  while (bed.offset < bytes.size()) {
    const std::size_t end = std::min(bytes.find_first_of("\r\n", bed.offset), bytes.size());
    machine.obey(bytes.substr(bed.offset, end - bed.offset));
    if (end == bytes.size()) {
      bed.object("the last line has no line break after it");
      bed.plot.ends_inside_command = true;
    }
    bed.offset = std::min(end + 1, bytes.size());
    bed.plot.end_command(bed.offset, bytes.size());
  }
  if (model.starts_where_pen_stands() && length_of(bed.at()) > 0.1) {
    bed.plot.report_danger(bytes.size(), "it does not end with G0 X0 Y0, so the next sheet would "
                                         "start away from the corner");
  }
  return std::move(bed.plot);
}

} // namespace mazespool::preview
