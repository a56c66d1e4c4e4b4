#pragma once

#include <chrono>
#include <thread>

namespace mazespool::test {

/// Whether `holds` comes true. The time limit only ends a test that has failed, so it is generous.
template <class Predicate>
[[nodiscard]] bool eventually(const Predicate& holds,
                              std::chrono::seconds limit = std::chrono::seconds(60)) {
  const auto deadline = std::chrono::steady_clock::now() + limit;
  while (!holds()) {
    if (std::chrono::steady_clock::now() > deadline) {
      return false;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return true;
}

} // namespace mazespool::test
