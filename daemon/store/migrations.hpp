#pragma once

#include <span>

namespace mazespool::daemon {

class Database;

/// What takes a spool from one version to the next, in this order.
struct Migration {
  const char* schema = "";
  /// For rows that SQL alone cannot convert; may be null.
  void (*convert)(Database&) = nullptr;
  const char* afterwards = "";
};

/// A spool's version is how many of them it has had. Spools outlive releases: add to the end, and
/// never change one that has been released.
std::span<const Migration> migrations();

} // namespace mazespool::daemon
