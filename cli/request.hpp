#pragma once

#include "cli/invocation.hpp"
#include "renderers/spec/request.hpp"

namespace mazespool::cli {

/// The job as the daemon would read it: with the user's locale, and with the records of saved
/// children. A spool that was never set up is not started for this.
spec::JobRequest request_of(const Invocation& invocation, const Settings& settings);

} // namespace mazespool::cli
