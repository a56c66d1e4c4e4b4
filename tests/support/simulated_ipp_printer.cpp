#include "tests/support/simulated_ipp_printer.hpp"

#include "base/handle.hpp"
#include "base/text.hpp"
#include "tests/support/simulated_printer.hpp"

#include <cups/cups.h>
#include <sys/socket.h>

#include <array>
#include <csignal>

namespace mazespool::test {

using Message = Handle<ipp_t, ippDelete>;

namespace {

void add_attribute(ipp_t* reply, const std::string& name, const std::string& values) {
  if (name == "color-supported") {
    ippAddBoolean(reply, IPP_TAG_PRINTER, name.c_str(), values == "true" ? 1 : 0);
    return;
  }
  const std::vector<std::string_view> parts = split(values, ',');
  const auto count = static_cast<int>(parts.size());
  const bool resolutions = values.ends_with("dpi");
  ipp_attribute_t* attribute = resolutions
                                   ? ippAddResolutions(reply, IPP_TAG_PRINTER, name.c_str(), count,
                                                       IPP_RES_PER_INCH, nullptr, nullptr)
                                   : ippAddStrings(reply, IPP_TAG_PRINTER, IPP_TAG_KEYWORD,
                                                   name.c_str(), count, nullptr, nullptr);
  for (int nth = 0; nth < count; ++nth) {
    const std::string value(parts[nth]);
    if (resolutions) {
      ippSetResolution(reply, &attribute, nth, IPP_RES_PER_INCH, std::stoi(value),
                       std::stoi(std::string(split(value, 'x').back())));
    } else {
      ippSetString(reply, &attribute, nth, value.c_str());
    }
  }
}

} // namespace

/// One request and its reply.
class SimulatedIppPrinter::Exchange {
public:
  Exchange(SimulatedIppPrinter& printer, http_t* http, std::stop_token stop)
      : printer_(printer), habits_(printer.habits_), http_(http), stop_(std::move(stop)) {}

  /// Returns whether the connection goes on.
  bool serve() {
    std::array<char, HTTP_MAX_URI> resource{};
    const http_state_t method = httpReadRequest(http_, resource.data(), resource.size());
    if (method != HTTP_STATE_POST && method != HTTP_STATE_OPTIONS) {
      return method == HTTP_STATE_WAITING;
    }
    while (httpUpdate(http_) == HTTP_STATUS_CONTINUE) {
    }
    if (method == HTTP_STATE_OPTIONS) {
      return respond(HTTP_STATUS_SWITCHING_PROTOCOLS) &&
             httpEncryption(http_, HTTP_ENCRYPTION_REQUIRED) == 0 && respond(HTTP_STATUS_OK);
    }
    if (httpGetExpect(http_) == HTTP_STATUS_CONTINUE) {
      httpWriteResponse(http_, HTTP_STATUS_CONTINUE);
    }
    if (!read_request()) {
      return false;
    }
    if (habits_.wants_tls && httpIsEncrypted(http_) == 0) {
      read_document();
      return respond(HTTP_STATUS_UPGRADE_REQUIRED);
    }
    reply_.reset(ippNewResponse(request_.get()));
    return obey() && respond(HTTP_STATUS_OK, ippLength(reply_.get())) &&
           ippWrite(http_, reply_.get()) == IPP_STATE_DATA && httpFlushWrite(http_) >= 0;
  }

private:
  bool respond(http_status_t status, std::size_t length = 0) {
    httpClearFields(http_);
    httpSetField(http_, HTTP_FIELD_CONTENT_TYPE, "application/ipp");
    httpSetField(http_, HTTP_FIELD_CONTENT_LENGTH, std::to_string(length).c_str());
    return httpWriteResponse(http_, status) == 0;
  }

  bool read_request() {
    ipp_state_t state = IPP_STATE_IDLE;
    while (state != IPP_STATE_DATA && state != IPP_STATE_ERROR) {
      state = ippRead(http_, request_.get());
    }
    return state == IPP_STATE_DATA;
  }

  std::string read_document() {
    std::string document;
    std::array<char, 4096> bytes{};
    while (httpGetState(http_) == HTTP_STATE_POST_RECV) {
      const ssize_t count = httpRead2(http_, bytes.data(), bytes.size());
      if (count <= 0) {
        break;
      }
      document.append(bytes.data(), count);
    }
    return document;
  }

  bool refuse(ipp_status_t status) {
    read_document();
    ippSetStatusCode(reply_.get(), status);
    return true;
  }

  /// Returns whether to reply.
  bool obey() {
    const std::lock_guard lock(printer_.mutex_);
    const ipp_op_t operation = ippGetOperation(request_.get());
    if (habits_.only_version_1_1 && ippGetVersion(request_.get(), nullptr) != 1) {
      return refuse(IPP_STATUS_ERROR_VERSION_NOT_SUPPORTED);
    }
    if (habits_.no_create_job && operation == IPP_OP_CREATE_JOB) {
      return refuse(IPP_STATUS_ERROR_OPERATION_NOT_SUPPORTED);
    }
    switch (operation) {
    case IPP_OP_GET_PRINTER_ATTRIBUTES:
      describe_printer();
      return true;
    case IPP_OP_CREATE_JOB:
      describe_job(add_job());
      return true;
    case IPP_OP_PRINT_JOB:
      return take_document(0);
    case IPP_OP_GET_JOBS:
      for (const auto& [id, job] : printer_.jobs_) {
        describe_job(id);
        ippAddSeparator(reply_.get());
      }
      return true;
    default:
      return obey_for_job(operation);
    }
  }

  bool obey_for_job(ipp_op_t operation) {
    const int id = ippGetInteger(ippFindAttribute(request_.get(), "job-id", IPP_TAG_INTEGER), 0);
    if (!printer_.jobs_.contains(id)) {
      return refuse(IPP_STATUS_ERROR_NOT_FOUND);
    }
    if (operation == IPP_OP_SEND_DOCUMENT) {
      return take_document(id);
    }
    if (operation == IPP_OP_CANCEL_JOB) {
      printer_.jobs_[id].state = IPP_JSTATE_CANCELED;
    }
    describe_job(id);
    return true;
  }

  std::string text_of(const char* attribute) {
    const char* text =
        ippGetString(ippFindAttribute(request_.get(), attribute, IPP_TAG_ZERO), 0, nullptr);
    return text != nullptr ? text : "";
  }

  int add_job() {
    const std::string name = text_of("job-name");
    const int id = ++printer_.last_job_;
    printer_.jobs_[id] = {name, IPP_JSTATE_PROCESSING, true, 100 + id};
    return id;
  }

  bool take_document(int id) {
    if (habits_.busy_for-- > 0) {
      return refuse(IPP_STATUS_ERROR_BUSY);
    }
    if (id == 0) {
      id = add_job();
    }
    ++printer_.documents_begun_;
    if (habits_.breaks_documents-- > 0) {
      return false;
    }
    printer_.format_ = text_of("document-format");
    printer_.loaded_.wait(printer_.mutex_, stop_, [this] { return !habits_.out_of_paper; });
    printer_.mutex_.unlock();
    std::string document = read_document();
    printer_.mutex_.lock();
    Job& job = printer_.jobs_[id];
    if (job.state == IPP_JSTATE_CANCELED || httpGetState(http_) == HTTP_STATE_POST_RECV ||
        httpError(http_) != 0) {
      return false;
    }
    printer_.printed_.push_back(std::move(document));
    job.incoming = false;
    job.state = habits_.slow ? IPP_JSTATE_PROCESSING : IPP_JSTATE_COMPLETED;
    if (habits_.renames_jobs) {
      job.name = "Untitled";
    }
    describe_job(id);
    if (habits_.forgets_jobs) {
      printer_.jobs_.erase(id);
    }
    return habits_.drops_replies-- <= 0;
  }

  void describe_printer() {
    std::vector<int> operations{IPP_OP_PRINT_JOB, IPP_OP_CANCEL_JOB, IPP_OP_GET_JOB_ATTRIBUTES,
                                IPP_OP_GET_JOBS, IPP_OP_GET_PRINTER_ATTRIBUTES};
    if (!habits_.no_create_job) {
      operations.insert(operations.end(), {IPP_OP_CREATE_JOB, IPP_OP_SEND_DOCUMENT});
    }
    ippAddIntegers(reply_.get(), IPP_TAG_PRINTER, IPP_TAG_ENUM, "operations-supported",
                   static_cast<int>(operations.size()), operations.data());
    ippAddInteger(reply_.get(), IPP_TAG_PRINTER, IPP_TAG_ENUM, "printer-state", IPP_PSTATE_IDLE);
    ippAddString(reply_.get(), IPP_TAG_PRINTER, IPP_TAG_KEYWORD, "printer-state-reasons", nullptr,
                 habits_.out_of_paper ? "media-empty-error" : habits_.state_reason.c_str());
    for (const auto& [name, values] : habits_.attributes) {
      if (ippContainsString(
              ippFindAttribute(request_.get(), "requested-attributes", IPP_TAG_KEYWORD),
              name.c_str()) != 0) {
        add_attribute(reply_.get(), name, values);
      }
    }
  }

  void describe_job(int id) {
    const Job& job = printer_.jobs_.at(id);
    ipp_t* reply = reply_.get();
    ippAddInteger(reply, IPP_TAG_JOB, IPP_TAG_INTEGER, "job-id", id);
    ippAddString(reply, IPP_TAG_JOB, IPP_TAG_NAME, "job-name", nullptr, job.name.c_str());
    ippAddInteger(reply, IPP_TAG_JOB, IPP_TAG_ENUM, "job-state", job.state);
    ippAddString(reply, IPP_TAG_JOB, IPP_TAG_KEYWORD, "job-state-reasons", nullptr,
                 job.incoming ? "job-incoming" : "none");
    ippAddInteger(reply, IPP_TAG_JOB, IPP_TAG_INTEGER, "time-at-creation", job.created);
    ippAddInteger(reply, IPP_TAG_JOB, IPP_TAG_INTEGER, "job-impressions-completed",
                  job.incoming ? 0 : 1);
  }

  SimulatedIppPrinter& printer_;
  IppHabits& habits_;
  http_t* http_;
  std::stop_token stop_;
  Message request_{ippNew()};
  Message reply_;
};

SimulatedIppPrinter::SimulatedIppPrinter(IppHabits habits)
    : habits_(std::move(habits)), listener_(loopback_socket()) {
  std::signal(SIGPIPE, SIG_IGN);
  if (habits_.wants_tls) {
    cupsSetServerCredentials(keys_.path().c_str(), "localhost", 1);
  }
  ::listen(listener_.get(), SOMAXCONN);
  thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

void SimulatedIppPrinter::run(const std::stop_token& stop) {
  constexpr int kTick = 20;
  using Http = Handle<http_t, httpClose>;
  const auto converse = [&](Http http) {
    while (http && !stop.stop_requested()) {
      if (httpWait(http.get(), kTick) != 0 && !Exchange(*this, http.get(), stop).serve()) {
        return;
      }
    }
  };
  std::vector<std::jthread> connections;
  while (!stop.stop_requested()) {
    if (listener_.wait_for(POLLIN, Milliseconds(kTick)) != 0) {
      connections.emplace_back(converse, Http(httpAcceptConnection(listener_.get(), 1)));
    }
  }
}

std::string SimulatedIppPrinter::format() {
  const std::lock_guard lock(mutex_);
  return format_;
}

void SimulatedIppPrinter::load_paper() {
  const std::lock_guard lock(mutex_);
  habits_.out_of_paper = false;
  loaded_.notify_all();
}

std::string SimulatedIppPrinter::uri() const {
  return "ipp://127.0.0.1:" + std::to_string(port_of(listener_)) + "/ipp/print";
}

std::vector<std::string> SimulatedIppPrinter::printed() {
  const std::lock_guard lock(mutex_);
  return printed_;
}

int SimulatedIppPrinter::documents_begun() {
  const std::lock_guard lock(mutex_);
  return documents_begun_;
}

void SimulatedIppPrinter::finish_jobs() {
  const std::lock_guard lock(mutex_);
  for (auto& [id, job] : jobs_) {
    job.state = IPP_JSTATE_COMPLETED;
  }
}

void SimulatedIppPrinter::restart() {
  const std::lock_guard lock(mutex_);
  for (auto& [id, job] : jobs_) {
    job = {"tax return", IPP_JSTATE_PROCESSING, false, id};
  }
}

int SimulatedIppPrinter::cancelled_jobs() {
  const std::lock_guard lock(mutex_);
  return static_cast<int>(std::ranges::count_if(
      jobs_, [](const auto& entry) { return entry.second.state == IPP_JSTATE_CANCELED; }));
}

} // namespace mazespool::test
