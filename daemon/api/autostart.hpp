#pragma once

#include "daemon/api/client.hpp"

#include <string>

namespace mazespool::api {

/// For after adding a schedule: sees to it that the client's daemon starts at boot, by enabling the
/// user's unit and lingering where it can. Returns what to tell the user: what was changed, or what
/// is left to run. Empty if all was well.
std::string arrange_start_at_boot(const Client& client);

} // namespace mazespool::api
