#include "drivers/escpos_status.hpp"
#include "tests/fuzz/fuzz.hpp"

void mazespool::fuzz(std::string_view input) {
  using namespace drivers::escpos_status;
  ReplyReader reader;
  std::vector<Reply> piecemeal;
  for (std::size_t at = 0; at < input.size(); ++at) {
    for (Reply& reply : reader.read(input.substr(at, 1))) {
      piecemeal.push_back(std::move(reply));
    }
  }
  require(ReplyReader().read(input) == piecemeal, "the pieces in which replies come do not matter");
}
