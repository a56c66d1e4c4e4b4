#include "drivers/port.hpp"

#include <fmt/core.h>
#include <linux/lp.h>

namespace mazespool::drivers {

Condition centronics_condition(unsigned status) {
  // Old devices leave the other lines unwired, so those count only while ERROR is raised.
  if ((status & LP_PERRORP) != 0) {
    return Condition::ready;
  }
  if ((status & LP_POUTPA) != 0) {
    return Condition::paper_out;
  }
  return (status & LP_PSELECD) != 0 ? Condition::error : Condition::offline;
}

Condition UsbStatusLines::read(unsigned status) {
  wired_ = wired_ || status != 0;
  return wired_ ? centronics_condition(status) : Condition::ready;
}

std::string open_problem(const std::string& path, int error, std::string_view group) {
  switch (error) {
  case EACCES:
  case EPERM:
    return fmt::format("no permission to use {}; the daemon's user must be in the group {}: "
                       "'sudo adduser USER {}', then reboot",
                       path, group, group);
  case ENOENT:
  case ENODEV:
  case ENXIO:
    return fmt::format("{} is not there; plug the printer in and switch it on", path);
  case EBUSY:
    return fmt::format("another program is using {}; stop it, or wait for it to finish", path);
  default:
    return fmt::format("cannot use {}: {}; check the cable", path, error_text(error));
  }
}

} // namespace mazespool::drivers
