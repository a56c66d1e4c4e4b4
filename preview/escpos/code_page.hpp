#pragma once

#include <array>

namespace mazespool::preview::virtual_printer {

/// The letters of bytes 128 to 255.
using CodePage = std::array<char32_t, 128>;

/// The page that `ESC t` selects by this number, or null if the preview does not know it.
const CodePage* find_code_page(int number);

} // namespace mazespool::preview::virtual_printer
