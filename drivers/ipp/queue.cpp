#include "drivers/ipp/queue.hpp"

#include "drivers/ipp/connection.hpp"

#include <fmt/core.h>

namespace mazespool::drivers {
namespace {

using ipp::add_text;
using ipp::Connection;
using ipp::Message;
using ipp::number_of;
using ipp::Response;
using ipp::text_of;

bool has_keyword(const Message& reply, const char* name, const std::string& keyword) {
  return ippContainsString(ippFindAttribute(reply.get(), name, IPP_TAG_KEYWORD), keyword.c_str()) !=
         0;
}

std::string problem(const Connection& connection, const Response& response) {
  return fmt::format("{} does not take the job: {}; check that printer or queue", connection.name(),
                     response.words);
}

/// For a question that it is free to refuse, but not to leave unanswered.
Response ask(Connection& connection, const Message& request) {
  Response response = connection.call(request);
  if (!response.reply || response.status == IPP_STATUS_ERROR_BUSY ||
      response.status == IPP_STATUS_ERROR_SERVICE_UNAVAILABLE) {
    throw DeviceError(problem(connection, response));
  }
  return response;
}

/// Tells a job that is wrong for the printer from a printer that is not ready for it.
void refuse_if_hopeless(const Connection& connection, const Response& response) {
  switch (response.status) {
  case IPP_STATUS_ERROR_DOCUMENT_FORMAT_NOT_SUPPORTED:
  case IPP_STATUS_ERROR_DOCUMENT_FORMAT_ERROR:
  case IPP_STATUS_ERROR_DOCUMENT_UNPRINTABLE:
  case IPP_STATUS_ERROR_ATTRIBUTES_OR_VALUES:
  case IPP_STATUS_ERROR_OPERATION_NOT_SUPPORTED:
  case IPP_STATUS_ERROR_VERSION_NOT_SUPPORTED:
  case IPP_STATUS_ERROR_REQUEST_ENTITY:
  case IPP_STATUS_ERROR_BAD_REQUEST:
    throw QueueRefusal(fmt::format("{} refused it: {}", connection.name(), response.words));
  default:
    return;
  }
}

DocumentError::Fate fate_of(const Response& response) {
  const bool our_fault = response.status < IPP_STATUS_ERROR_INTERNAL;
  const bool turned_away = our_fault || response.status == IPP_STATUS_ERROR_BUSY ||
                           response.status == IPP_STATUS_ERROR_SERVICE_UNAVAILABLE ||
                           response.status == IPP_STATUS_ERROR_NOT_ACCEPTING_JOBS;
  if (response.sent == Response::Sent::nothing || turned_away) {
    return DocumentError::Fate::declined;
  }
  const bool whole = response.sent == Response::Sent::all;
  return whole ? DocumentError::Fate::in_doubt : DocumentError::Fate::broken;
}

/// A job's own attributes come after all those of the operation.
void describe_job(const Message& request, const RemoteOrder& order) {
  add_text(request, IPP_TAG_OPERATION, IPP_TAG_NAME, "job-name", order.name);
  if (!order.media.empty()) {
    add_text(request, IPP_TAG_JOB, IPP_TAG_KEYWORD, "media", order.media);
  }
  add_text(request, IPP_TAG_JOB, IPP_TAG_KEYWORD, "sides", order.sides);
}

const char* format_of(const RemoteOrder& order, const Connection& connection) {
  if (order.raster) {
    return order.raster->media_type();
  }
  if (order.has_pages) {
    return CUPS_FORMAT_PDF;
  }
  return connection.is_cups() ? CUPS_FORMAT_RAW : CUPS_FORMAT_AUTO;
}

Offer offer_in(const Message& reply) {
  Offer offer;
  for (const char* name : Offer::attributes()) {
    if (ipp_attribute_t* attribute = ippFindAttribute(reply.get(), name, IPP_TAG_ZERO)) {
      std::string values(ippAttributeString(attribute, nullptr, 0) + 1, '\0');
      ippAttributeString(attribute, values.data(), values.size());
      offer.add(name, ipp::plain(values.c_str()));
    }
  }
  return offer;
}

RemoteJob::State state_of(const Message& job) {
  using enum RemoteJob::State;
  const int state = number_of(job, "job-state");
  switch (state) {
  case 0:
    return unknown;
  case IPP_JSTATE_COMPLETED:
    return completed;
  case IPP_JSTATE_CANCELED:
    return cancelled;
  case IPP_JSTATE_ABORTED:
    return aborted;
  default:
    break;
  }
  // A job may be "processing" before it has a document.
  if (has_keyword(job, "job-state-reasons", "job-incoming") ||
      has_keyword(job, "job-state-reasons", "job-data-insufficient")) {
    return awaiting_document;
  }
  return state == IPP_JSTATE_STOPPED ? stopped : active;
}

std::string identity_of(const Message& job) {
  if (std::string uuid = text_of(job, "job-uuid"); !uuid.empty()) {
    return uuid;
  }
  const int created = number_of(job, "time-at-creation");
  return created != 0 ? std::to_string(created) : "";
}

Condition condition_of(const Message& printer) {
  // A reason that ends in -warning or -report stops nothing.
  const auto says = [&](const std::string& reason) {
    return has_keyword(printer, "printer-state-reasons", reason) ||
           has_keyword(printer, "printer-state-reasons", reason + "-error");
  };
  if (says("media-empty") || says("media-needed")) {
    return Condition::paper_out;
  }
  if (says("cover-open") || says("door-open")) {
    return Condition::cover_open;
  }
  // But this is how CUPS tells that a printer is unplugged.
  if (says("offline") || says("offline-report") || says("connecting-to-device")) {
    return Condition::offline;
  }
  const bool stopped = number_of(printer, "printer-state") == IPP_PSTATE_STOPPED;
  return stopped ? Condition::error : Condition::ready;
}

} // namespace

IppQueue::IppQueue(const QueueAddress& address, std::function<bool()> keep_waiting)
    : connection_(std::make_unique<Connection>(address, std::move(keep_waiting))) {
  const Message request = connection_->request(IPP_OP_GET_PRINTER_ATTRIBUTES);
  std::vector<const char*> wanted = Offer::attributes();
  wanted.push_back("operations-supported");
  ipp::ask_for(request, wanted);
  const Response response = ask(*connection_, request);
  if (response.status == IPP_STATUS_ERROR_NOT_FOUND) {
    throw DeviceError(
        fmt::format("{} has no such printer or queue; check the address", connection_->name()));
  }
  offer_ = offer_in(response.reply);
  ipp_attribute_t* operations =
      ippFindAttribute(response.reply.get(), "operations-supported", IPP_TAG_ENUM);
  creates_jobs_ = ippContainsInteger(operations, IPP_OP_CREATE_JOB) != 0 &&
                  ippContainsInteger(operations, IPP_OP_SEND_DOCUMENT) != 0;
}

IppQueue::~IppQueue() = default;

std::optional<int> IppQueue::create_job(const RemoteOrder& order) {
  if (!creates_jobs_) {
    return std::nullopt;
  }
  const Message request = connection_->request(IPP_OP_CREATE_JOB);
  describe_job(request, order);
  const Response response = connection_->call(request);
  const int job = number_of(response.reply, "job-id");
  if (response.succeeded() && job > 0) {
    return job;
  }
  if (response.succeeded() || response.status == IPP_STATUS_ERROR_OPERATION_NOT_SUPPORTED) {
    creates_jobs_ = false;
    return std::nullopt;
  }
  refuse_if_hopeless(*connection_, response);
  throw DeviceError(problem(*connection_, response));
}

int IppQueue::send_document(const RemoteOrder& order, std::optional<int> job) {
  const Message request =
      connection_->request(job ? IPP_OP_SEND_DOCUMENT : IPP_OP_PRINT_JOB, job.value_or(0));
  add_text(request, IPP_TAG_OPERATION, IPP_TAG_MIMETYPE, "document-format",
           format_of(order, *connection_));
  if (job) {
    ippAddBoolean(request.get(), IPP_TAG_OPERATION, "last-document", 1);
  } else {
    describe_job(request, order);
  }
  const Response response = connection_->call(request, {order.document, order.raster.has_value()});
  if (!response.succeeded()) {
    refuse_if_hopeless(*connection_, response);
    throw DocumentError(problem(*connection_, response), fate_of(response));
  }
  return job.value_or(std::max(number_of(response.reply, "job-id"), 0));
}

RemoteJob IppQueue::look_up(int job) {
  const Response response = ask(*connection_, connection_->request(IPP_OP_GET_JOB_ATTRIBUTES, job));
  if (!response.succeeded()) {
    return {};
  }
  const Message& reply = response.reply;
  return {state_of(reply), identity_of(reply), number_of(reply, "job-impressions-completed"),
          text_of(reply, "job-printer-state-message") + text_of(reply, "job-state-message")};
}

int IppQueue::find(const std::string& name) {
  int newest = 0;
  for (const char* which : {"not-completed", "completed"}) {
    const Message request = connection_->request(IPP_OP_GET_JOBS);
    add_text(request, IPP_TAG_OPERATION, IPP_TAG_KEYWORD, "which-jobs", which);
    ipp::ask_for(request, {"job-id", "job-name"});
    const Message reply = ask(*connection_, request).reply;
    for (const Message& job : ipp::groups_of(reply)) {
      if (text_of(job, "job-name") == name) {
        newest = std::max(newest, number_of(job, "job-id"));
      }
    }
  }
  return newest;
}

void IppQueue::cancel(int job) {
  // It is refused only for a job that has ended, which is as good.
  ask(*connection_, connection_->request(IPP_OP_CANCEL_JOB, job));
}

RemotePrinter IppQueue::printer() {
  const Message request = connection_->request(IPP_OP_GET_PRINTER_ATTRIBUTES);
  ipp::ask_for(request, {"printer-state", "printer-state-reasons"});
  const Message reply = ask(*connection_, request).reply;
  const Condition condition = condition_of(reply);
  const bool stopped = number_of(reply, "printer-state") == IPP_PSTATE_STOPPED;
  return {condition, stopped || (condition != Condition::ready && condition != Condition::offline)};
}

} // namespace mazespool::drivers
