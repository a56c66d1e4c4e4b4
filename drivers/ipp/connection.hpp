#pragma once

#include "base/byte_sink.hpp"
#include "base/handle.hpp"
#include "drivers/clock.hpp"
#include "drivers/device_uri.hpp"
#include "drivers/port.hpp"

#include <cups/cups.h>

#include <functional>
#include <vector>

namespace mazespool::drivers::ipp {

using Message = Handle<ipp_t, ippDelete>;
using Http = Handle<http_t, httpClose>;

/// Null if there is no answer at that address.
Http connect_to(const QueueAddress& address);

/// Another machine's words, made fit for one line of a message.
std::string plain(const char* text);
/// Empty or 0 if it has no such attribute.
std::string text_of(const Message& message, const char* name);
int number_of(const Message& message, const char* name);

/// A reply that lists jobs or printers, as one message for each.
std::vector<Message> groups_of(const Message& reply);

void add_text(const Message& request, ipp_tag_t group, ipp_tag_t type, const char* name,
              const std::string& value);
void ask_for(const Message& request, const std::vector<const char*>& attributes);

struct Document {
  /// Empty for a request without one. To break the document off, it throws DeviceError.
  ByteSource bytes;
  /// It is made as it is sent, so its size cannot be told beforehand.
  bool in_chunks = false;
};

/// What became of one request.
struct Response {
  /// Null if none came.
  Message reply;
  /// For an HTTP error or a broken link, the nearest that IPP has.
  ipp_status_t status = IPP_STATUS_ERROR_INTERNAL;
  std::string words;
  /// How much of the document went out.
  enum class Sent { nothing, part, all } sent = Sent::nothing;

  [[nodiscard]] bool succeeded() const { return reply && status <= IPP_STATUS_OK_EVENTS_COMPLETE; }
};

/// Carries requests to one printer or queue.
class Connection {
public:
  /// `keep_waiting` is asked whenever the other side is slow. Throws DeviceError.
  Connection(QueueAddress address, std::function<bool()> keep_waiting);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection() = default;

  /// For messages.
  [[nodiscard]] std::string name() const;
  [[nodiscard]] bool is_cups() const { return address_.resource.starts_with("/printers/"); }

  [[nodiscard]] Message request(ipp_op_t operation, int job = 0) const;
  /// Repeats a request only if it was turned away unread, for its version or for want of TLS.
  /// libcups's own retries could make a job twice.
  Response call(const Message& request, const Document& document = {});

private:
  Response call_once(const Message& request, const Document& document);
  void send(const Document& document, Response& response);

  QueueAddress address_;
  std::function<bool()> keep_waiting_;
  Http http_;
  Instant deadline_;
  /// 20 for IPP 2.0.
  int version_ = 20;
  bool version_agreed_ = false;
};

} // namespace mazespool::drivers::ipp
