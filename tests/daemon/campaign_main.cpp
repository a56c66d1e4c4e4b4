#include "tests/daemon/campaign.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <future>

/// fault_campaign [FAULTS [SEED]]. Most of a fault is waiting, so several daemons share the work.
int main(int argc, char** argv) {
  using namespace mazespool::test;
  constexpr int kDaemons = 8;
  const int faults = argc > 1 ? std::atoi(argv[1]) : 1000;
  const std::uint64_t seed = argc > 2 ? std::atoi(argv[2]) : 1;
  std::array<std::future<CampaignResult>, kDaemons> runs;
  for (int i = 0; i < kDaemons; ++i) {
    runs.at(i) =
        std::async(std::launch::async, run_campaign, seed * kDaemons + i, (faults + i) / kDaemons);
  }
  CampaignResult all;
  for (auto& run : runs) {
    const CampaignResult part = run.get();
    std::ranges::transform(all.faults, part.faults, all.faults.begin(), std::plus());
    all.jobs += part.jobs;
    all.sheets += part.sheets;
    all.extra_pieces += part.extra_pieces;
    std::ranges::copy(part.failures, std::back_inserter(all.failures));
  }
  for (const std::string& failure : all.failures) {
    fmt::print("FAILED {}\n", failure);
  }
  for (std::size_t kind = 0; kind < all.faults.size(); ++kind) {
    fmt::print("{:5} {}\n", all.faults.at(kind), kFaultNames.at(kind));
  }
  fmt::print("{} jobs, {} sheets, {} stubs or repeats, {} failures\n", all.jobs, all.sheets,
             all.extra_pieces, all.failures.size());
  return all.failures.empty() ? 0 : 1;
}
