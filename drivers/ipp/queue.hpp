#pragma once

#include "base/byte_sink.hpp"
#include "drivers/device_uri.hpp"
#include "drivers/ipp/offer.hpp"
#include "drivers/port.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace mazespool::drivers {

namespace ipp {
class Connection;
}

/// The other spooler will never take this job.
class QueueRefusal : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

/// A document was sent, and the other spooler has not said that it took it.
class DocumentError : public DeviceError {
public:
  enum class Fate {
    /// It printed none of it.
    declined,
    /// It got only a part, and may have printed that.
    broken,
    /// It may have got all of it.
    in_doubt
  };

  DocumentError(const std::string& message, Fate its_fate) : DeviceError(message), fate(its_fate) {}

  Fate fate;
};

struct RemoteJob {
  enum class State {
    /// Forgotten, or the printer tells nothing about its jobs.
    unknown,
    awaiting_document,
    active,
    /// Either the job or its printer.
    stopped,
    completed,
    cancelled,
    aborted
  };

  State state = State::unknown;
  /// Tells it from a job that gets its number once the printer has been switched off and on. Its
  /// name will not do, since some printers change that. May be empty.
  std::string identity;
  int pages_done = 0;
  std::string message;
};

struct RemotePrinter {
  Condition condition = Condition::ready;
  /// It prints nothing until a person has seen to it.
  bool halted = false;
};

struct RemoteOrder {
  std::string name;
  /// May be empty.
  std::string media;
  /// As IPP names it.
  std::string sides = "one-sided";
  /// Whether it is pages, and not bytes in the printer's own language.
  bool has_pages = false;
  /// Pages are a PDF unless this is set.
  std::optional<RasterFormat> raster;
  /// To break the document off, it throws DeviceError.
  ByteSource document;
};

/// A connection to a CUPS queue or an IPP printer. Every call may throw DeviceError.
class IppQueue {
public:
  /// `keep_waiting` is asked whenever the other side is slow.
  IppQueue(const QueueAddress& address, std::function<bool()> keep_waiting);
  ~IppQueue();

  [[nodiscard]] const Offer& offer() const { return offer_; }

  /// Makes a job that prints nothing yet, and returns its number; empty if this printer takes a job
  /// only with its document. May throw QueueRefusal.
  std::optional<int> create_job(const RemoteOrder& order);
  /// Sends the document, for that job or else as a new one, and returns the job's number; 0 if the
  /// printer gives none. May throw QueueRefusal and DocumentError.
  int send_document(const RemoteOrder& order, std::optional<int> job);

  RemoteJob look_up(int job);
  /// The number of the newest job of that name, or 0.
  int find(const std::string& name);
  void cancel(int job);
  RemotePrinter printer();

private:
  std::unique_ptr<ipp::Connection> connection_;
  Offer offer_;
  bool creates_jobs_ = false;
};

} // namespace mazespool::drivers
