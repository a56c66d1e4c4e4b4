#pragma once

#include "daemon/api/http.hpp"
#include "daemon/server/caller.hpp"
#include "daemon/store/spool.hpp"

#include <optional>

namespace mazespool::daemon {

/// Where the page is served.
struct WebSite {
  /// As --web gave it, and the port that it got.
  std::string address;
  int port = 0;
  /// Names, beside the machine's own, that browsers may know it by.
  std::vector<std::string> hosts;
};

/// How this daemon was started.
struct Service {
  bool system = false;
  bool under_systemd = false;
  /// Its members manage.
  std::string group;
  std::optional<WebSite> web;
};

/// Throws Refusal unless there is such a call and this caller may make it. Needs no body.
void check_call(const Caller& caller, const http::Request& request);

/// Carries out a call of docs/api.md. Throws Refusal.
http::Response answer_call(Spool& spool, const Service& service, Caller& caller,
                           http::Request request);

} // namespace mazespool::daemon
