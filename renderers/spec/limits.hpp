#pragma once

#include <cstddef>
#include <cstdint>

namespace mazespool::spec {

inline constexpr int kMostSheets = 1000;
inline constexpr int kMostWaitingJobs = 10'000;
inline constexpr std::size_t kLargestInput = std::size_t{16} << 20;
inline constexpr std::int64_t kMostPixels = 64'000'000;

/// These keep the daemon's memory, and the spool, within what a small machine has.
inline constexpr std::size_t kLargestOptions = std::size_t{2} << 20;
inline constexpr double kLongestSheetMetres = 10;
inline constexpr std::int64_t kMostCellsOnASheet = 150'000;
inline constexpr std::int64_t kMostCellsInAJob = 5'000'000;
inline constexpr std::int64_t kLargestJob = std::int64_t{128} << 20;
/// An office printer's job is one sheet.
inline constexpr std::int64_t kLargestSheet = kLargestInput;

/// A sheet that is longer is asked about first.
inline constexpr double kMetresWithoutAsking = 2;
/// So is a job for a roll or a plotter with more sheets than this.
inline constexpr int kSheetsWithoutAsking = 50;

} // namespace mazespool::spec
