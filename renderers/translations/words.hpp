#pragma once

#include "base/dates.hpp"

#include <string>

namespace mazespool::renderers {

/// The words of one language. A sentence that its catalogue lacks stays English.
class Words {
public:
  Words() = default;
  explicit Words(std::string tag) : tag_(std::move(tag)) {}

  [[nodiscard]] std::string translate(std::string_view english) const;
  [[nodiscard]] std::string translate_plural(std::string_view one, std::string_view many,
                                             int count) const;

  /// As the region writes it: in full with its weekday, or else brief.
  [[nodiscard]] std::string date(Date day, bool brief = false) const;

private:
  std::string tag_ = "en";
};

/// Puts `value`, as it is, wherever `text` has `{field}`.
std::string fill_in(std::string text, std::string_view field, std::string_view value);

} // namespace mazespool::renderers
