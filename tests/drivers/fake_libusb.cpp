#include "tests/drivers/fake_libusb.hpp"

#include "drivers/ports/ports.hpp"

#include <libusb.h>

#include <array>
#include <cstdlib>

struct libusb_context {};
struct libusb_device {};
struct libusb_device_handle {};

namespace mazespool::test {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kPacket = 64;

struct Pending {
  libusb_transfer* transfer = nullptr;
  Instant deadline;
  std::size_t moved = 0;
  std::optional<libusb_transfer_status> end;
};

FakeUsb* bus = nullptr;
std::vector<Pending> pending;

bool move_a_packet(Pending& job) {
  PrinterCore& printer = bus->bench.printer;
  const Instant now = bus->bench.now();
  char* buffer = reinterpret_cast<char*>(job.transfer->buffer);
  if ((job.transfer->endpoint & LIBUSB_ENDPOINT_IN) != 0) {
    job.moved = printer.speak(now).copy(buffer, job.transfer->length);
    if (job.moved > 0) {
      job.end = LIBUSB_TRANSFER_COMPLETED;
    }
    return job.moved > 0;
  }
  if (bus->stalls && printer.firmware.condition() != drivers::Condition::ready) {
    job.end = LIBUSB_TRANSFER_STALL;
    return true;
  }
  const std::size_t size = std::min(kPacket, job.transfer->length - job.moved);
  if (printer.room() < size) {
    return false;
  }
  printer.receive({buffer + job.moved, size}, now);
  job.moved += size;
  if (std::cmp_equal(job.moved, job.transfer->length)) {
    job.end = LIBUSB_TRANSFER_COMPLETED;
  }
  return true;
}

void cut_short(Pending& job, libusb_transfer_status why) {
  job.end = why;
  job.moved = 0;
}

bool carry() {
  bool moved = false;
  for (Pending& job : pending) {
    if (!job.end && bus->bench.now() >= job.deadline) {
      cut_short(job, LIBUSB_TRANSFER_TIMED_OUT);
    }
    moved = (!job.end && move_a_packet(job)) || moved;
  }
  return moved;
}

bool has_ended(const Pending& job) {
  return job.end.has_value();
}

} // namespace

FakeUsb::FakeUsb(Workbench& its_bench, std::uint16_t its_vendor, std::uint16_t its_product)
    : bench(its_bench), vendor(its_vendor), product(its_product) {
  bus = this;
  bench.carry = carry;
  bench.connect = [this] {
    return drivers::open_port(drivers::UsbAddress{vendor, product}, bench);
  };
}

FakeUsb::~FakeUsb() {
  bus = nullptr;
}

} // namespace mazespool::test

using mazespool::test::bus;
using mazespool::test::pending;

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)

int libusb_submit_transfer(libusb_transfer* transfer) {
  using namespace mazespool::test;
  const Instant limit = bus->bench.now() + std::chrono::milliseconds(transfer->timeout);
  pending.push_back({transfer, transfer->timeout == 0 ? Instant::max() : limit});
  bus->reads += (transfer->endpoint & LIBUSB_ENDPOINT_IN) != 0 ? 1 : 0;
  return 0;
}

int libusb_cancel_transfer(libusb_transfer* transfer) {
  using namespace mazespool::test;
  cut_short(*std::ranges::find(pending, transfer, &Pending::transfer), LIBUSB_TRANSFER_CANCELLED);
  return 0;
}

int libusb_handle_events_timeout_completed(libusb_context* /*context*/, timeval* time,
                                           int* /*completed*/) {
  using namespace mazespool::test;
  bus->bench.wait_until([] { return std::ranges::any_of(pending, has_ended); },
                        time->tv_sec * 1s + time->tv_usec * 1us);
  for (const Pending& job : pending) {
    if (job.end) {
      job.transfer->status = *job.end;
      job.transfer->actual_length = static_cast<int>(job.moved);
      job.transfer->callback(job.transfer);
    }
  }
  std::erase_if(pending, has_ended);
  return 0;
}

int libusb_control_transfer(libusb_device_handle* /*device*/, std::uint8_t /*type*/,
                            std::uint8_t request, std::uint16_t /*value*/, std::uint16_t /*index*/,
                            unsigned char* data, std::uint16_t length, unsigned /*timeout*/) {
  if (request == 1) {
    *data = bus->port_status;
  } else {
    bus->resets.push_back(bus->bench.printer.firmware.buffered());
    bus->bench.printer.firmware.clear_buffer();
  }
  return length;
}

libusb_transfer* libusb_alloc_transfer(int /*packets*/) {
  return static_cast<libusb_transfer*>(std::calloc(1, sizeof(libusb_transfer)));
}

void libusb_free_transfer(libusb_transfer* transfer) {
  std::free(transfer);
}

int libusb_init(libusb_context** context) {
  static libusb_context only;
  *context = &only;
  return 0;
}

ssize_t libusb_get_device_list(libusb_context* /*context*/, libusb_device*** list) {
  static libusb_device only;
  static std::array<libusb_device*, 2> devices{&only, nullptr};
  *list = devices.data();
  return 1;
}

int libusb_get_device_descriptor(libusb_device* /*device*/, libusb_device_descriptor* descriptor) {
  *descriptor = {.idVendor = bus->vendor, .idProduct = bus->product};
  return 0;
}

int libusb_get_active_config_descriptor(libusb_device* /*device*/,
                                        libusb_config_descriptor** config) {
  static const std::array<libusb_endpoint_descriptor, 2> endpoints{
      {{.bEndpointAddress = 0x01, .bmAttributes = LIBUSB_TRANSFER_TYPE_BULK},
       {.bEndpointAddress = 0x82, .bmAttributes = LIBUSB_TRANSFER_TYPE_BULK}}};
  static const libusb_interface_descriptor setting{.bNumEndpoints = 2,
                                                   .bInterfaceClass = LIBUSB_CLASS_PRINTER,
                                                   .bInterfaceProtocol = 2,
                                                   .endpoint = endpoints.data()};
  static const libusb_interface interface{&setting, 1};
  static libusb_config_descriptor only{.bNumInterfaces = 1, .interface = &interface};
  *config = &only;
  return 0;
}

int libusb_open(libusb_device* /*device*/, libusb_device_handle** handle) {
  static libusb_device_handle only;
  *handle = &only;
  return 0;
}

// The rest have nothing to do.
// clang-format off
void libusb_exit(libusb_context*) {}
void libusb_close(libusb_device_handle*) {}
void libusb_free_device_list(libusb_device**, int) {}
void libusb_free_config_descriptor(libusb_config_descriptor*) {}
std::uint8_t libusb_get_bus_number(libusb_device*) { return 0; }
std::uint8_t libusb_get_device_address(libusb_device*) { return 0; }
int libusb_get_port_numbers(libusb_device*, std::uint8_t*, int) { return 0; }
int libusb_detach_kernel_driver(libusb_device_handle*, int) { return 0; }
int libusb_attach_kernel_driver(libusb_device_handle*, int) { return 0; }
int libusb_claim_interface(libusb_device_handle*, int) { return 0; }
int libusb_release_interface(libusb_device_handle*, int) { return 0; }
int libusb_set_interface_alt_setting(libusb_device_handle*, int, int) { return 0; }
int libusb_clear_halt(libusb_device_handle*, unsigned char) { return 0; }
// clang-format on

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
