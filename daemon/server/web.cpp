#include "daemon/server/web.hpp"

#include "base/text.hpp"
#include "daemon/server/page_files.hpp"
#include "renderers/spec/languages.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <sys/random.h>

#include <array>
#include <climits>

namespace mazespool::daemon {
namespace {

std::string machine_name() {
  std::array<char, HOST_NAME_MAX + 1> name{};
  ::gethostname(name.data(), name.size() - 1);
  return lower_case(name.data());
}

bool is_ip_address(const std::string& host) {
  in6_addr ignored{};
  if (host.starts_with('[') && host.ends_with(']')) {
    return ::inet_pton(AF_INET6, host.substr(1, host.size() - 2).c_str(), &ignored) == 1;
  }
  return ::inet_pton(AF_INET, host.c_str(), &ignored) == 1;
}

/// A stranger's page can point a name of its own at this machine, but not these.
bool is_our_host(const WebSite& site, const std::string& host_and_port) {
  const std::size_t colon = host_and_port.rfind(':');
  const std::string host =
      host_and_port.substr(0, host_and_port.ends_with(']') ? std::string::npos : colon);
  return is_ip_address(host) || host == "localhost" || host == machine_name() ||
         host == machine_name() + ".local" || std::ranges::count(site.hosts, host) > 0;
}

std::string stored_token(Locked& locked) {
  return locked.db().value<std::string>("SELECT web_token FROM spool").value();
}

/// Takes as long wherever they differ.
bool is_same_secret(std::string_view given, std::string_view secret) {
  unsigned difference = given.size() == secret.size() ? 0 : 1;
  for (std::size_t i = 0; i < std::min(given.size(), secret.size()); ++i) {
    difference |= static_cast<unsigned char>(given[i] ^ secret[i]);
  }
  return difference == 0;
}

std::string_view media_type(std::string_view name) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kTypes{
      {{".html", "text/html; charset=utf-8"},
       {".css", "text/css; charset=utf-8"},
       {".js", "text/javascript; charset=utf-8"},
       {".png", "image/png"},
       {".po", "text/plain; charset=utf-8"},
       {".svg", "image/svg+xml"}}};
  const auto* found =
      std::ranges::find_if(kTypes, [&](const auto& type) { return name.ends_with(type.first); });
  return found == kTypes.end() ? "application/octet-stream" : found->second;
}

std::vector<std::string> network_addresses() {
  ifaddrs* list = nullptr;
  checked(::getifaddrs(&list), "cannot list the machine's addresses");
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> interfaces(list, ::freeifaddrs);
  std::vector<std::string> addresses;
  for (; list != nullptr; list = list->ifa_next) {
    if (list->ifa_addr != nullptr && list->ifa_addr->sa_family == AF_INET &&
        (list->ifa_flags & (IFF_UP | IFF_LOOPBACK)) == IFF_UP) {
      std::array<char, INET_ADDRSTRLEN> text{};
      const auto* address = reinterpret_cast<const sockaddr_in*>(list->ifa_addr);
      addresses.emplace_back(::inet_ntop(AF_INET, &address->sin_addr, text.data(), text.size()));
    }
  }
  return addresses;
}

std::vector<std::string> hosts_to_offer(const WebSite& site) {
  if (site.address != "0.0.0.0" && site.address != "[::]") {
    return {site.address};
  }
  std::vector<std::string> hosts = network_addresses();
  hosts.push_back(machine_name() + ".local");
  return hosts;
}

} // namespace

void guard_web_request(Spool& spool, const WebSite& site, const http::Request& request) {
  const std::string host = lower_case(http::header(request.headers, "host"));
  if (!is_our_host(site, host)) {
    throw http::Failure(http::kForbidden, "the page is not served as " + in_quotes(host),
                        "use a link from 'mazespool web', or start mazespoold with --web-host");
  }
  const std::string origin = lower_case(http::header(request.headers, "origin"));
  if (request.headers.contains("origin") && origin != "http://" + host &&
      origin != "https://" + host) {
    throw http::Failure(http::kForbidden, "requests from other sites are not allowed");
  }
  if (page_file(request)) {
    return;
  }
  Locked locked = spool.lock();
  const std::string token = stored_token(locked);
  if (token.empty() ||
      !is_same_secret(http::header(request.headers, "authorization"), "Bearer " + token)) {
    throw http::Failure(http::kUnauthorized, "the token is missing, wrong or replaced",
                        "get a link from 'mazespool web'");
  }
}

std::optional<http::Response> page_file(const http::Request& request) {
  const std::string path = request.target.substr(0, request.target.find('?'));
  if (request.method == "GET" && path == "/languages") {
    return http::Response{http::kOk,
                          {{"content-type", "text/plain"}},
                          fmt::format("{}", fmt::join(spec::known_languages(), " "))};
  }
  for (const auto& [name, content] : page_files()) {
    if (request.method == "GET" &&
        (path == "/" ? "/index.html" : path) == "/" + std::string(name)) {
      return http::Response{
          http::kOk, {{"content-type", std::string(media_type(name))}}, std::string(content)};
    }
  }
  return std::nullopt;
}

void add_browser_rules(http::Headers& headers) {
  headers["content-security-policy"] =
      "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
      "img-src 'self' data: blob:; manifest-src data:; base-uri 'none'; form-action 'none'; "
      "frame-ancestors 'none'";
  headers["x-content-type-options"] = "nosniff";
  headers["referrer-policy"] = "same-origin";
  headers["cache-control"] = "no-store";
}

api::WebAccess web_access(Spool& spool, const Service& service, bool replace) {
  if (!service.web) {
    throw Refusal("the web page is off",
                  service.system
                      ? "run 'sudo systemctl edit mazespool' and add, under [Service], "
                        "Environment=MAZESPOOL_OPTIONS=--web=0.0.0.0:8631; then restart it"
                      : "start mazespoold with --web ADDRESS:PORT, such as --web 0.0.0.0:8631");
  }
  Locked locked = spool.lock();
  api::WebAccess access{.token = stored_token(locked)};
  if (replace || access.token.empty()) {
    std::array<std::uint8_t, 16> random{};
    checked(::getentropy(random.data(), random.size()), "cannot make a token");
    access.token = fmt::format("{:02x}", fmt::join(random, ""));
    locked.db().transaction(
        [&] { locked.db().run("UPDATE spool SET web_token = ?", access.token); });
    locked.changed();
  }
  for (const std::string& host : hosts_to_offer(*service.web)) {
    access.links.push_back(
        fmt::format("http://{}:{}/#token={}", host, service.web->port, access.token));
  }
  return access;
}

} // namespace mazespool::daemon
