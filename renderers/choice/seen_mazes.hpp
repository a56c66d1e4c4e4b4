#pragma once

#include <cstdint>
#include <map>

namespace mazespool::renderers {

/// The fingerprints of the mazes that a child has had, each with a number that is larger the more
/// lately that was.
using SeenMazes = std::map<std::uint64_t, std::int64_t>;

} // namespace mazespool::renderers
