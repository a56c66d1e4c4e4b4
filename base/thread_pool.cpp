#include "base/thread_pool.hpp"

#include "base/log.hpp"

#include <malloc.h>

#include <utility>

namespace mazespool {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kThreadsKept = 3;

} // namespace

ThreadPool::~ThreadPool() {
  std::unique_lock lock(mutex_);
  closing_ = true;
  for (const Place& member : idle_) {
    member->called.notify_one();
  }
  quiet_.wait(lock, [this] { return members_.empty(); });
  lock.unlock();
  if (departed_.joinable()) {
    departed_.join();
  }
}

void ThreadPool::run(std::function<void()> task) {
  const std::lock_guard lock(mutex_);
  if (idle_.empty()) {
    std::list<Member> recruit(1);
    recruit.front().thread = std::thread(&ThreadPool::serve, this, recruit.begin());
    idle_.push_back(recruit.begin());
    members_.splice(members_.end(), recruit);
  }
  idle_.back()->task = std::move(task);
  idle_.back()->called.notify_one();
  idle_.pop_back();
}

bool ThreadPool::wait_until_idle(std::chrono::milliseconds patience) {
  std::unique_lock lock(mutex_);
  return quiet_.wait_for(lock, patience, [this] { return idle_.size() == members_.size(); });
}

bool ThreadPool::await_task(Place member, std::unique_lock<std::mutex>& lock) {
  const auto called = [&] { return member->task || closing_; };
  if (!member->called.wait_for(lock, 1s, called) && idle_.size() <= kThreadsKept) {
    // The allocator would keep what a large job once needed.
    malloc_trim(0);
    member->called.wait(lock, called);
  }
  return static_cast<bool>(member->task);
}

void ThreadPool::serve(Place member) {
  std::unique_lock lock(mutex_);
  while (await_task(member, lock)) {
    lock.unlock();
    try {
      std::exchange(member->task, {})();
    } catch (const std::exception& error) {
      log(LogLevel::error, error.what());
    }
    lock.lock();
    idle_.push_back(member);
    quiet_.notify_all();
  }
  std::thread before = std::exchange(departed_, std::move(member->thread));
  std::erase(idle_, member);
  members_.erase(member);
  quiet_.notify_all();
  lock.unlock();
  if (before.joinable()) {
    before.join();
  }
}

} // namespace mazespool
