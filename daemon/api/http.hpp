#pragma once

#include "base/byte_sink.hpp"
#include "base/descriptor.hpp"
#include "base/refusal.hpp"

#include <functional>
#include <map>
#include <string>
#include <string_view>

/// HTTP/1.1 on a connected socket, one exchange for each connection.
namespace mazespool::http {

/// By name in lower case.
using Headers = std::map<std::string, std::string, std::less<>>;

inline constexpr const char* kVersionHeader = "mazespool-version";
/// A request that has this header may get 102 replies, which carry it as "DONE/ALL".
inline constexpr const char* kProgressHeader = "mazespool-progress";

// clang-format off
enum Status {
  kProcessing = 102, kOk = 200,
  kBadRequest = 400, kUnauthorized = 401, kForbidden = 403, kNotFound = 404, kTimedOut = 408,
  kConflict = 409, kTooLarge = 413, kRefused = 422, kNeedsConfirmation = 428, kTooMany = 429,
  kInternalError = 500, kUnavailable = 503, kDiskFull = 507,
};
// clang-format on

struct Request {
  std::string method;
  std::string target;
  Headers headers;
  std::string body;
};

struct Response {
  int status = kOk;
  Headers headers;
  std::string body;
  /// If set, makes the body while it is sent.
  ByteSource source;
};

/// A refusal with a status of its own.
class Failure : public Refusal {
public:
  Failure(int code, const std::string& cause, std::string hint = {})
      : Refusal(cause, std::move(hint)), status(code) {}

  int status;
};

/// The value of a header; empty if it is absent.
std::string_view header(const Headers& headers, std::string_view name);

/// `admit` sees the request before its body is read, and may throw. Throws Failure for a request
/// that is slow, too large or malformed.
Request read_request(const Descriptor& socket, const std::function<void(const Request&)>& admit);

/// A body that is made while it is sent goes in chunks once it has grown large; `on_start` is
/// called just before. Until then nothing has been written, so an error can still be answered.
/// Throws std::system_error, and what the body's source throws.
void write_response(
    const Descriptor& socket, const Response& response,
    const std::function<void()>& on_start = [] {});

/// Sends the request and returns the final reply; `interim` sees the others. Gives up after
/// `patience` of silence. Throws std::system_error.
Response exchange(const Descriptor& socket, const Request& request, Milliseconds patience,
                  const std::function<void(const Response&)>& interim = {});

/// Percent-encoding, for one segment of a path or one value of a query.
std::string escape(std::string_view text);
std::string unescape(std::string_view text);

} // namespace mazespool::http
