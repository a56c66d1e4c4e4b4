#include "daemon/queue/work_slot.hpp"

#include <condition_variable>
#include <list>
#include <mutex>
#include <utility>

namespace mazespool::daemon {
namespace {

using namespace std::chrono_literals;

class Lane {
public:
  explicit Lane(int places) : free_(places) {}

  void enter(int places, const Progress& while_waiting) {
    std::unique_lock lock(mutex_);
    const auto me = line_.insert(line_.end(), places);
    try {
      while (
          !moved_.wait_for(lock, 200ms, [&] { return me == line_.begin() && free_ >= places; })) {
        lock.unlock();
        report(while_waiting, 0, 1);
        lock.lock();
      }
    } catch (...) {
      lock.lock();
      line_.erase(me);
      moved_.notify_all();
      throw;
    }
    free_ -= places;
    line_.erase(me);
    moved_.notify_all();
  }

  void leave(int places) {
    const std::lock_guard lock(mutex_);
    free_ += places;
    moved_.notify_all();
  }

private:
  std::mutex mutex_;
  std::condition_variable moved_;
  std::list<int> line_;
  int free_;
};

/// They are the process's, as its memory is.
Lane& lane_for(Weight weight) {
  static Lane light(3);
  static Lane heavy(2);
  return weight == Weight::light ? light : heavy;
}

int places_for(Weight weight) {
  return weight == Weight::heaviest ? 2 : 1;
}

} // namespace

WorkSlot::WorkSlot(WorkSlot&& other) noexcept : held_(std::exchange(other.held_, Weight::none)) {}

WorkSlot::~WorkSlot() {
  release();
}

void WorkSlot::require(Weight weight, const Progress& while_waiting) {
  if (weight > held_) {
    // Two who each kept a place while waiting for the other's would wait for ever.
    release();
    lane_for(weight).enter(places_for(weight), while_waiting);
    held_ = weight;
  }
}

void WorkSlot::release() {
  if (held_ != Weight::none) {
    lane_for(held_).leave(places_for(held_));
    held_ = Weight::none;
  }
}

} // namespace mazespool::daemon
