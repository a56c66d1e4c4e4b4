#include "drivers/status_protocol.hpp"

#include "drivers/escpos/protocol.hpp"
#include "drivers/grbl/protocol.hpp"
#include "drivers/hpgl/protocol.hpp"

namespace mazespool::drivers {

std::unique_ptr<StatusProtocol> make_protocol(Channel& channel, const DeviceTraits& traits,
                                              StatusCapabilities& capabilities) {
  switch (traits.protocol) {
  case Protocol::none:
    break;
  case Protocol::escpos:
    return std::make_unique<escpos::EscposProtocol>(channel, traits, capabilities);
  case Protocol::hpgl:
    if (traits.trust_status) {
      return std::make_unique<hpgl::HpglProtocol>(channel);
    }
    break;
  case Protocol::grbl:
    return std::make_unique<grbl::GrblProtocol>(channel);
  }
  return std::make_unique<StatusProtocol>();
}

} // namespace mazespool::drivers
