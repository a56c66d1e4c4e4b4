#pragma once

#include <cstddef>
#include <cstdint>

namespace mazespool::spec {

inline constexpr int kMostSheets = 1000;
inline constexpr int kMostWaitingJobs = 10'000;
inline constexpr std::size_t kLargestInput = std::size_t{16} << 20;
inline constexpr std::int64_t kMostPixels = 64'000'000;

/// A job for a roll or a plotter with more sheets than this is asked about first.
inline constexpr int kSheetsWithoutAsking = 50;

} // namespace mazespool::spec
