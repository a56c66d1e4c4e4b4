// Bluetooth Core Specification, volume 3, part B.

#include "drivers/bluetooth/service_search.hpp"

#include "drivers/device_uri.hpp"

#include <algorithm>

namespace mazespool::drivers::bluetooth {
namespace {

using namespace std::string_view_literals;

constexpr char kSearchRequest = 6;
constexpr char kSearchResponse = 7;
/// The records with the UUID of a serial port, at most 512 bytes at a time, and of each only its
/// list of protocols.
constexpr auto kSerialPortProtocols = "\x35\x03\x19\x11\x01\x02\x00\x35\x03\x09\x00\x04"sv;
/// Its UUID, in 16, 32 and 128 bits.
constexpr std::array kRfcommUuids{"\0\x03"sv, "\0\0\0\x03"sv,
                                  "\0\0\0\x03\0\0\x10\0\x80\0\0\x80\x5F\x9B\x34\xFB"sv};
constexpr std::size_t kLongestContinuation = 17;

enum ElementType { kNil = 0, kUnsigned = 1, kUuid = 3, kSequence = 6, kAlternative = 7 };

/// Takes as many bytes off the front of `data`, or all that are left.
std::string_view take(std::string_view& data, std::size_t count) {
  const std::string_view front = data.substr(0, count);
  data.remove_prefix(front.size());
  return front;
}

std::size_t number_in(std::string_view big_endian) {
  std::size_t number = 0;
  for (const unsigned char byte : big_endian) {
    number = number << 8 | byte;
  }
  return number;
}

/// A protocol is a sequence of its UUID and its parameters, so the channel is the number that
/// follows RFCOMM's UUID. Sequences are just walked into.
std::optional<int> channel_in(std::string_view elements) {
  for (bool after_rfcomm = false; !elements.empty();) {
    const std::size_t header = number_in(take(elements, 1));
    const std::size_t type = header >> 3;
    const std::size_t size_index = header & 7;
    std::size_t size = std::size_t{1} << size_index;
    if (size_index > 4) {
      size = number_in(take(elements, size >> 5));
    }
    const bool has_value = type != kNil && type != kSequence && type != kAlternative;
    const std::string_view value = take(elements, has_value ? size : 0);
    if (const std::size_t channel = number_in(value); after_rfcomm && type == kUnsigned &&
                                                      channel >= 1 &&
                                                      channel <= BluetoothAddress::kLastChannel) {
      return static_cast<int>(channel);
    }
    after_rfcomm = type == kUuid && std::ranges::count(kRfcommUuids, value) > 0;
  }
  return std::nullopt;
}

} // namespace

std::optional<int> find_serial_channel(const Exchange& exchange) {
  constexpr char kMostParts = 16;
  std::string records;
  // The device's own mark of how far it has got, after a byte for its length.
  std::string continuation(1, '\0');
  for (char transaction = 1; transaction <= kMostParts; ++transaction) {
    const std::string parameters = std::string(kSerialPortProtocols) + continuation;
    const std::string packet = exchange(
        std::string{kSearchRequest, 0, transaction, 0, static_cast<char>(parameters.size())} +
        parameters);
    std::string_view reply = packet;
    if (!take(reply, 5).starts_with(std::string{kSearchResponse, 0, transaction})) {
      break;
    }
    records += take(reply, number_in(take(reply, 2)));
    if (reply.size() < 2 || reply.size() > kLongestContinuation || reply.front() == 0) {
      break;
    }
    continuation = reply;
  }
  return channel_in(records);
}

} // namespace mazespool::drivers::bluetooth
