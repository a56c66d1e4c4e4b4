#pragma once

#include "daemon/api/http.hpp"

namespace mazespool::daemon {

/// The reply for the exception that is being handled. A `remote` caller is not shown paths.
http::Response current_problem(bool remote);

} // namespace mazespool::daemon
