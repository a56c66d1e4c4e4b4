#include "daemon/server/listeners.hpp"

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "daemon/api/location.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <netdb.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/stat.h>

namespace mazespool::daemon {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuse(const std::string& place) {
  throw Refusal(fmt::format("cannot listen on {}: {}", place, error_text(errno)));
}

} // namespace

Descriptor listen_at(const fs::path& path, bool shared) {
  std::error_code ignored;
  if (fs::create_directories(path.parent_path(), ignored) && shared) {
    ::chmod(path.parent_path().c_str(), 0755);
  }
  if (fs::is_socket(fs::symlink_status(path, ignored))) {
    if (api::connect_unix(path)) {
      throw Refusal(fmt::format("another program is listening on {}", path.string()),
                    "stop it, or choose another --socket");
    }
    ::unlink(path.c_str());
  }
  Descriptor socket = api::bind_unix(path);
  if (!socket || ::chmod(path.c_str(), shared ? 0666 : 0600) != 0 ||
      ::listen(socket.get(), SOMAXCONN) != 0 || ::fcntl(socket.get(), F_SETFL, O_NONBLOCK) != 0) {
    refuse(path);
  }
  return socket;
}

Descriptor listen_on_network(const std::string& address_and_port, WebSite& site) {
  const std::size_t colon = address_and_port.rfind(':');
  site.address = address_and_port.substr(0, colon);
  const bool bracketed = site.address.starts_with('[') && site.address.ends_with(']');
  const std::string host = bracketed ? site.address.substr(1, colon - 2) : site.address;
  const std::string port = colon == std::string::npos ? "" : address_and_port.substr(colon + 1);
  const bool is_port = parse_number<std::uint16_t>(port).has_value();
  const addrinfo wanted{.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  if (!is_port || ::getaddrinfo(host.c_str(), port.c_str(), &wanted, &found) != 0) {
    throw UsageError("--web cannot be " + in_quotes(address_and_port),
                     "give 0.0.0.0:8631 for the home network, or 127.0.0.1:8631 for this machine");
  }
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> address(found, ::freeaddrinfo);
  Descriptor socket(::socket(found->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
  const int yes = 1;
  ::setsockopt(socket.get(), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  // At boot the machine may not have its address yet.
  ::setsockopt(socket.get(), IPPROTO_IP, IP_FREEBIND, &yes, sizeof yes);
  sockaddr_in6 bound{};
  socklen_t size = sizeof bound;
  if (::bind(socket.get(), found->ai_addr, found->ai_addrlen) != 0 ||
      ::listen(socket.get(), SOMAXCONN) != 0 ||
      ::getsockname(socket.get(), reinterpret_cast<sockaddr*>(&bound), &size) != 0) {
    refuse(address_and_port);
  }
  // Both families keep the port in the same place.
  site.port = ntohs(bound.sin6_port);
  return socket;
}

} // namespace mazespool::daemon
