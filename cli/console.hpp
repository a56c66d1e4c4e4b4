#pragma once

#include "base/shell_word.hpp"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

/// Talking to the user. Control characters in any text are shown as spaces, but for line ends.
namespace mazespool::cli {

/// A line of data, on standard output. Throws Refusal if it cannot be written.
void say(std::string_view line);
/// A message, on standard error.
void note(std::string_view line);
/// Rewrites the last line of a terminal, until the next output. Elsewhere it shows nothing.
void show_status(std::string_view line);
void clear_status();

/// To be told the steps done and the steps in all. It shows only work that takes a while.
std::function<void(int, int)> progress_meter(std::string work);

/// False where there is no terminal to ask at.
bool confirm(std::string_view question);

using Row = std::vector<std::string>;
/// In columns; the first row is the heading.
void say_table(const std::vector<Row>& rows);

bool output_is_terminal();
bool output_takes_colour();
/// Of the terminal, or 80.
int output_columns();

/// "1 sheet", "2 sheets".
std::string counted(long count, std::string_view noun);

} // namespace mazespool::cli
