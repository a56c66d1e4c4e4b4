#include "drivers/ports/ports.hpp"
#include "drivers/ports/usb_quirks.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <linux/lp.h>
#include <linux/major.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>

#include <array>
#include <thread>

namespace mazespool::drivers {
namespace {

using namespace std::chrono_literals;

constexpr unsigned kUsbMajor = 180;
/// usblp's LPIOC_GET_VID_PID, which no header has.
constexpr unsigned long kGetVendorAndProduct = _IOC(_IOC_READ, 'P', 6, 2 * sizeof(int));

/// /dev/lp0 under the kernel's `lp`, or /dev/usb/lp0 under `usblp`.
class ParallelPort final : public Port {
public:
  ParallelPort(std::string path, unsigned driver) : path_(std::move(path)), driver_(driver) {
    const int access = driver_ == kUsbMajor ? O_RDWR : O_WRONLY;
    device_ = Descriptor(::open(path_.c_str(), access | O_NONBLOCK | O_NOCTTY | O_CLOEXEC));
    if (!device_) {
      fail(errno);
    }
    // Without LPABORT even a non-blocking write sleeps 10 s on an error.
    if (driver_ == LP_MAJOR) {
      ::ioctl(device_.get(), LPGETFLAGS, &flags_before_);
      ::ioctl(device_.get(), LPABORT, 1);
    }
    two_way_ = driver_ == kUsbMajor && can_be_read();
  }

  ~ParallelPort() override {
    if (driver_ == LP_MAJOR) {
      ::ioctl(device_.get(), LPABORT, flags_before_ & LP_ABORT);
    }
  }

  [[nodiscard]] Link link() const override { return {.two_way = two_way_}; }

  std::size_t write(std::string_view data, Milliseconds patience) override {
    if (!wait_for(POLLOUT, patience)) {
      return 0;
    }
    const ssize_t taken = ::write(device_.get(), data.data(), data.size());
    if (taken > 0) {
      return taken;
    }
    // `lp` tells of paper-out by ENOSPC and of being off line by EIO.
    const bool passing = driver_ == LP_MAJOR && (errno == ENOSPC || errno == EIO);
    if (taken < 0 && errno != EAGAIN && errno != EINTR && !passing) {
      fail(errno);
    }
    // To poll, `lp` is always ready.
    std::this_thread::sleep_for(std::min(patience, 5ms));
    return 0;
  }

  // usblp drops a transfer that is still in flight when the file is closed.
  bool drain(Milliseconds patience) override { return wait_for(POLLOUT, patience); }

  std::string read(Milliseconds patience) override {
    if (!wait_for(POLLIN, patience)) {
      return {};
    }
    std::array<char, 1024> bytes{};
    const ssize_t count = ::read(device_.get(), bytes.data(), bytes.size());
    if (count > 0) {
      return {bytes.data(), static_cast<std::size_t>(count)};
    }
    // Some printers answer every poll with an empty packet.
    std::this_thread::sleep_for(std::min(patience, 5ms));
    return {};
  }

  Condition lines() override {
    int status = 0;
    const bool known = ::ioctl(device_.get(), LPGETSTATUS, &status) == 0;
    if (!known && errno == ENODEV) {
      fail(errno);
    }
    if (!known) {
      return Condition::ready;
    }
    if (driver_ == kUsbMajor) {
      return usb_lines_.read(status);
    }
    return centronics_condition(status);
  }

private:
  [[nodiscard]] bool can_be_read() const {
    std::array<int, 2> ids{};
    ::ioctl(device_.get(), kGetVendorAndProduct, ids.data());
    // usblp refuses to read from a one-way printer.
    char none = 0;
    return !usb_quirks(ids[0], ids[1]).one_way &&
           (::read(device_.get(), &none, 0) >= 0 || errno != EINVAL);
  }

  [[noreturn]] void fail(int error) const { throw DeviceError(open_problem(path_, error, "lp")); }

  [[nodiscard]] bool wait_for(short event, Milliseconds patience) const {
    const int events = device_.wait_for(event, patience);
    if ((events & (POLLHUP | POLLERR)) != 0) {
      fail(ENODEV);
    }
    return events != 0;
  }

  std::string path_;
  unsigned driver_;
  Descriptor device_;
  int flags_before_ = 0;
  bool two_way_ = false;
  UsbStatusLines usb_lines_;
};

} // namespace

std::unique_ptr<Port> open_port(const ParallelAddress& address) {
  struct stat file{};
  if (::stat(address.path.c_str(), &file) != 0) {
    throw DeviceError(open_problem(address.path, errno, "lp"));
  }
  if (!S_ISCHR(file.st_mode) && !S_ISFIFO(file.st_mode)) {
    throw DeviceError(fmt::format("{} is not a port; to write files, use file:DIR", address.path));
  }
  return std::make_unique<ParallelPort>(address.path, major(file.st_rdev));
}

} // namespace mazespool::drivers
