#pragma once

#include <functional>

namespace mazespool {

/// Told the steps done and the steps in all of long work. May be empty; may throw to give it up.
using Progress = std::function<void(int, int)>;

inline void report(const Progress& progress, int done, int all) {
  if (progress) {
    progress(done, all);
  }
}

} // namespace mazespool
