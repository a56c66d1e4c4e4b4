#include "drivers/ports/usb_transfer.hpp"

namespace mazespool::drivers {
namespace {

using namespace std::chrono_literals;

int error_of(libusb_transfer_status status) {
  switch (status) {
  case LIBUSB_TRANSFER_COMPLETED:
    return 0;
  case LIBUSB_TRANSFER_STALL:
    return LIBUSB_ERROR_PIPE;
  case LIBUSB_TRANSFER_NO_DEVICE:
    return LIBUSB_ERROR_NO_DEVICE;
  default:
    return LIBUSB_ERROR_IO;
  }
}

} // namespace

UsbTransfer::UsbTransfer(libusb_context* context, libusb_device_handle* device,
                         unsigned char endpoint)
    : context_(context), device_(device), endpoint_(endpoint), transfer_(libusb_alloc_transfer(0)) {
  if (!transfer_) {
    throw std::bad_alloc();
  }
}

UsbTransfer::~UsbTransfer() {
  // libusb uses the buffer until it has reported the end, which the kernel does not put off.
  if (submitted_ && ended_ == 0) {
    libusb_cancel_transfer(transfer_.get());
    while (!wait(100ms)) {
    }
  }
}

int UsbTransfer::submit(std::string bytes) {
  bytes_ = std::move(bytes);
  ended_ = 0;
  const auto on_end = [](libusb_transfer* transfer) {
    *static_cast<int*>(transfer->user_data) = 1;
  };
  libusb_fill_bulk_transfer(transfer_.get(), device_, endpoint_,
                            reinterpret_cast<unsigned char*>(bytes_.data()),
                            static_cast<int>(bytes_.size()), on_end, &ended_, 0);
  const int error = libusb_submit_transfer(transfer_.get());
  submitted_ = error == 0;
  return error;
}

bool UsbTransfer::wait(Milliseconds patience) {
  if (ended_ == 0) {
    timeval time{};
    time.tv_sec = patience / 1s;
    time.tv_usec = patience % 1s / 1us;
    libusb_handle_events_timeout_completed(context_, &time, &ended_);
  }
  return ended_ != 0;
}

UsbTransfer::Outcome UsbTransfer::collect() {
  submitted_ = false;
  const auto moved = static_cast<std::size_t>(transfer_->actual_length);
  return {error_of(transfer_->status), bytes_.substr(0, moved), bytes_.substr(moved)};
}

} // namespace mazespool::drivers
