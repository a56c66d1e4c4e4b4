#include "drivers/device_uri.hpp"
#include "drivers/discovery.hpp"
#include "maze/refusal.hpp"
#include "renderers/spec/model.hpp"
#include "tests/fuzz/fuzz.hpp"

#include <algorithm>

void mazespool::fuzz(std::string_view input) {
  const std::string guess = guess_model(input);
  require(guess.empty() || std::ranges::count(models(), guess, &Model::name) == 1,
          "a guess is a model");
  DeviceUri uri;
  try {
    uri = parse_device_uri(input);
  } catch (const BadDeviceUri& error) {
    throw Refusal(error.what());
  }
  // Padding its numbers to four digits must not take it past the longest address.
  if (const auto* usb = std::get_if<UsbAddress>(&uri.address);
      usb != nullptr && input.size() < 900) {
    const auto again = std::get<UsbAddress>(parse_device_uri(format_uri(*usb)).address);
    require(again.vendor == usb->vendor && again.product == usb->product &&
                again.serial == usb->serial,
            "a USB address survives being written and read");
  }
}
