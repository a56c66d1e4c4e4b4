#include "daemon/schedules/timekeeper.hpp"

#include "daemon/schedules/due_work.hpp"

#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <sys/timerfd.h>

#include <array>

namespace mazespool::daemon {

Timekeeper::Timekeeper(Spool& spool)
    : spool_(spool),
      timer_(checked(::timerfd_create(CLOCK_REALTIME, TFD_NONBLOCK | TFD_CLOEXEC), "timerfd")),
      bell_(checked(::eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC), "eventfd")),
      etc_(::inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {
  // A new time zone is a new link at /etc/localtime.
  ::inotify_add_watch(etc_.get(), "/etc", IN_CREATE | IN_MOVED_TO);
  spool_.lock().on_setup_changed([this] { ::eventfd_write(bell_.get(), 1); });
  thread_ = std::thread(&Timekeeper::keep_time, this, do_due_work(spool_));
}

Timekeeper::~Timekeeper() {
  spool_.stop();
  ::eventfd_write(bell_.get(), 1);
  thread_.join();
  spool_.lock().on_setup_changed({});
}

void Timekeeper::keep_time(Time next) {
  for (;; next = do_due_work(spool_)) {
    sleep_until(next);
    if (spool_.stopping()) {
      return;
    }
  }
}

void Timekeeper::sleep_until(Time time) {
  const itimerspec alarm{
      .it_value = {.tv_sec = static_cast<time_t>(time.time_since_epoch().count())}};
  ::timerfd_settime(timer_.get(), TFD_TIMER_ABSTIME | TFD_TIMER_CANCEL_ON_SET, &alarm, nullptr);
  std::array<pollfd, 3> sources{
      {{timer_.get(), POLLIN, 0}, {bell_.get(), POLLIN, 0}, {etc_.get(), POLLIN, 0}}};
  ::poll(sources.data(), sources.size(), -1);
  std::array<char, 4096> news{};
  for (const pollfd& source : sources) {
    std::ignore = ::read(source.fd, news.data(), news.size());
  }
}

} // namespace mazespool::daemon
