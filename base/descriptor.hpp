#pragma once

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <string>
#include <system_error>
#include <utility>

namespace mazespool {

using Milliseconds = std::chrono::milliseconds;

/// Owns a file descriptor. Converts to false if it holds none.
class Descriptor {
public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() {
    if (number_ >= 0) {
      ::close(number_);
    }
  }

  explicit operator bool() const { return number_ >= 0; }
  [[nodiscard]] int get() const { return number_; }

  /// Which of poll's `events`, or of its error conditions, came about within `patience`.
  [[nodiscard]] int wait_for(short events, Milliseconds patience) const {
    pollfd watched{number_, events, 0};
    ::poll(&watched, 1, static_cast<int>(std::max<Milliseconds::rep>(patience.count(), 0)));
    return watched.revents;
  }

private:
  int number_ = -1;
};

inline std::string error_text(int error) {
  return std::generic_category().message(error);
}

/// Passes a system call's result on, or throws its errno.
template <class Result>
Result checked(Result result, const std::string& what) {
  if (result < 0) {
    throw std::system_error(errno, std::generic_category(), what);
  }
  return result;
}

} // namespace mazespool
