#pragma once

#include <span>
#include <string_view>

namespace mazespool::renderers {

struct Catalogue {
  /// Such as "de" or "pt_BR".
  std::string_view locale;
  /// As msgfmt writes it.
  std::string_view file;
};

/// The .po files of this folder, which embed_catalogues.cmake builds into the program.
std::span<const Catalogue> catalogues();

} // namespace mazespool::renderers
