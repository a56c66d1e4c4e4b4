#include "drivers/discovery.hpp"

#include "drivers/bluetooth/paired_devices.hpp"
#include "drivers/ipp/local_queues.hpp"
#include "drivers/port.hpp"
#include "drivers/ports/usb_bus.hpp"

#include <fmt/core.h>
#include <libserialport.h>

#include <filesystem>
#include <fstream>

namespace mazespool::drivers {
namespace {

namespace fs = std::filesystem;

constexpr std::uint16_t kEpson = 0x04b8;
/// Its USB board does not tell which of the TM series it sits in.
constexpr std::uint16_t kEpsonBoard = 0x0202;

/// A device chooses its own strings, and they end up on a terminal.
std::string printable(std::string text) {
  std::erase_if(text, [](char c) { return c < ' ' || c > '~'; });
  return text;
}

std::string access_problem(const std::string& path, std::string_view group) {
  if (::access(path.c_str(), R_OK | W_OK) != 0) {
    return open_problem(path, errno, group);
  }
  return "";
}

std::vector<fs::path> files_in(const fs::path& directory) {
  std::error_code absent;
  std::vector<fs::path> files(fs::directory_iterator(directory, absent), {});
  std::ranges::sort(files);
  return files;
}

/// By its serial number if that is its own and fit for an address, or else by its socket.
UsbAddress lasting_address(UsbAddress address, const UsbBus& bus) {
  const auto twins = std::ranges::count_if(bus.printers(), [&](const UsbPrinter& other) {
    return std::tie(other.address.vendor, other.address.product, other.address.serial) ==
           std::tie(address.vendor, address.product, address.serial);
  });
  const bool fit = !address.serial.empty() && std::ranges::all_of(address.serial, [](char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '-' || c == '_';
  });
  if (fit && twins == 1) {
    address.port.clear();
  } else {
    address.serial.clear();
  }
  return address;
}

void add_usb_printers(std::vector<Discovery>& found, ModelGuess guess_model) {
  const UsbBus bus;
  for (const UsbPrinter& printer : bus.printers()) {
    const std::string name = printer.attribute("manufacturer") + " " + printer.attribute("product");
    const std::string id =
        printer.attribute(fmt::format("{}:{}.{}/ieee1284_id", printer.address.port,
                                      printer.attribute("bConfigurationValue"), printer.interface));
    const bool in_epson =
        printer.address.vendor == kEpson && printer.address.product == kEpsonBoard;
    const std::string_view model = guess_model(id + name + (in_epson ? " TM-T" : ""));
    if (printer.standard || !model.empty()) {
      const bool allowed = access_problem(printer.device_file(), "lp").empty();
      found.push_back({format_uri(lasting_address(printer.address, bus)),
                       name == " " ? "USB printer or cable" : printable(name), model,
                       allowed ? "" : printer.permission_problem()});
    }
  }
}

void add_parallel_ports(std::vector<Discovery>& found, ModelGuess guess_model) {
  for (const fs::path& port : files_in("/sys/class/printer")) {
    const std::string name = port.filename();
    std::ifstream probed(fmt::format("/proc/sys/dev/parport/parport{}/autoprobe", name.substr(2)));
    std::string id;
    std::getline(probed, id, '\0');
    found.push_back({"parallel:/dev/" + name, "parallel port", guess_model(id),
                     access_problem("/dev/" + name, "lp")});
  }
}

/// The numbers of USB adapters can swap at boot; udev's links to them do not.
std::string lasting_path(const sp_port* port) {
  std::string path = sp_get_port_name(port);
  const bool has_serial = sp_get_port_usb_serial(port) != nullptr;
  for (const fs::path& link : files_in(has_serial ? "/dev/serial/by-id" : "/dev/serial/by-path")) {
    if (std::error_code broken; fs::canonical(link, broken) == path) {
      return link;
    }
  }
  return path;
}

void add_serial_ports(std::vector<Discovery>& found, ModelGuess guess_model) {
  sp_port** list = nullptr;
  if (sp_list_ports(&list) != SP_OK) {
    return;
  }
  const std::unique_ptr<sp_port*, void (*)(sp_port**)> ports(list, sp_free_port_list);
  for (; *list != nullptr; ++list) {
    const char* product = sp_get_port_usb_product(*list);
    const std::string name = printable(product != nullptr ? product : "serial port");
    found.push_back({"serial:" + lasting_path(*list), name, guess_model(name),
                     access_problem(sp_get_port_name(*list), "dialout")});
  }
}

void add_bluetooth_printers(std::vector<Discovery>& found, ModelGuess guess_model) {
  for (const bluetooth::PairedDevice& device : bluetooth::paired_devices()) {
    // A printer with a serial port is a receipt printer.
    const std::string_view model =
        guess_model(device.name + (device.calls_itself_printer() ? " ESC/POS" : ""));
    if (device.has_serial_port && (!model.empty() || !device.is_something_else())) {
      found.push_back({"bluetooth://" + printable(device.address),
                       printable(device.name) + ", paired by Bluetooth", model});
    }
  }
}

} // namespace

std::vector<Discovery> discover_devices(ModelGuess guess_model) {
  std::vector<Discovery> found;
  add_usb_printers(found, guess_model);
  add_parallel_ports(found, guess_model);
  add_serial_ports(found, guess_model);
  add_bluetooth_printers(found, guess_model);
  for (const LocalQueue& queue : local_queues()) {
    found.push_back({"cups:" + queue.name, queue.description, guess_model(queue.medium + " PDF")});
  }
  return found;
}

} // namespace mazespool::drivers
