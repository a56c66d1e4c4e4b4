#pragma once

#include <string>
#include <vector>

/// Text as characters and letters. All UTF-8 here is valid.
namespace mazespool::renderers {

std::u32string to_utf32(const std::string& text);
std::string to_utf8(std::u32string_view text);

/// The same in every locale.
std::string to_capitals(const std::string& text);

/// What a reader takes for one letter each: a character with the marks that belong to it.
std::vector<std::u32string> letters_of(const std::string& text);

/// The letters of a word to spell: in capitals, without spaces and punctuation.
std::vector<std::u32string> spelling_of(const std::string& word);

} // namespace mazespool::renderers
