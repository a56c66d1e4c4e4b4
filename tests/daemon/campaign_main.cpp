#include "tests/daemon/campaign.hpp"

#include <fmt/core.h>

/// fault_campaign [FAULTS [SEED]]
int main(int argc, char** argv) {
  using namespace mazespool::test;
  constexpr int kDaemons = 24;
  const int faults = argc > 1 ? std::atoi(argv[1]) : 1000;
  const std::uint64_t seed = argc > 2 ? std::atoi(argv[2]) : 1;
  const CampaignResult all = run_campaign(seed, faults, kDaemons);
  for (const std::string& failure : all.failures) {
    fmt::print("FAILED {}\n", failure);
  }
  for (std::size_t kind = 0; kind < all.faults.size(); ++kind) {
    fmt::print("{:5} {}\n", all.faults.at(kind), kFaultNames.at(kind));
  }
  fmt::print("{} printers, {} jobs, {} sheets, {} stubs or repeats, {} holds, {} failures\n",
             all.printers, all.jobs, all.sheets, all.extra_pieces, all.holds, all.failures.size());
  return all.failures.empty() ? 0 : 1;
}
