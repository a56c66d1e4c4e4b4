#include "drivers/ports/usb_quirks.hpp"

#include <algorithm>
#include <array>

namespace mazespool::drivers {
namespace {

constexpr int kAnyProduct = -1;

struct Row {
  int vendor = 0;
  int product = 0;
  UsbQuirks quirks;
};

/// What CUPS has found for cables and for receipt and label printers; the first match wins. Its
/// many one-way office printers need no row, since those are never read from.
constexpr std::array kRows{
    // Prolific's and QinHeng's USB-to-Centronics cables.
    Row{0x067b, 0x2305, {.one_way = true, .reset_after_work = true, .keep_from_usblp = true}},
    Row{0x1a86, 0x7584, {.keep_from_usblp = true}},
    // Star's TSP743, and all its others.
    Row{0x0519, 0x0001, {.one_way = true, .close_late = true}},
    Row{0x0519, kAnyProduct, {.one_way = true}},
    // Citizen's CT-S4000, and Oki.
    Row{0x2730, 0x2008, {.one_way = true, .close_late = true}},
    Row{0x06bc, 0x0183, {.one_way = true}},
    // Zebra, Arkscan and GoDEX.
    Row{0x0a5f, kAnyProduct, {.one_way = true, .keep_from_usblp = true}},
    Row{0x2d84, kAnyProduct, {.one_way = true, .keep_from_usblp = true}},
    Row{0x195f, 0x0001, {.one_way = true, .keep_from_usblp = true}},
};

} // namespace

UsbQuirks usb_quirks(int vendor, int product) {
  const auto* found = std::ranges::find_if(kRows, [&](const Row& row) {
    return row.vendor == vendor && (row.product == product || row.product == kAnyProduct);
  });
  return found == kRows.end() ? UsbQuirks{} : found->quirks;
}

} // namespace mazespool::drivers
