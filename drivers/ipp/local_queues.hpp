#pragma once

#include <string>
#include <vector>

namespace mazespool::drivers {

struct LocalQueue {
  std::string name;
  std::string description;
  /// Its default paper's name in IPP.
  std::string medium;
};

/// The queues of this machine's CUPS, if it has one. Does not look on the network.
std::vector<LocalQueue> local_queues();

} // namespace mazespool::drivers
