#include "preview/receipt.hpp"
#include "preview/terminal.hpp"
#include "tests/fuzz/streams.hpp"

void mazespool::fuzz(std::string_view input) {
  // A line that ends within a byte finds more than a usual one.
  static const spec::Model model = spec::find_model("tm-t88v", {{"width", {"203"}}});
  const preview::Receipt receipt = preview::read_receipt(input, model);
  require_sound(receipt, input);
  require(receipt.text().find('\x1b') == std::string::npos, "text holds no escape");
  // Drawing is slow, so only a share of the short receipts is drawn.
  if (input.size() % 8 == 0 && receipt.dots.height() < 400) {
    require(preview::paper_as_text(input, model, {}).find('\x1b') == std::string::npos,
            "nor does its picture");
  }
}
