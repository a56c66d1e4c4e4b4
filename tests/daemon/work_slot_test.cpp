#include "daemon/queue/work_slot.hpp"

#include <gtest/gtest.h>

#include <stdexcept>

namespace mazespool::daemon {
namespace {

bool must_wait(Weight weight) {
  try {
    WorkSlot().require(weight, [](int, int) { throw std::runtime_error("gives up"); });
    return false;
  } catch (const std::runtime_error&) {
    return true;
  }
}

TEST(WorkSlots, LightWorkNeverWaitsBehindHeavyWork) {
  {
    WorkSlot first;
    first.require(Weight::heavy, {});
    EXPECT_FALSE(must_wait(Weight::heavy));
    EXPECT_TRUE(must_wait(Weight::heaviest));
    first.require(Weight::heaviest, {});
    EXPECT_TRUE(must_wait(Weight::heavy));
    EXPECT_FALSE(must_wait(Weight::light));
  }
  EXPECT_FALSE(must_wait(Weight::heaviest));
}

} // namespace
} // namespace mazespool::daemon
