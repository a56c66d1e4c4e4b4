#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace mazespool::test {

inline constexpr std::array kFaultNames{"paper out", "lost link", "power cycle", "kill -9"};

struct CampaignResult {
  std::array<int, kFaultNames.size()> faults{};
  int jobs = 0;
  int sheets = 0;
  /// Stubs and repeated sheets.
  int extra_pieces = 0;
  /// Each promise that was broken.
  std::vector<std::string> failures;
};

/// Prints jobs of several sheets, in every style, through a real daemon to a simulated printer, and
/// strikes at random bytes. After each job the paper is read back.
CampaignResult run_campaign(std::uint64_t seed, int faults);

} // namespace mazespool::test
