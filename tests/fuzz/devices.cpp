#include "base/refusal.hpp"
#include "drivers/device_uri.hpp"
#include "renderers/spec/model.hpp"
#include "renderers/spec/nearest_model.hpp"
#include "tests/fuzz/fuzz.hpp"

#include <algorithm>

void mazespool::fuzz(std::string_view input) {
  const std::string_view guess = spec::guess_model(input);
  require(guess.empty() || std::ranges::count(spec::models(), guess, &spec::Model::name) == 1,
          "a guess is a model");
  require(spec::hint_for_unknown_model(input).size() < 200, "a hint is short, whatever was typed");
  drivers::DeviceUri uri;
  try {
    uri = drivers::parse_device_uri(input);
  } catch (const drivers::BadDeviceUri& error) {
    throw Refusal(error.what());
  }
  // Padding its numbers to four digits must not take it past the longest address.
  if (const auto* usb = std::get_if<drivers::UsbAddress>(&uri.address);
      usb != nullptr && input.size() < 900) {
    const auto again =
        std::get<drivers::UsbAddress>(drivers::parse_device_uri(format_uri(*usb)).address);
    require(again.vendor == usb->vendor && again.product == usb->product &&
                again.serial == usb->serial,
            "a USB address survives being written and read");
  }
}
