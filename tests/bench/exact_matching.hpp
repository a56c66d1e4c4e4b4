#pragma once

#include <utility>
#include <vector>

namespace mazespool::renderers {

/// The least total of max(|dx|, |dy|) over all ways to pair up the points. The first two are
/// where the pen starts and ends, and are no pair.
int least_pairing(const std::vector<std::pair<int, int>>& points);

} // namespace mazespool::renderers
