#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <list>
#include <mutex>
#include <thread>
#include <vector>

namespace mazespool {

/// Runs every task at once, on a thread of its own, so that none ever waits for another. Threads
/// are used again, latest first, since each sets up its fonts once; all but a few leave when idle.
class ThreadPool {
public:
  ThreadPool() = default;
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  /// Waits for all tasks.
  ~ThreadPool();

  /// What the task throws is logged. Throws std::system_error if the system has no thread to give.
  void run(std::function<void()> task);

  /// Whether all tasks had ended within `patience`.
  bool wait_until_idle(std::chrono::milliseconds patience);

private:
  struct Member {
    std::thread thread;
    std::function<void()> task;
    std::condition_variable called;
  };
  using Place = std::list<Member>::iterator;

  void serve(Place member);
  bool await_task(Place member, std::unique_lock<std::mutex>& lock);

  std::mutex mutex_;
  std::condition_variable quiet_;
  std::list<Member> members_;
  std::vector<Place> idle_;
  /// The last to leave. Each joins the one before.
  std::thread departed_;
  bool closing_ = false;
};

} // namespace mazespool
