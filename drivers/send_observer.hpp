#pragma once

#include "drivers/port.hpp"

#include <cstddef>
#include <exception>

namespace mazespool::drivers {

enum class StopRequest {
  none,
  /// Give the sheet up, and leave the device ready.
  cancel,
  /// Let go of the device now, in whatever state.
  abort
};

/// Thrown to leave a device because the observer asked for that.
class Aborted : public std::exception {};

/// Whoever has a sheet sent. Its stop request is read several times a second, however stuck the
/// device.
class SendObserver {
public:
  virtual ~SendObserver() = default;

  virtual StopRequest stop_request() = 0;
  virtual void on_status(Condition condition, bool paper_low) = 0;
  /// The device is ready, and the sheet's first byte is next.
  virtual void on_begin() = 0;
  /// The device has taken this much of the sheet.
  virtual void on_sent(std::size_t bytes) = 0;
  /// The bytes that cut off what a broken sheet left are next.
  virtual void on_resync_cut() = 0;
};

} // namespace mazespool::drivers
