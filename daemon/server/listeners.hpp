#pragma once

#include "daemon/server/routes.hpp"

#include <filesystem>

/// Listening sockets, which never block. Both throw Refusal.
namespace mazespool::daemon {

/// Replaces a socket that a dead daemon left, and nothing else. Unless it is `shared`, only this
/// user can connect.
Descriptor listen_at(const std::filesystem::path& path, bool shared);

/// Listens on ADDRESS:PORT, and notes both in `site`. Port 0 takes any that is free.
Descriptor listen_on_network(const std::string& address_and_port, WebSite& site);

} // namespace mazespool::daemon
