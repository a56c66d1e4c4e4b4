#pragma once

#include "renderers/spec/model.hpp"

#include <string>

namespace mazespool::cli {

/// In small letters and without its dot; empty if the name has none.
std::string ending_of(const std::string& path);

/// Throws UsageError if the file's name says that it is of some format, and not one of `allowed`.
/// Endings such as .bin, .txt and .out say nothing.
void refuse_misleading_name(const std::string& path, std::span<const std::string_view> allowed,
                            const std::string& hint);

} // namespace mazespool::cli
