#pragma once

#include "base/descriptor.hpp"
#include "tests/support/scratch.hpp"

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

namespace mazespool::test {

/// Ways in which office printers differ, within RFC 8011 and beyond it. Any of these go together.
struct IppHabits {
  bool only_version_1_1 = false;
  bool no_create_job = false;
  /// It answers 426, and only once it has read a request.
  bool wants_tls = false;
  bool renames_jobs = false;
  /// As soon as it has their document.
  bool forgets_jobs = false;
  /// So many documents are printed, and their connection closed with no reply.
  int drops_replies = 0;
  /// So many are broken off, which leaves their job "processing" and waiting for one.
  int breaks_documents = 0;
  /// So many are turned away.
  int busy_for = 0;
  /// Jobs are "processing" until finish_jobs().
  bool slow = false;
  std::string state_reason = "none";
  /// It reads no document until load_paper(), and says why.
  bool out_of_paper = false;
  /// More of its attributes, as `ipptool` writes them: "urf-supported" is "W8,RS300".
  std::map<std::string, std::string> attributes;
};

/// An IPP printer on a loopback port.
class SimulatedIppPrinter {
public:
  explicit SimulatedIppPrinter(IppHabits habits);

  [[nodiscard]] std::string uri() const;
  /// The documents that it has printed whole.
  [[nodiscard]] std::vector<std::string> printed();
  /// How often it has begun to read one.
  [[nodiscard]] int documents_begun();
  /// Of the last one's request.
  [[nodiscard]] std::string format();
  void load_paper();
  void finish_jobs();
  /// It counts anew, and gives each old number to somebody else's job.
  void restart();
  [[nodiscard]] int cancelled_jobs();

private:
  struct Job {
    std::string name;
    int state = 0;
    bool incoming = true;
    int created = 0;
  };
  class Exchange;

  void run(const std::stop_token& stop);

  IppHabits habits_;
  Scratch keys_;
  Descriptor listener_;
  std::mutex mutex_;
  std::condition_variable_any loaded_;
  std::string format_;
  std::map<int, Job> jobs_;
  int last_job_ = 0;
  int documents_begun_ = 0;
  std::vector<std::string> printed_;
  std::jthread thread_;
};

} // namespace mazespool::test
