#pragma once

#include <array>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>

namespace mazespool::drivers {

class BadDeviceUri : public std::invalid_argument {
public:
  using std::invalid_argument::invalid_argument;
};

struct ParallelAddress {
  std::string path;
};

struct UsbAddress {
  std::uint16_t vendor = 0;
  std::uint16_t product = 0;
  /// Either may be empty, and then any will do.
  std::string serial;
  std::string port;
};

struct SerialAddress {
  enum class Parity { none, even, odd };
  /// `automatic` obeys XON and XOFF, and DSR if the cable is known to carry it.
  enum class Flow { none, rts_cts, dtr_dsr, xon_xoff, automatic };

  std::string path;
  int baud = 19200;
  Parity parity = Parity::none;
  Flow flow = Flow::automatic;
};

struct SocketAddress {
  std::string host;
  int port = 9100;
};

/// A device with Bluetooth's serial profile.
struct BluetoothAddress {
  static constexpr int kLastChannel = 30;

  /// In the order in which they are written.
  std::array<std::uint8_t, 6> bytes{};
  /// 0 to ask the device.
  int channel = 0;
};

/// A spooler that speaks IPP. Without a host it is a queue of this machine's CUPS.
struct QueueAddress {
  std::string host;
  int port = 631;
  std::string resource;
  bool encrypted = false;
};

struct FolderAddress {
  std::string path;
  /// A PDF of the bytes is wanted, not the bytes.
  bool preview = false;
};

struct DeviceUri {
  std::variant<ParallelAddress, UsbAddress, SerialAddress, SocketAddress, BluetoothAddress,
               QueueAddress, FolderAddress>
      address;
  /// False with `status=off`, for a device whose status lines or replies are nonsense.
  bool trust_status = true;

  /// Whether bytes go straight to a device, and not to a folder or another spooler.
  [[nodiscard]] bool is_port() const {
    return !std::holds_alternative<QueueAddress>(address) &&
           !std::holds_alternative<FolderAddress>(address);
  }
};

/// `usual_baud` is for a serial address that gives none. Throws BadDeviceUri.
DeviceUri parse_device_uri(std::string_view text, int usual_baud = SerialAddress().baud);

std::string format_uri(const UsbAddress& address);
std::string format_uri(const BluetoothAddress& address);

/// Whether both may name one port, which two printers cannot use at once.
bool same_port(const DeviceUri& first, const DeviceUri& second);

} // namespace mazespool::drivers
