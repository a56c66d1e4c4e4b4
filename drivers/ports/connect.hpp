#pragma once

#include "base/descriptor.hpp"

#include <sys/socket.h>

namespace mazespool::drivers {

/// Connects a socket that does not block. Returns 0 or the error.
inline int connect_in_time(const Descriptor& socket, const sockaddr* far_end, socklen_t length,
                           Milliseconds patience) {
  if (::connect(socket.get(), far_end, length) != 0 && errno != EINPROGRESS) {
    return errno;
  }
  int error = ETIMEDOUT;
  socklen_t size = sizeof error;
  if (socket.wait_for(POLLOUT, patience) != 0) {
    ::getsockopt(socket.get(), SOL_SOCKET, SO_ERROR, &error, &size);
  }
  return error;
}

} // namespace mazespool::drivers
