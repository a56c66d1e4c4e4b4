#include "drivers/ipp/connection.hpp"

#include <fmt/core.h>

#include <array>

namespace mazespool::drivers::ipp {
namespace {

using Steady = std::chrono::steady_clock;

constexpr int kConnectMilliseconds = 2500;
constexpr std::chrono::seconds kAnswerTime(30);
constexpr int kOldestVersion = 10;

ipp_status_t nearest_status(http_status_t status) {
  if (status == HTTP_STATUS_BAD_REQUEST) {
    return IPP_STATUS_ERROR_BAD_REQUEST;
  }
  // After anything else, the request may or may not have been carried out.
  const bool turned_away = status > HTTP_STATUS_BAD_REQUEST && status != HTTP_STATUS_SERVER_ERROR;
  return turned_away ? IPP_STATUS_ERROR_SERVICE_UNAVAILABLE : IPP_STATUS_ERROR_INTERNAL;
}

} // namespace

Http connect_to(const QueueAddress& address) {
  const bool local = address.host.empty();
  return Http(httpConnect2(
      local ? cupsServer() : address.host.c_str(), local ? ippPort() : address.port, nullptr,
      AF_UNSPEC, address.encrypted ? HTTP_ENCRYPTION_ALWAYS : HTTP_ENCRYPTION_IF_REQUESTED, 1,
      kConnectMilliseconds, nullptr));
}

std::string plain(const char* text) {
  std::string line = text != nullptr ? text : "";
  std::ranges::replace_if(line, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
  return line;
}

std::string text_of(const Message& message, const char* name) {
  return plain(ippGetString(ippFindAttribute(message.get(), name, IPP_TAG_ZERO), 0, nullptr));
}

int number_of(const Message& message, const char* name) {
  return ippGetInteger(ippFindAttribute(message.get(), name, IPP_TAG_ZERO), 0);
}

std::vector<Message> groups_of(const Message& reply) {
  std::vector<Message> groups;
  ipp_tag_t last = IPP_TAG_ZERO;
  for (ipp_attribute_t* attribute = ippFirstAttribute(reply.get()); attribute != nullptr;
       attribute = ippNextAttribute(reply.get())) {
    const ipp_tag_t group = ippGetGroupTag(attribute);
    const bool begins = std::exchange(last, group) != group;
    if (group != IPP_TAG_JOB && group != IPP_TAG_PRINTER) {
      continue;
    }
    if (begins) {
      groups.emplace_back(ippNew());
    }
    ippCopyAttribute(groups.back().get(), attribute, 0);
  }
  return groups;
}

void add_text(const Message& request, ipp_tag_t group, ipp_tag_t type, const char* name,
              const std::string& value) {
  ippAddString(request.get(), group, type, name, nullptr, value.c_str());
}

void ask_for(const Message& request, const std::vector<const char*>& attributes) {
  ippAddStrings(request.get(), IPP_TAG_OPERATION, IPP_TAG_KEYWORD, "requested-attributes",
                static_cast<int>(attributes.size()), nullptr, attributes.data());
}

Connection::Connection(QueueAddress address, std::function<bool()> keep_waiting)
    : address_(std::move(address)), keep_waiting_(std::move(keep_waiting)),
      http_(connect_to(address_)) {
  if (!http_) {
    throw DeviceError(
        fmt::format("cannot reach {}; check that it is running and on the network", name()));
  }
  // By default libcups would ask for a password on the terminal.
  cupsSetPasswordCB2([](auto...) -> const char* { return nullptr; }, nullptr);
  const auto on_timeout = [](http_t* /*http*/, void* context) -> int {
    const auto& self = *static_cast<Connection*>(context);
    return self.keep_waiting_() && Steady::now() < self.deadline_ ? 1 : 0;
  };
  httpSetTimeout(http_.get(), 1, on_timeout, this);
}

std::string Connection::name() const {
  return address_.host.empty() ? "CUPS" : fmt::format("{} port {}", address_.host, address_.port);
}

Message Connection::request(ipp_op_t operation, int job) const {
  std::array<char, HTTP_MAX_URI> uri{};
  httpAssembleURI(HTTP_URI_CODING_ALL, uri.data(), uri.size(), address_.encrypted ? "ipps" : "ipp",
                  nullptr, address_.host.empty() ? "localhost" : address_.host.c_str(),
                  address_.port, address_.resource.c_str());
  Message message(ippNewRequest(operation));
  add_text(message, IPP_TAG_OPERATION, IPP_TAG_URI, "printer-uri", uri.data());
  if (job != 0) {
    ippAddInteger(message.get(), IPP_TAG_OPERATION, IPP_TAG_INTEGER, "job-id", job);
  }
  add_text(message, IPP_TAG_OPERATION, IPP_TAG_NAME, "requesting-user-name", cupsUser());
  return message;
}

Response Connection::call(const Message& request, const Document& document) {
  for (;;) {
    const bool was_encrypted = httpIsEncrypted(http_.get()) != 0;
    Response response = call_once(request, document);
    // On a 426, libcups starts TLS and leaves the rest to its caller.
    if (!response.reply && !was_encrypted && httpIsEncrypted(http_.get()) != 0 &&
        httpGetStatus(http_.get()) != HTTP_STATUS_ERROR) {
      continue;
    }
    // Old printers also call a version that they do not know a bad request.
    const bool too_new = response.status == IPP_STATUS_ERROR_VERSION_NOT_SUPPORTED ||
                         (response.status == IPP_STATUS_ERROR_BAD_REQUEST && !version_agreed_);
    if (!too_new || version_ == kOldestVersion) {
      version_agreed_ = version_agreed_ || response.succeeded();
      return response;
    }
    version_ = version_ > 11 ? 11 : kOldestVersion;
    httpReconnect2(http_.get(), kConnectMilliseconds, nullptr);
  }
}

void Connection::send(const Document& document, Response& response) {
  struct Halt {};
  response.sent = Response::Sent::part;
  http_status_t written = HTTP_STATUS_CONTINUE;
  try {
    document.bytes([&](std::string_view part) {
      // An empty chunk would end the document.
      if (part.empty()) {
        return;
      }
      // It has answered early, so there is no use in drawing the rest.
      if (written != HTTP_STATUS_CONTINUE) {
        throw Halt();
      }
      written = cupsWriteRequestData(http_.get(), part.data(), part.size());
      if (written == HTTP_STATUS_ERROR) {
        throw Halt();
      }
    });
    response.sent = Response::Sent::all;
  } catch (const Halt&) {
    const bool may_have_answered = written != HTTP_STATUS_ERROR || httpWait(http_.get(), 0) != 0;
    if (!may_have_answered) {
      throw DeviceError("the connection broke");
    }
  }
}

Response Connection::call_once(const Message& request, const Document& document) {
  // Old printers take no chunks, so a stored document is gone through once for its size.
  std::size_t size = ippLength(request.get());
  if (document.in_chunks) {
    size = CUPS_LENGTH_VARIABLE;
  } else if (document.bytes) {
    document.bytes([&size](std::string_view part) { size += part.size(); });
  }
  // A printer without paper may take as long as it likes over a document.
  deadline_ = document.bytes ? Instant::max() : Steady::now() + kAnswerTime;
  ippSetVersion(request.get(), version_ / 10, version_ % 10);
  const char* resource = address_.resource.c_str();
  Response response;
  const http_status_t begun = cupsSendRequest(http_.get(), request.get(), resource, size);
  if (begun == HTTP_STATUS_CONTINUE && document.bytes) {
    try {
      send(document, response);
    } catch (const DeviceError& error) {
      // To ask for the reply would send the last chunk, and pass a part off as the whole.
      httpReconnect2(http_.get(), kConnectMilliseconds, nullptr);
      response.words = error.what();
      return response;
    }
  }
  response.reply.reset(cupsGetResponse(http_.get(), resource));
  if (response.reply) {
    response.status = ippGetStatusCode(response.reply.get());
    response.words = plain(cupsLastErrorString());
    return response;
  }
  const http_status_t status = std::max(begun, httpGetStatus(http_.get()));
  response.status = nearest_status(status);
  response.words = status >= HTTP_STATUS_BAD_REQUEST ? httpStatus(status) : "the connection broke";
  return response;
}

} // namespace mazespool::drivers::ipp
