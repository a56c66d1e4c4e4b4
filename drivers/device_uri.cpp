#include "drivers/device_uri.hpp"

#include "base/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <vector>

namespace mazespool::drivers {
namespace {

void require(bool holds, const std::string& rule) {
  if (!holds) {
    throw BadDeviceUri(rule);
  }
}

/// Takes what stands before `separator`, and the separator, off the front of `text`.
std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view front = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(front.size() + 1, text.size()));
  return front;
}

int number_within(std::string_view text, int least, int most, const std::string& rule,
                  int base = 10) {
  const std::optional<int> number = parse_number<int>(text, base);
  require(number >= least && number <= most, rule);
  return *number;
}

/// What follows the `?`. Each parameter is taken once; any that is left over is a mistake.
class Parameters {
public:
  explicit Parameters(std::string_view query) {
    while (!query.empty()) {
      std::string_view value = take_until(query, '&');
      const std::string_view name = take_until(value, '=');
      require(!value.empty() && values_.emplace(name, value).second,
              "each parameter is given once, as name=value");
    }
  }

  std::string take(std::string_view name, std::string_view otherwise = {}) {
    const auto node = values_.extract(name);
    return std::string(node ? node.mapped() : otherwise);
  }

  template <class Choice>
  Choice choose(std::string_view name, const std::vector<std::string_view>& words,
                Choice otherwise) {
    const auto found = std::ranges::find(words, take(name, words[static_cast<int>(otherwise)]));
    require(found != words.end(), fmt::format("{} is one of {}", name, fmt::join(words, ", ")));
    return static_cast<Choice>(found - words.begin());
  }

  void refuse_the_rest() const {
    if (!values_.empty()) {
      throw BadDeviceUri(fmt::format("it takes no parameter {}", values_.begin()->first));
    }
  }

private:
  std::map<std::string_view, std::string_view> values_;
};

std::string read_path(std::string_view path, std::string_view example) {
  require(path.starts_with('/'), fmt::format("give a full path, as in {}", example));
  return std::filesystem::path(path).lexically_normal();
}

UsbAddress read_usb(std::string_view ids, Parameters& parameters) {
  const std::string rule = "write it as usb://04b8:0202; 'mazespool discover' lists them";
  require(ids.starts_with("//"), rule);
  ids.remove_prefix(2);
  const auto vendor = number_within(take_until(ids, ':'), 0, UINT16_MAX, rule, 16);
  const auto product = number_within(ids, 0, UINT16_MAX, rule, 16);
  return {static_cast<std::uint16_t>(vendor), static_cast<std::uint16_t>(product),
          parameters.take("serial"), parameters.take("port")};
}

SerialAddress read_serial(std::string_view path, Parameters& parameters, int usual_baud) {
  SerialAddress address{read_path(path, "serial:/dev/ttyUSB0?baud=19200")};
  address.baud = number_within(parameters.take("baud", std::to_string(usual_baud)), 110, 4'000'000,
                               "baud is a speed such as 9600, 19200 or 115200");
  address.parity = parameters.choose("parity", {"none", "even", "odd"}, address.parity);
  address.flow =
      parameters.choose("flow", {"none", "rtscts", "dtrdsr", "xonxoff", "auto"}, address.flow);
  return address;
}

BluetoothAddress read_bluetooth(std::string_view text, Parameters& parameters) {
  const std::string rule =
      "write it as bluetooth://66:22:AB:01:CD:EF; 'mazespool discover' lists those that are paired";
  BluetoothAddress address;
  require(text.starts_with("//") && text.size() == 3 * address.bytes.size() + 1, rule);
  text.remove_prefix(2);
  for (std::uint8_t& byte : address.bytes) {
    const std::string_view digits = take_until(text, ':');
    require(digits.size() == 2 && digits[0] != '-', rule);
    byte = static_cast<std::uint8_t>(number_within(digits, 0, UINT8_MAX, rule, 16));
  }
  if (const std::string channel = parameters.take("channel"); !channel.empty()) {
    address.channel =
        number_within(channel, 1, BluetoothAddress::kLastChannel, "channel is from 1 to 30");
  }
  return address;
}

/// Takes `//host[:port]` off the front of `text`.
SocketAddress take_host(std::string_view& text, int usual_port, const std::string& rule) {
  require(text.starts_with("//"), rule);
  text.remove_prefix(2);
  std::string_view rest = text.substr(0, text.find('/'));
  text.remove_prefix(rest.size());
  std::string_view host;
  if (rest.starts_with('[')) {
    require(rest.find(']') != rest.npos, rule);
    host = take_until(rest, ']').substr(1);
    require(take_until(rest, ':').empty(), rule);
  } else {
    host = take_until(rest, ':');
  }
  require(!host.empty() && host.find_first_of(" @") == host.npos, rule);
  return {std::string(host), rest.empty() ? usual_port : number_within(rest, 1, UINT16_MAX, rule)};
}

SocketAddress read_socket(std::string_view text) {
  const std::string rule = "write it as socket://HOST or socket://HOST:9100";
  SocketAddress address = take_host(text, SocketAddress().port, rule);
  require(text.size() <= 1, rule);
  return address;
}

QueueAddress read_queue(std::string_view scheme, std::string_view text) {
  if (scheme == "cups") {
    require(!text.empty() && text.find_first_of(" /#?") == text.npos,
            "write it as cups:QUEUE; 'mazespool discover' lists them");
    return {.resource = fmt::format("/printers/{}", text)};
  }
  const auto [host, port] =
      take_host(text, QueueAddress().port, "write it as ipp://HOST/ipp/print");
  return {host, port, std::string(text.empty() ? "/ipp/print" : text), scheme == "ipps"};
}

bool same_file(const std::string& first, const std::string& second) {
  std::error_code absent;
  return std::filesystem::canonical(first, absent).string() == second ||
         std::filesystem::canonical(second, absent).string() == first || first == second;
}

bool overlap(const ParallelAddress& first, const ParallelAddress& second) {
  return same_file(first.path, second.path);
}

bool overlap(const SerialAddress& first, const SerialAddress& second) {
  return same_file(first.path, second.path);
}

bool overlap(const SocketAddress& first, const SocketAddress& second) {
  return first.host == second.host && first.port == second.port;
}

bool overlap(const BluetoothAddress& first, const BluetoothAddress& second) {
  return first.bytes == second.bytes;
}

bool overlap(const UsbAddress& first, const UsbAddress& second) {
  const auto agree = [](const std::string& a, const std::string& b) {
    return a.empty() || b.empty() || a == b;
  };
  return first.vendor == second.vendor && first.product == second.product &&
         agree(first.serial, second.serial) && agree(first.port, second.port);
}

bool overlap(const auto& /*first*/, const auto& /*second*/) {
  return false;
}

} // namespace

DeviceUri parse_device_uri(std::string_view text, int usual_baud) {
  constexpr std::size_t kLongest = 1000;
  const auto is_control = [](unsigned char c) { return c < 0x20 || c == 0x7F; };
  require(text.size() <= kLongest && std::ranges::none_of(text, is_control),
          fmt::format("an address is one line of at most {} characters", kLongest));
  const std::string_view scheme = take_until(text, ':');
  if (scheme == "file" || scheme == "preview") {
    return {FolderAddress{read_path(text, "file:/srv/mazes"), scheme == "preview"}};
  }
  if (scheme == "cups" || scheme == "ipp" || scheme == "ipps") {
    return {read_queue(scheme, text)};
  }
  const std::string_view place = take_until(text, '?');
  Parameters parameters(text);
  DeviceUri uri{.trust_status = parameters.choose("status", {"off", "on"}, true)};
  if (scheme == "parallel") {
    uri.address = ParallelAddress{read_path(place, "parallel:/dev/lp0")};
  } else if (scheme == "usb") {
    uri.address = read_usb(place, parameters);
  } else if (scheme == "serial") {
    uri.address = read_serial(place, parameters, usual_baud);
  } else if (scheme == "socket") {
    uri.address = read_socket(place);
  } else if (scheme == "bluetooth") {
    uri.address = read_bluetooth(place, parameters);
  } else {
    throw BadDeviceUri(
        "an address starts with parallel:, usb://, serial:, bluetooth://, socket://, "
        "cups:, ipp://, file: or preview:");
  }
  parameters.refuse_the_rest();
  return uri;
}

std::string format_uri(const UsbAddress& address) {
  std::string uri = fmt::format("usb://{:04x}:{:04x}", address.vendor, address.product);
  if (!address.serial.empty()) {
    uri += "?serial=" + address.serial;
  }
  if (!address.port.empty()) {
    uri += (address.serial.empty() ? "?port=" : "&port=") + address.port;
  }
  return uri;
}

std::string format_uri(const BluetoothAddress& address) {
  std::string uri = fmt::format("bluetooth://{:02X}", fmt::join(address.bytes, ":"));
  if (address.channel != 0) {
    uri += fmt::format("?channel={}", address.channel);
  }
  return uri;
}

bool same_port(const DeviceUri& first, const DeviceUri& second) {
  return std::visit([](const auto& a, const auto& b) { return overlap(a, b); }, first.address,
                    second.address);
}

} // namespace mazespool::drivers
