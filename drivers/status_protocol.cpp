#include "drivers/status_protocol.hpp"

#include "drivers/escpos/protocol.hpp"

namespace mazespool::drivers {

std::unique_ptr<StatusProtocol> make_protocol(Channel& channel, const DeviceTraits& traits,
                                              StatusCapabilities& capabilities) {
  switch (traits.protocol) {
  case Protocol::none:
    break;
  case Protocol::escpos:
    return std::make_unique<escpos::EscposProtocol>(channel, traits, capabilities);
  }
  return std::make_unique<StatusProtocol>();
}

} // namespace mazespool::drivers
