#pragma once

#include "daemon/server/routes.hpp"

/// What stands between the network and the API.
namespace mazespool::daemon {

/// Throws http::Failure for a foreign Host or Origin and, unless the request is for one of the
/// page's own files, for a missing or wrong token.
void guard_web_request(Spool& spool, const WebSite& site, const http::Request& request);

/// The file of the page that the request asks for, if it asks for one.
std::optional<http::Response> page_file(const http::Request& request);

void add_browser_rules(http::Headers& headers);

/// Makes the token if there is none, or if it is to be replaced. Throws Refusal if the page is off.
api::WebAccess web_access(Spool& spool, const Service& service, bool replace);

} // namespace mazespool::daemon
