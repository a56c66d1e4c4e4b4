#include "drivers/sheet_sender.hpp"

#include <algorithm>

namespace mazespool::drivers {
namespace {

/// One stretch between marks is printed while the next is on its way. Two must fit a printer's
/// buffer, and pass a slow line within a second.
constexpr std::size_t kStretch = 512;

class SheetSender {
public:
  SheetSender(DeviceSession& device, const OutgoingSheet& sheet, SendObserver& observer)
      : device_(device), sheet_(sheet), observer_(observer) {}

  Delivery send() {
    const bool answers = device_.hears_marks();
    while (sent_ < sheet_.bytes.size()) {
      if (observer_.stop_request() == StopRequest::cancel) {
        return give_up();
      }
      const bool first = sent_ == 0;
      send_up_to(first && answers ? next_boundary(0) : end_of_stretch());
      // The sheet's first command resets the printer, and with it this setting.
      if (first && answers) {
        device_.send(escpos_status::kAutomaticStatusOn);
      }
      if (sent_ == sheet_.printed_end) {
        device_.ask_confirmation();
      }
      if (sent_ >= marked_ + kStretch && sent_ < sheet_.bytes.size()) {
        marked_ = sent_;
        device_.checkpoint(1);
      }
    }
    device_.settle();
    const bool confirmed = sheet_.printed_end > 0 && device_.await_confirmation();
    return confirmed ? Delivery::confirmed : Delivery::sent;
  }

private:
  [[nodiscard]] std::size_t next_boundary(std::size_t after) const {
    const auto found = std::ranges::upper_bound(sheet_.boundaries, after);
    return found == sheet_.boundaries.end() ? sheet_.bytes.size() : *found;
  }

  /// As many commands as the device took in no time before, so that a cancel is never far off.
  [[nodiscard]] std::size_t end_of_stretch() const {
    const std::size_t end = next_boundary(std::min(sent_ + stride_, marked_ + kStretch));
    return sent_ < sheet_.printed_end ? std::min<std::size_t>(end, sheet_.printed_end) : end;
  }

  void send_up_to(std::size_t end) {
    using namespace std::chrono_literals;
    const auto start = std::chrono::steady_clock::now();
    device_.send(sheet_.bytes.substr(sent_, end - sent_), [this](std::size_t count) {
      sent_ += count;
      observer_.on_sent(sent_);
    });
    const bool quick = std::chrono::steady_clock::now() - start < 20ms;
    stride_ = quick ? std::min(4 * stride_ + 32, kStretch) : 0;
  }

  Delivery give_up() {
    if (sent_ > 0) {
      device_.send(sheet_.abort);
      device_.settle();
    }
    return Delivery::cancelled;
  }

  DeviceSession& device_;
  const OutgoingSheet& sheet_;
  SendObserver& observer_;
  std::size_t sent_ = 0;
  std::size_t marked_ = 0;
  std::size_t stride_ = 0;
};

} // namespace

Delivery send_sheet(DeviceSession& device, const OutgoingSheet& sheet, SendObserver& observer) {
  device.await_ready();
  observer.on_begin();
  device.begin_sheet();
  const Delivery delivery = SheetSender(device, sheet, observer).send();
  device.end_sheet();
  return delivery;
}

void bring_in_step(DeviceSession& device, std::string_view resync) {
  // The padding goes first, or a printer that waits for the rest of a picture would take the
  // status request for dots. The rest must wait until the printer is there to cut the stub.
  const std::size_t padding = std::min(resync.find_first_not_of('\0'), resync.size());
  device.send(resync.substr(0, padding));
  device.await_ready();
  device.begin_sheet();
  device.send(resync.substr(padding));
  device.settle();
  device.end_sheet();
}

} // namespace mazespool::drivers
