#pragma once

#include "drivers/device_uri.hpp"
#include "drivers/port.hpp"

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace mazespool::drivers {

/// The other spooler will never take this job.
class QueueRefusal : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

struct RemoteJob {
  enum class State {
    /// Forgotten, or the number now belongs to another job.
    unknown,
    awaiting_document,
    active,
    completed,
    cancelled,
    aborted
  };

  State state = State::unknown;
  int pages_done = 0;
  std::string message;
};

/// A connection to a CUPS queue or an IPP printer. Every call may throw DeviceError.
class IppQueue {
public:
  /// `keep_waiting` is asked whenever the other side is slow.
  IppQueue(const QueueAddress& address, std::function<bool()> keep_waiting);
  ~IppQueue();

  /// Makes a one-sided job that prints nothing yet, and returns its number. `media` may be empty.
  /// Both may throw QueueRefusal.
  int create_job(const std::string& name, const std::string& media);
  void send_document(int job, std::string_view bytes, bool is_pdf);

  RemoteJob look_up(int job, const std::string& name);
  void cancel(int job);
  Condition condition();

private:
  struct Connection;
  std::unique_ptr<Connection> connection_;
};

struct LocalQueue {
  std::string name;
  std::string description;
  /// Its default paper's name in IPP.
  std::string medium;
};

/// The queues of this machine's CUPS, if it has one. Does not look on the network.
std::vector<LocalQueue> local_queues();

} // namespace mazespool::drivers
