#pragma once

#include "base/progress.hpp"

namespace mazespool::daemon {

/// How much memory and time a piece of work may take.
enum class Weight {
  none,
  /// A few sheets of a usual size.
  light,
  /// Up to about 35 MB.
  heavy,
  /// Twice that.
  heaviest
};

/// Leave to do work of some weight, for as long as this object lives.
///
/// The daemon's memory is bounded by how much may go on at once: three light pieces of work, and
/// beside them two heavy ones or one of the heaviest. The two lanes do not meet, so a child's sheet
/// never waits behind a book. Within a lane, first come is first served.
class WorkSlot {
public:
  WorkSlot() = default;
  WorkSlot(WorkSlot&& other) noexcept;
  WorkSlot& operator=(WorkSlot&&) = delete;
  ~WorkSlot();

  /// Returns once the slot is for at least `weight`. `while_waiting` is called several times a
  /// second until then.
  void require(Weight weight, const Progress& while_waiting);

private:
  void release();

  Weight held_ = Weight::none;
};

} // namespace mazespool::daemon
