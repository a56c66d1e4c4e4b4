#pragma once

#include <cstddef>
#include <string_view>

namespace mazespool::preview::virtual_printer {

/// The bytes that follow a command's name. Past their end they read as 0.
struct Parameters {
  std::string_view bytes;

  int operator[](std::size_t at) const {
    return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
  }
  /// The manual's nL and nH.
  [[nodiscard]] int word(std::size_t at) const { return (*this)[at] + (*this)[at + 1] * 256; }
  [[nodiscard]] bool on() const { return ((*this)[0] & 1) != 0; }
  /// Many commands take 0, 1, 2... or the digits '0', '1', '2'... alike.
  [[nodiscard]] int choice(std::size_t at = 0) const {
    return (*this)[at] >= '0' ? (*this)[at] - '0' : (*this)[at];
  }
  [[nodiscard]] Parameters from(std::size_t at) const {
    return {at < bytes.size() ? bytes.substr(at) : std::string_view()};
  }
};

} // namespace mazespool::preview::virtual_printer
