#include "drivers/bluetooth/service_search.hpp"
#include "tests/fuzz/fuzz.hpp"

/// A Bluetooth device's replies to a search for its serial port, with | between them.
void mazespool::fuzz(std::string_view input) {
  const std::optional<int> channel =
      drivers::bluetooth::find_serial_channel([&](const std::string& request) {
        require(request.size() == 5U + request[4], "a request has the length that it states");
        std::string reply(input.substr(0, input.find('|')));
        input.remove_prefix(std::min(reply.size() + 1, input.size()));
        return reply;
      });
  require(!channel || (*channel >= 1 && *channel <= 30), "a channel is one that RFCOMM has");
}
