#pragma once

#include <span>
#include <string_view>

namespace mazespool::renderers {

struct Message {
  std::string_view english;
  /// Its plural forms, if it has any, are separated by NULs.
  std::string_view translated;
};

struct Catalogue {
  /// Such as "de" or "pt-BR".
  std::string_view tag;
  std::span<const Message> messages;
  /// Which of the plural forms goes with a count.
  int (*form_for)(int count);
};

/// The .po files of this folder, which embed_catalogues.cmake builds into the program.
std::span<const Catalogue> catalogues();

} // namespace mazespool::renderers
