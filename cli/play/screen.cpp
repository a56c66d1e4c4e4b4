#include "cli/play/screen.hpp"

#include "base/refusal.hpp"
#include "cli/console.hpp"

#include <boost/locale/encoding_utf.hpp>
#include <curses.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <clocale>
#include <cwchar>

namespace mazespool::cli::play {
namespace {

/// In the order of Colour, after `plain`.
constexpr std::array<short, 4> kColours{COLOR_BLUE, COLOR_YELLOW, COLOR_GREEN, COLOR_CYAN};

SCREEN* open_terminal() {
  if (::isatty(STDIN_FILENO) == 0 || !cli::output_is_terminal()) {
    throw Refusal("play needs a terminal", "'mazespool export' writes a maze as text");
  }
  // The pictures are Unicode, whatever the language.
  std::setlocale(LC_CTYPE, "C.UTF-8");
  SCREEN* terminal = newterm(nullptr, stdout, stdin);
  if (terminal == nullptr) {
    throw Refusal("this kind of terminal is not known", "set TERM, to xterm for one");
  }
  return terminal;
}

void close_terminal(SCREEN* terminal) {
  endwin();
  delscreen(terminal);
}

std::wstring wide(const std::string& text) {
  return boost::locale::conv::utf_to_utf<wchar_t>(text);
}

int columns_of(const std::wstring& text) {
  return std::max(::wcswidth(text.c_str(), text.size()), 0);
}

void put_text(int row, int column, std::wstring text) {
  while (!text.empty() && column + columns_of(text) > COLS) {
    text.pop_back();
  }
  mvaddwstr(row, column, text.c_str());
}

void put_notice(const std::vector<std::string>& lines) {
  constexpr int kPadding = 3;
  int width = 0;
  for (const std::string& line : lines) {
    width = std::max(width, columns_of(wide(line)));
  }
  const int count = static_cast<int>(lines.size());
  const int left = std::max((COLS - width) / 2 - kPadding, 0);
  const int top = std::max((LINES - count) / 2, 1);
  for (int i = -1; i <= count && count > 0; ++i) {
    put_text(top + i, left, std::wstring(width + 2 * kPadding, L' '));
    put_text(top + i, left + kPadding, i >= 0 && i < count ? wide(lines[i]) : L"");
  }
}

} // namespace

Screen::Screen() : terminal_(open_terminal(), close_terminal) {
  cbreak();
  noecho();
  keypad(stdscr, true);
  curs_set(0);
  set_escdelay(50);
  colour_ = cli::output_takes_colour() && has_colors() && start_color() == OK &&
            use_default_colors() == OK;
  for (std::size_t i = 0; colour_ && i < kColours.size(); ++i) {
    init_pair(static_cast<short>(i + 1), kColours.at(i), -1);
  }
}

Frame Screen::blank_frame() {
  return {COLS, std::max(LINES - 2, 0)};
}

void Screen::show(const Frame& frame) const {
  erase();
  for (int y = 0; y < frame.height(); ++y) {
    for (int x = 0; x < frame.width(); ++x) {
      const Glyph glyph = frame.at(x, y);
      const std::array<wchar_t, 2> letter{static_cast<wchar_t>(glyph.letter)};
      const attr_t look = (glyph.reversed ? A_REVERSE : A_NORMAL) |
                          (glyph.colour == Colour::player ? A_BOLD : A_NORMAL);
      cchar_t cell;
      setcchar(&cell, letter.data(), look, colour_ ? static_cast<short>(glyph.colour) : 0, nullptr);
      mvadd_wch(y + 1, x, &cell);
    }
  }
  put_text(0, 0, wide(frame.header));
  put_text(LINES - 1, 0, wide(frame.footer));
  put_notice(frame.notice);
  refresh();
}

std::optional<Keystroke> Screen::wait_for_key(std::chrono::milliseconds patience) {
  timeout(static_cast<int>(std::max<std::chrono::milliseconds::rep>(patience.count(), 0)));
  const int key = getch();
  constexpr std::array kArrows{KEY_UP, KEY_RIGHT, KEY_DOWN, KEY_LEFT};
  if (const auto* arrow = std::ranges::find(kArrows, key); arrow != kArrows.end()) {
    return Keystroke{.arrow = maze::kHeadings.at(arrow - kArrows.begin())};
  }
  if (key == ERR && ::isatty(STDIN_FILENO) == 0) {
    throw Refusal("the terminal has gone");
  }
  return key >= 0 && key < 128 ? std::optional(Keystroke{static_cast<char>(std::tolower(key))})
                               : std::nullopt;
}

} // namespace mazespool::cli::play
