#include "drivers/escpos/hearing.hpp"
#include "tests/fuzz/fuzz.hpp"

void mazespool::fuzz(std::string_view input) {
  using namespace drivers::escpos;
  drivers::StatusCapabilities capabilities = drivers::StatusCapabilities::from_text(input);
  require(drivers::StatusCapabilities::from_text(capabilities.text()) == capabilities,
          "what has been learned survives being stored");
  capabilities.set(kOfflineCause.fact, true);
  Hearing hearing(capabilities);
  hearing.use_capabilities();
  for (std::size_t at = 0; at < input.size(); at += 3) {
    hearing.expect_round(drivers::RequestLedger::Kind::check, {});
    hearing.hear(input.substr(at, 3), {});
  }

  // Only a run of letters is judged as a whole.
  std::string bytes(input);
  std::erase_if(bytes, [](char c) { return (c >= ' ' && c <= '~') || c == '\r'; });
  ReplyReader reader;
  std::vector<Reply> piecemeal;
  for (const char& byte : bytes) {
    std::ranges::move(reader.read({&byte, 1}, {}), std::back_inserter(piecemeal));
  }
  require(ReplyReader().read(bytes, {}) == piecemeal,
          "the pieces in which replies come do not matter");
}
