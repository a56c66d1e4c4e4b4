#pragma once

#include "renderers/spec/request.hpp"

#include <string_view>
#include <vector>

namespace mazespool::spec {

inline constexpr int kYoungest = 3;
inline constexpr int kOldest = 120;

/// Reads "Mia" or "Mia:5", or several as in "Mia:5,Leo:9". Throws UsageError.
std::vector<Child> parse_children(std::string_view text);

/// As --for takes it.
std::string format_child(const Child& child);

/// Reads a name and an optional age a line, as a person types it or a spreadsheet saves it.
/// Throws Refusal, naming the line.
std::vector<Child> parse_class_list(std::string_view text);

} // namespace mazespool::spec
