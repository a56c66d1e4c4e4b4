#pragma once

#include <span>

namespace mazespool::daemon {

/// The SQL that takes a spool from each version to the next; its version is how many it has had.
/// Spools outlive releases: add to the end, and never change one that has been released.
std::span<const char* const> migrations();

} // namespace mazespool::daemon
