#include "preview/casio/commands.hpp"
#include "preview/plot_readers.hpp"

#include <algorithm>

namespace mazespool::preview {
namespace {

using namespace virtual_plotter;

constexpr char kEscape = '\x1b';
constexpr char kModeSwitch = '\x1c';

bool is_control(char byte) {
  return byte >= 1 && byte <= 31;
}

/// The bytes up to the next control byte.
std::string_view first_words(std::string_view rest) {
  return {rest.begin(), std::ranges::find_if(rest, is_control)};
}

/// The plotter's two modes. Each `take` returns how many bytes it used from the start of `rest`.
class Reader {
public:
  explicit Reader(Plotter& plotter) : plotter_(plotter) {}

  std::size_t take(std::string_view rest) {
    if (rest.front() == kModeSwitch) {
      return take_mode(rest);
    }
    if (rest.front() == '\0') {
      return std::min(rest.find_first_not_of('\0'), rest.size());
    }
    if (graphic_) {
      return take_command(rest);
    }
    return rest.front() == kEscape ? 1 + take_command(rest.substr(1)) : take_text(rest);
  }

private:
  std::size_t take_mode(std::string_view rest) {
    const std::string_view command = rest.substr(0, 2);
    if (command != "\x1c%" && command != "\x1c.") {
      write_error(plotter_, "M-ERR", "there is no such mode");
      return command.size();
    }
    graphic_ = command.back() == '%';
    plotter_.modes = {};
    // On fresh paper, the line that this feeds is where the drawing is measured from.
    if (plotter_.at() != Point{}) {
      plotter_.new_line();
    }
    plotter_.set_home();
    return command.size();
  }

  std::size_t take_command(std::string_view rest) {
    const std::string_view command = first_words(rest);
    if (command.size() == rest.size()) {
      plotter_.object("the stream ends before this command's terminator");
      return rest.size();
    }
    obey(plotter_, command);
    return command.size() + (rest[command.size()] == kModeSwitch ? 0 : 1);
  }

  std::size_t take_text(std::string_view rest) {
    if (is_control(rest.front())) {
      if (rest.front() == '\r' || rest.front() == '\n') {
        plotter_.new_line();
      }
      return rest.starts_with("\r\n") ? 2 : 1;
    }
    // The first line stands below the top edge, and a full line wraps.
    if (letters_that_fit() == 0 || plotter_.at() == Point{}) {
      plotter_.new_line();
    }
    const std::string_view text = first_words(rest.substr(0, std::max(letters_that_fit(), 1)));
    plotter_.write(text);
    return text.size();
  }

  [[nodiscard]] int letters_that_fit() const {
    const double room = std::clamp(plotter_.width() - plotter_.at().x, 0.0, plotter_.width());
    return static_cast<int>(room / plotter_.modes.letter_pitch());
  }

  Plotter& plotter_;
  bool graphic_ = false;
};

} // namespace

Plot read_casio(std::string_view bytes, const spec::Model& model) {
  Plotter plotter(model);
  Reader reader(plotter);
  while (plotter.offset < bytes.size()) {
    plotter.offset += reader.take(bytes.substr(plotter.offset));
    plotter.plot.end_command(plotter.offset, bytes.size());
  }
  return std::move(plotter.plot);
}

} // namespace mazespool::preview
