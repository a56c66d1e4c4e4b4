#pragma once

#include "cli/dispatch.hpp"

namespace mazespool::cli {

/// Answers the shells' completion scripts. `words` follow "mazespool", and the last is being typed.
/// Says a line for each word that it could become, with any explanation after a tab; or the one
/// line ":files" where a file's name is wanted.
void say_completions(const Commands& commands, Words words);

} // namespace mazespool::cli
