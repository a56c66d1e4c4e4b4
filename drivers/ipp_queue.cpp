#include "drivers/ipp_queue.hpp"

#include <cups/cups.h>
#include <fmt/core.h>

#include <array>

namespace mazespool::drivers {
namespace {

using Message = std::unique_ptr<ipp_t, decltype([](ipp_t* message) { ippDelete(message); })>;
using Http = std::unique_ptr<http_t, decltype([](http_t* http) { httpClose(http); })>;

constexpr int kConnectMilliseconds = 2500;
constexpr std::chrono::seconds kAnswerTime(30);

Http connect_to(const QueueAddress& address) {
  const bool local = address.host.empty();
  return Http(httpConnect2(
      local ? cupsServer() : address.host.c_str(), local ? ippPort() : address.port, nullptr,
      AF_UNSPEC, address.encrypted ? HTTP_ENCRYPTION_ALWAYS : HTTP_ENCRYPTION_IF_REQUESTED, 1,
      kConnectMilliseconds, nullptr));
}

void add(const Message& request, ipp_tag_t group, ipp_tag_t type, const char* name,
         const std::string& value) {
  ippAddString(request.get(), group, type, name, nullptr, value.c_str());
}

/// Another machine's words, made fit for one line of a message.
std::string plain(const char* text) {
  std::string line = text != nullptr ? text : "";
  std::ranges::replace_if(line, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
  return line;
}

std::string text_of(const Message& reply, const char* name) {
  return plain(ippGetString(ippFindAttribute(reply.get(), name, IPP_TAG_ZERO), 0, nullptr));
}

int number_of(const Message& reply, const char* name) {
  return ippGetInteger(ippFindAttribute(reply.get(), name, IPP_TAG_ZERO), 0);
}

/// Reasons may end in -error, -warning or -report.
bool has_reason(const Message& reply, const char* name, std::string_view reason) {
  ipp_attribute_t* reasons = ippFindAttribute(reply.get(), name, IPP_TAG_KEYWORD);
  for (int i = 0; i < ippGetCount(reasons); ++i) {
    const std::string given = plain(ippGetString(reasons, i, nullptr));
    if (given.starts_with(reason) && !given.ends_with("-warning")) {
      return true;
    }
  }
  return false;
}

} // namespace

struct IppQueue::Connection {
  QueueAddress address;
  std::function<bool()> keep_waiting;
  Http http;
  std::chrono::steady_clock::time_point deadline;

  [[nodiscard]] std::string name() const {
    return address.host.empty() ? "CUPS" : fmt::format("{} port {}", address.host, address.port);
  }

  [[nodiscard]] Message request(ipp_op_t operation, int job = 0) const {
    std::array<char, HTTP_MAX_URI> uri{};
    httpAssembleURI(HTTP_URI_CODING_ALL, uri.data(), uri.size(), address.encrypted ? "ipps" : "ipp",
                    nullptr, address.host.empty() ? "localhost" : address.host.c_str(),
                    address.port, address.resource.c_str());
    Message message(ippNewRequest(operation));
    add(message, IPP_TAG_OPERATION, IPP_TAG_URI, "printer-uri", uri.data());
    if (job != 0) {
      ippAddInteger(message.get(), IPP_TAG_OPERATION, IPP_TAG_INTEGER, "job-id", job);
    }
    add(message, IPP_TAG_OPERATION, IPP_TAG_NAME, "requesting-user-name", cupsUser());
    return message;
  }

  /// Sends the request once: libcups's own retries could make a job twice.
  [[nodiscard]] Message call(const Message& message, std::string_view document = {}) {
    // A printer without paper may take as long as it likes over a document.
    deadline = document.empty() ? std::chrono::steady_clock::now() + kAnswerTime
                                : std::chrono::steady_clock::time_point::max();
    const char* resource = address.resource.c_str();
    http_status_t status = cupsSendRequest(http.get(), message.get(), resource,
                                           ippLength(message.get()) + document.size());
    if (status == HTTP_STATUS_CONTINUE && !document.empty()) {
      cupsWriteRequestData(http.get(), document.data(), document.size());
    }
    Message reply(cupsGetResponse(http.get(), resource));
    if (!reply) {
      fail();
    }
    return reply;
  }

  [[noreturn]] void fail() const {
    throw DeviceError(fmt::format("{} does not take the job: {}; check that printer or queue",
                                  name(), plain(cupsLastErrorString())));
  }

  /// Tells a job that is wrong for the printer from a printer that is not ready for it.
  void require_success(const Message& reply) const {
    switch (const ipp_status_t status = ippGetStatusCode(reply.get())) {
    case IPP_STATUS_ERROR_DOCUMENT_FORMAT_NOT_SUPPORTED:
    case IPP_STATUS_ERROR_DOCUMENT_FORMAT_ERROR:
    case IPP_STATUS_ERROR_DOCUMENT_UNPRINTABLE:
    case IPP_STATUS_ERROR_ATTRIBUTES_OR_VALUES:
    case IPP_STATUS_ERROR_OPERATION_NOT_SUPPORTED:
    case IPP_STATUS_ERROR_REQUEST_ENTITY:
    case IPP_STATUS_ERROR_BAD_REQUEST:
      throw QueueRefusal(fmt::format("{} refused it: {}", name(), plain(cupsLastErrorString())));
    default:
      if (status > IPP_STATUS_OK_EVENTS_COMPLETE) {
        fail();
      }
    }
  }
};

IppQueue::IppQueue(const QueueAddress& address, std::function<bool()> keep_waiting)
    : connection_(new Connection{address, std::move(keep_waiting), connect_to(address)}) {
  if (!connection_->http) {
    throw DeviceError(fmt::format("cannot reach {}; check that it is running and on the network",
                                  connection_->name()));
  }
  // By default libcups would ask for a password on the terminal.
  cupsSetPasswordCB2([](auto...) -> const char* { return nullptr; }, nullptr);
  const auto on_timeout = [](http_t* /*http*/, void* context) -> int {
    const auto& connection = *static_cast<Connection*>(context);
    return connection.keep_waiting() && std::chrono::steady_clock::now() < connection.deadline ? 1
                                                                                               : 0;
  };
  httpSetTimeout(connection_->http.get(), 1, on_timeout, connection_.get());
}

IppQueue::~IppQueue() = default;

int IppQueue::create_job(const std::string& name, const std::string& media) {
  const Message request = connection_->request(IPP_OP_CREATE_JOB);
  add(request, IPP_TAG_OPERATION, IPP_TAG_NAME, "job-name", name);
  if (!media.empty()) {
    add(request, IPP_TAG_JOB, IPP_TAG_KEYWORD, "media", media);
  }
  add(request, IPP_TAG_JOB, IPP_TAG_KEYWORD, "sides", "one-sided");
  const Message reply = connection_->call(request);
  connection_->require_success(reply);
  return number_of(reply, "job-id");
}

void IppQueue::send_document(int job, std::string_view bytes, bool is_pdf) {
  const bool is_cups = connection_->address.resource.starts_with("/printers/");
  const char* raw = is_cups ? CUPS_FORMAT_RAW : CUPS_FORMAT_AUTO;
  const Message request = connection_->request(IPP_OP_SEND_DOCUMENT, job);
  add(request, IPP_TAG_OPERATION, IPP_TAG_MIMETYPE, "document-format",
      is_pdf ? CUPS_FORMAT_PDF : raw);
  ippAddBoolean(request.get(), IPP_TAG_OPERATION, "last-document", 1);
  connection_->require_success(connection_->call(request, bytes));
}

RemoteJob IppQueue::look_up(int job, const std::string& name) {
  using enum RemoteJob::State;
  const Message reply = connection_->call(connection_->request(IPP_OP_GET_JOB_ATTRIBUTES, job));
  const ipp_status_t status = ippGetStatusCode(reply.get());
  // A printer that is switched off and on counts its jobs anew. Some keep names private.
  const std::string its_name = text_of(reply, "job-name");
  if (status == IPP_STATUS_ERROR_NOT_FOUND || status == IPP_STATUS_ERROR_GONE ||
      (!its_name.empty() && its_name != name)) {
    return {};
  }
  connection_->require_success(reply);
  const bool incomplete = has_reason(reply, "job-state-reasons", "job-incoming") ||
                          has_reason(reply, "job-state-reasons", "job-data-insufficient");
  const int state = number_of(reply, "job-state");
  return {state == IPP_JSTATE_COMPLETED                 ? completed
          : state == IPP_JSTATE_CANCELED                ? cancelled
          : state == IPP_JSTATE_ABORTED                 ? aborted
          : state < IPP_JSTATE_PROCESSING && incomplete ? awaiting_document
                                                        : active,
          number_of(reply, "job-impressions-completed"),
          text_of(reply, "job-printer-state-message") + text_of(reply, "job-state-message")};
}

void IppQueue::cancel(int job) {
  // It fails only for a job that has ended, which is as good.
  std::ignore = connection_->call(connection_->request(IPP_OP_CANCEL_JOB, job));
}

Condition IppQueue::condition() {
  const Message request = connection_->request(IPP_OP_GET_PRINTER_ATTRIBUTES);
  const std::array wanted{"printer-state", "printer-state-reasons"};
  ippAddStrings(request.get(), IPP_TAG_OPERATION, IPP_TAG_KEYWORD, "requested-attributes",
                wanted.size(), nullptr, wanted.data());
  const Message reply = connection_->call(request);
  const auto says = [&](std::string_view reason) { return has_reason(reply, wanted[1], reason); };
  if (says("media-empty") || says("media-needed")) {
    return Condition::paper_out;
  }
  if (says("cover-open") || says("door-open")) {
    return Condition::cover_open;
  }
  if (says("offline") || says("connecting-to-device")) {
    return Condition::offline;
  }
  return number_of(reply, wanted[0]) == IPP_PSTATE_STOPPED ? Condition::error : Condition::ready;
}

std::vector<LocalQueue> local_queues() {
  const Http http = connect_to({});
  if (!http) {
    return {};
  }
  httpSetTimeout(http.get(), 5, nullptr, nullptr);
  const Message reply(cupsDoRequest(http.get(), ippNewRequest(IPP_OP_CUPS_GET_PRINTERS), "/"));
  std::vector<LocalQueue> queues;
  LocalQueue queue;
  for (auto* field = ippFirstAttribute(reply.get());; field = ippNextAttribute(reply.get())) {
    const std::string name = plain(ippGetName(field));
    const std::string value = plain(ippGetString(field, 0, nullptr));
    if (name == "printer-name") {
      queue.name = value;
    } else if (name == "printer-make-and-model") {
      queue.description = value;
    } else if (name == "media-default") {
      queue.medium = value;
    } else if (name.empty() && !queue.name.empty()) {
      queues.push_back(std::exchange(queue, {}));
    }
    if (field == nullptr) {
      return queues;
    }
  }
}

} // namespace mazespool::drivers
