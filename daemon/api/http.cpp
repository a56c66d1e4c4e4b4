// Asio 1.74 uses std::exchange without including it.
#include <utility>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "daemon/api/http.hpp"
#include "renderers/spec/limits.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
#include <fmt/core.h>
#include <sys/socket.h>

#include <limits>

namespace mazespool::http {
namespace {

namespace beast = boost::beast;
using namespace std::chrono_literals;
using Deadline = std::chrono::steady_clock::time_point;

constexpr auto kHeaderTime = 5s;
constexpr auto kBodyTime = 30s;
constexpr std::size_t kChunk = 64 << 10;

Deadline after(Milliseconds patience) {
  return std::chrono::steady_clock::now() + patience;
}

/// Repeats a call on a socket that would block, until it gives a count.
template <class Call>
std::size_t transfer(const Descriptor& socket, short ready, Deadline deadline, Call call) {
  for (;;) {
    const ssize_t count = call();
    if (count >= 0 || (errno != EAGAIN && errno != EINTR)) {
      return checked(count, "the connection broke");
    }
    const auto left = std::chrono::ceil<Milliseconds>(deadline - std::chrono::steady_clock::now());
    if (left <= 0ms) {
      throw std::system_error(std::make_error_code(std::errc::timed_out));
    }
    std::ignore = socket.wait_for(ready, left);
  }
}

void send_all(const Descriptor& socket, std::string_view bytes, Deadline deadline) {
  while (!bytes.empty()) {
    bytes.remove_prefix(transfer(socket, POLLOUT, deadline, [&] {
      return ::send(socket.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    }));
  }
}

void send_head(const Descriptor& socket, std::string text, const Headers& headers,
               std::string_view framing, std::string_view start_of_body = {}) {
  for (const auto& [name, value] : headers) {
    text += fmt::format("{}: {}\r\n", name, value);
  }
  send_all(socket, text.append(framing).append("\r\n").append(start_of_body), after(kBodyTime));
}

void send_message(const Descriptor& socket, std::string first_line, const Headers& headers,
                  std::string_view body, Milliseconds patience) {
  // A small message goes in one piece, and a large one is not copied.
  const std::string_view start = body.substr(0, kChunk);
  send_head(socket, std::move(first_line), headers,
            fmt::format("content-length: {}\r\nconnection: close\r\n", body.size()), start);
  send_all(socket, body.substr(start.size()), after(patience));
}

void send_chunk(const Descriptor& socket, std::string_view bytes) {
  const Deadline deadline = after(kBodyTime);
  send_all(socket, fmt::format("{:x}\r\n", bytes.size()), deadline);
  send_all(socket, bytes, deadline);
  send_all(socket, "\r\n", deadline);
}

void send_as_made(const Descriptor& socket, const std::string& first_line, const Response& response,
                  const std::function<void()>& on_start) {
  constexpr std::size_t kMostHeldBack = 1 << 20;
  std::string held;
  bool started = false;
  response.source([&](std::string_view part) {
    if (part.empty() || held.size() + part.size() <= kMostHeldBack) {
      held += part;
      return;
    }
    if (!std::exchange(started, true)) {
      on_start();
      send_head(socket, first_line, response.headers,
                "transfer-encoding: chunked\r\nconnection: close\r\n");
    }
    if (!held.empty()) {
      send_chunk(socket, held);
      held.clear();
    }
    send_chunk(socket, part);
  });
  if (!started) {
    send_message(socket, first_line, response.headers, held, kBodyTime);
    return;
  }
  if (!held.empty()) {
    send_chunk(socket, held);
  }
  send_chunk(socket, "");
}

/// Gives the parser what has come, receiving more only if it needs it.
template <bool IsRequest>
void feed(beast::http::basic_parser<IsRequest>& parser, beast::flat_buffer& buffer,
          const Descriptor& socket, Deadline deadline) {
  beast::error_code error = beast::http::error::need_more;
  if (buffer.size() > 0) {
    buffer.consume(parser.put(buffer.data(), error));
  }
  if (error == beast::http::error::need_more) {
    void* room = buffer.prepare(kChunk).data();
    const std::size_t count = transfer(
        socket, POLLIN, deadline, [&] { return ::recv(socket.get(), room, kChunk, MSG_DONTWAIT); });
    if (count == 0) {
      throw std::system_error(std::make_error_code(std::errc::connection_reset));
    }
    buffer.commit(count);
  } else if (error == beast::http::error::body_limit) {
    throw Failure(kTooLarge, fmt::format("the request is over the limit of {} MiB",
                                         spec::kLargestInput >> 20));
  } else if (error) {
    throw Failure(kBadRequest, "the message is not HTTP: " + error.message());
  }
}

Headers headers_of(const beast::http::fields& fields) {
  Headers headers;
  for (const auto& field : fields) {
    std::string& value = headers[lower_case(std::string(field.name_string()))];
    value.append(value.empty() ? "" : ", ").append(std::string(field.value()));
  }
  return headers;
}

Request receive_request(const Descriptor& socket,
                        const std::function<void(const Request&)>& admit) {
  beast::flat_buffer buffer;
  beast::http::request_parser<beast::http::string_body> parser;
  parser.body_limit(spec::kLargestInput);
  for (const Deadline deadline = after(kHeaderTime); !parser.is_header_done();) {
    feed(parser, buffer, socket, deadline);
  }
  auto& message = parser.get();
  Request request{std::string(message.method_string()), std::string(message.target()),
                  headers_of(message)};
  admit(request);
  if (lower_case(header(request.headers, "expect")) == "100-continue") {
    write_response(socket, {100});
  }
  for (const Deadline deadline = after(kBodyTime); !parser.is_done();) {
    feed(parser, buffer, socket, deadline);
    // Beast would gather a chunk's header without end.
    if (buffer.size() > 4 * kChunk) {
      throw Failure(kBadRequest, "the message is not HTTP: a chunk's header has no end");
    }
  }
  request.body = std::move(message.body());
  return request;
}

} // namespace

std::string_view header(const Headers& headers, std::string_view name) {
  const auto found = headers.find(name);
  return found == headers.end() ? std::string_view() : found->second;
}

Request read_request(const Descriptor& socket, const std::function<void(const Request&)>& admit) {
  try {
    return receive_request(socket, admit);
  } catch (const std::system_error& error) {
    throw Failure(error.code() == std::errc::timed_out ? kTimedOut : kBadRequest,
                  "the request did not arrive whole: " + error.code().message());
  }
}

void write_response(const Descriptor& socket, const Response& response,
                    const std::function<void()>& on_start) {
  const auto reason = beast::http::obsolete_reason(beast::http::int_to_status(response.status));
  const std::string first_line =
      fmt::format("HTTP/1.1 {} {}\r\n", response.status, std::string(reason));
  if (response.status < kOk) {
    send_head(socket, first_line, response.headers, "");
  } else if (response.source) {
    send_as_made(socket, first_line, response, on_start);
  } else {
    send_message(socket, first_line, response.headers, response.body, kBodyTime);
  }
}

Response exchange(const Descriptor& socket, const Request& request, Milliseconds patience,
                  const std::function<void(const Response&)>& interim) {
  try {
    send_message(socket, fmt::format("{} {} HTTP/1.1\r\n", request.method, request.target),
                 request.headers, request.body, patience);
  } catch (const std::system_error& error) {
    // A server that refuses a request stops reading it, and its reasons are waiting.
    if (error.code() == std::errc::timed_out) {
      throw;
    }
  }
  for (beast::flat_buffer buffer;;) {
    beast::http::response_parser<beast::http::string_body> parser;
    parser.body_limit(std::numeric_limits<std::uint64_t>::max());
    while (!parser.is_done()) {
      feed(parser, buffer, socket, after(patience));
    }
    auto& message = parser.get();
    Response response{static_cast<int>(message.result_int()), headers_of(message),
                      std::move(message.body())};
    if (response.status >= kOk) {
      return response;
    }
    if (interim) {
      interim(response);
    }
  }
}

std::string escape(std::string_view text) {
  std::string escaped;
  for (const unsigned char c : text) {
    const bool plain = c < 0x80 && (std::isalnum(c) != 0 || c == '-' || c == '_');
    escaped += plain ? std::string(1, static_cast<char>(c)) : fmt::format("%{:02X}", c);
  }
  return escaped;
}

std::string unescape(std::string_view text) {
  std::string plain;
  for (std::size_t i = 0; i < text.size(); ++i) {
    unsigned char byte = text[i];
    if (byte == '%') {
      const std::string_view digits = text.substr(i + 1, 2);
      const auto escaped = parse_number<unsigned char>(digits, 16);
      if (!escaped || digits.size() != 2) {
        throw UsageError(fmt::format("{} has a % without two hex digits", in_quotes(text)));
      }
      byte = *escaped;
      i += 2;
    }
    plain += static_cast<char>(byte);
  }
  return plain;
}

} // namespace mazespool::http
