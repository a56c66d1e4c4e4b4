#pragma once

#include "renderers/spec/request.hpp"

#include <string_view>
#include <vector>

namespace mazespool::spec {

inline constexpr int kYoungest = 3;
inline constexpr int kOldest = 120;

/// Takes "5", "5.0", "5,5" and "5 years", all as 5. Throws UsageError, naming `whose`.
int parse_age(std::string_view text, std::string_view whose);

/// Reads "Mia" or "Mia:5", or several as in "Mia:5,Leo:9". Throws UsageError.
std::vector<Child> parse_children(std::string_view text);

/// As --for takes it.
std::string format_child(const Child& child);

} // namespace mazespool::spec
