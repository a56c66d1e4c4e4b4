#pragma once

#include <string>
#include <string_view>

namespace mazespool {

/// As a shell needs it to be one word.
std::string shell_word(std::string_view text);

} // namespace mazespool
