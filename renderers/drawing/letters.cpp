#include "renderers/drawing/letters.hpp"

#include "base/handle.hpp"

#include <glib.h>

#include <array>

namespace mazespool::renderers {

std::u32string to_utf32(const std::string& text) {
  std::u32string characters;
  for (const char* at = text.c_str(); *at != '\0'; at = g_utf8_next_char(at)) {
    characters += static_cast<char32_t>(g_utf8_get_char(at));
  }
  return characters;
}

std::string to_utf8(std::u32string_view text) {
  std::string bytes;
  for (const char32_t character : text) {
    std::array<char, 6> one{};
    bytes.append(one.data(), g_unichar_to_utf8(character, one.data()));
  }
  return bytes;
}

std::string to_capitals(const std::string& text) {
  std::u32string capitals;
  for (const char32_t character : to_utf32(text)) {
    if (character == U'ß') {
      capitals += U"SS";
    } else {
      capitals += static_cast<char32_t>(g_unichar_toupper(character));
    }
  }
  return to_utf8(capitals);
}

std::vector<std::u32string> letters_of(const std::string& text) {
  const Handle<char, g_free> composed(g_utf8_normalize(text.c_str(), -1, G_NORMALIZE_NFC));
  std::vector<std::u32string> letters;
  for (const char32_t character : to_utf32(composed.get())) {
    if (letters.empty() || g_unichar_ismark(character) == FALSE) {
      letters.emplace_back();
    }
    letters.back() += character;
  }
  return letters;
}

std::vector<std::u32string> spelling_of(const std::string& word) {
  std::vector<std::u32string> letters = letters_of(to_capitals(word));
  std::erase_if(letters,
                [](const std::u32string& letter) { return g_unichar_isalnum(letter[0]) == FALSE; });
  return letters;
}

} // namespace mazespool::renderers
