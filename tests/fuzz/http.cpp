#include "daemon/api/http.hpp"

#include "tests/fuzz/fuzz.hpp"

#include <sys/socket.h>

#include <array>

void mazespool::fuzz(std::string_view input) {
  require(http::unescape(http::escape(input)) == input, "any text survives a path");
  std::array<int, 2> ends{};
  checked(::socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends.data()), "socketpair");
  const Descriptor client(ends[0]);
  const Descriptor server(ends[1]);
  checked(::write(client.get(), input.data(), input.size()), "write");
  ::shutdown(client.get(), SHUT_WR);
  const http::Request request = http::read_request(server, [](const http::Request&) {});
  require(request.body.size() < input.size(), "a body is a part of what was sent");
  require(http::unescape(request.target).size() <= request.target.size(), "unescaping shortens");
}
