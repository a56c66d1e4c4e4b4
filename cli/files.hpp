#pragma once

#include <string>
#include <string_view>

namespace mazespool::cli {

/// The path that stands for standard input or output.
inline constexpr std::string_view kStandardStream = "-";

/// A whole file. Throws Refusal if it cannot be read or is larger than kLargestInput.
std::string read_input(const std::string& path);

/// Throws Refusal.
void write_output(const std::string& path, std::string_view content);

} // namespace mazespool::cli
