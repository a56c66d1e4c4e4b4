#pragma once

#include <filesystem>

namespace mazespool::daemon {

/// "MzSp".
inline constexpr int kApplicationId = 0x4D7A5370;

/// Looks at a spool's file without writing, and returns the number of migrations that it has had.
/// Throws Refusal if it is damaged or from a newer release.
int checked_version(const std::filesystem::path& path);

} // namespace mazespool::daemon
