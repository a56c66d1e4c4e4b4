#include "drivers/bluetooth/paired_devices.hpp"

#include "base/handle.hpp"

#include <systemd/sd-bus.h>

#include <functional>

namespace mazespool::drivers::bluetooth {
namespace {

using Bus = Handle<sd_bus, sd_bus_close_unref>;
using Message = Handle<sd_bus_message, sd_bus_message_unref>;

constexpr std::string_view kSerialPortUuid = "00001101-0000-1000-8000-00805f9b34fb";

enum MajorClass { kComputer = 1, kPhone = 2, kAudio = 4, kImaging = 6, kWearable = 7 };

std::uint32_t major_class(std::uint32_t device_class) {
  return device_class >> 8 & 0x1F;
}

/// Null if there is no answer.
Message managed_objects() {
  constexpr std::uint64_t kMicrosecondsToAnswer = 3'000'000;
  sd_bus* opened = nullptr;
  if (sd_bus_open_system(&opened) < 0) {
    return nullptr;
  }
  const Bus bus(opened);
  sd_bus_message* made = nullptr;
  if (sd_bus_message_new_method_call(bus.get(), &made, "org.bluez", "/",
                                     "org.freedesktop.DBus.ObjectManager",
                                     "GetManagedObjects") < 0) {
    return nullptr;
  }
  const Message call(made);
  sd_bus_message_set_auto_start(call.get(), 0);
  sd_bus_message* reply = nullptr;
  sd_bus_call(bus.get(), call.get(), kMicrosecondsToAnswer, nullptr, &reply);
  return Message(reply);
}

/// Goes through the dictionary that comes next. `read_value` is given each key, and what it leaves
/// unread is skipped.
void for_each_entry(sd_bus_message* message,
                    const std::function<void(std::string_view)>& read_value) {
  if (sd_bus_message_enter_container(message, SD_BUS_TYPE_ARRAY, nullptr) <= 0) {
    return;
  }
  while (sd_bus_message_enter_container(message, SD_BUS_TYPE_DICT_ENTRY, nullptr) > 0) {
    const char* key = "";
    if (sd_bus_message_read(message, "s", &key) < 0) {
      sd_bus_message_read(message, "o", &key);
    }
    read_value(key);
    sd_bus_message_skip(message, nullptr);
    sd_bus_message_exit_container(message);
  }
  sd_bus_message_exit_container(message);
}

std::string read_text(sd_bus_message* message) {
  const char* text = "";
  sd_bus_message_read(message, "v", "s", &text);
  return text;
}

bool lists_serial_port(sd_bus_message* message) {
  bool found = false;
  if (sd_bus_message_enter_container(message, SD_BUS_TYPE_VARIANT, "as") > 0) {
    sd_bus_message_enter_container(message, SD_BUS_TYPE_ARRAY, "s");
    for (const char* uuid = nullptr; sd_bus_message_read(message, "s", &uuid) > 0;) {
      found = found || uuid == kSerialPortUuid;
    }
    sd_bus_message_exit_container(message);
    sd_bus_message_exit_container(message);
  }
  return found;
}

void add_if_paired(sd_bus_message* message, std::vector<PairedDevice>& devices) {
  PairedDevice device;
  int paired = 0;
  for_each_entry(message, [&](std::string_view property) {
    if (property == "Address") {
      device.address = read_text(message);
    } else if (property == "Name") {
      device.name = read_text(message);
    } else if (property == "Class") {
      sd_bus_message_read(message, "v", "u", &device.device_class);
    } else if (property == "Paired") {
      sd_bus_message_read(message, "v", "b", &paired);
    } else if (property == "UUIDs") {
      device.has_serial_port = lists_serial_port(message);
    }
  });
  if (paired != 0) {
    devices.push_back(std::move(device));
  }
}

} // namespace

bool PairedDevice::calls_itself_printer() const {
  constexpr std::uint32_t kPrinter = 0x80;
  return major_class(device_class) == kImaging && (device_class & kPrinter) != 0;
}

bool PairedDevice::is_something_else() const {
  const std::uint32_t major = major_class(device_class);
  return major == kComputer || major == kPhone || major == kAudio || major == kWearable;
}

std::vector<PairedDevice> paired_devices() {
  std::vector<PairedDevice> devices;
  if (const Message reply = managed_objects()) {
    for_each_entry(reply.get(), [&](std::string_view /*path*/) {
      for_each_entry(reply.get(), [&](std::string_view interface) {
        if (interface == "org.bluez.Device1") {
          add_if_paired(reply.get(), devices);
        }
      });
    });
  }
  return devices;
}

} // namespace mazespool::drivers::bluetooth
