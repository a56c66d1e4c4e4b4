#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace mazespool::test {

inline constexpr std::array kFaultNames{"paper out", "lost link", "power cycle", "kill -9"};

struct CampaignResult {
  std::array<int, kFaultNames.size()> faults{};
  int printers = 0;
  int jobs = 0;
  int sheets = 0;
  /// Stubs and repeated sheets.
  int extra_pieces = 0;
  /// How often a sheet cost so much paper that its job was held.
  int holds = 0;
  /// Each promise that was broken.
  std::vector<std::string> failures;
};

/// Prints jobs of several sheets, in every style, through real daemons to simulated printers of
/// random models and habits, and strikes at random bytes. After each job the paper is read back.
/// Most of a fault is waiting, so several `daemons` share the work.
CampaignResult run_campaign(std::uint64_t seed, int faults, int daemons);

} // namespace mazespool::test
