#pragma once

#include "base/descriptor.hpp"
#include "daemon/options.hpp"

namespace mazespool::daemon {

/// Runs the daemon until `signals` is readable, or until it leaves for being idle. `listener` is
/// the socket that systemd passed, or nothing. Throws Refusal if it cannot start.
void serve(const DaemonOptions& options, Descriptor listener, const Descriptor& signals);

} // namespace mazespool::daemon
