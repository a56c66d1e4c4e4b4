#pragma once

namespace mazespool::drivers {

struct UsbQuirks {
  /// It offers a way back, and misbehaves if that is used.
  bool one_way = false;
  bool reset_after_work = false;
  /// It drops the end of its work if it is let go at once.
  bool close_late = false;
  bool keep_from_usblp = false;
};

UsbQuirks usb_quirks(int vendor, int product);

} // namespace mazespool::drivers
