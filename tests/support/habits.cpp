#include "tests/support/habits.hpp"

#include "maze/random.hpp"

#include <fmt/format.h>

#include <array>

namespace mazespool::test {

PrinterBuild random_build(std::uint64_t seed, Milliseconds longest) {
  maze::Random random(seed);
  const auto one_in = [&](int count) { return random.below(count) == 0; };
  const auto one_of = [&](const auto& choices) { return choices.at(random.below(choices.size())); };
  const auto delay_one_in = [&](int count) {
    return Milliseconds(one_in(count) ? random.below(longest.count()) : 0);
  };
  const std::array<std::set<int>, 5> partial{{{1}, {2}, {4}, {1, 4}, {}}};
  const std::array<std::string, 3> greetings{"Server v2.6 ready\r\n",
                                             "\xff\xfb\x01\xff\xfd\x03port 2: ", "r2 or 7\r\n"};
  PrinterBuild build{.seed = seed};
  build.speech = one_of(std::array{Speech::mute, Speech::status, Speech::status, Speech::marks,
                                   Speech::marks, Speech::confirmations, Speech::confirmations});
  build.buffer = one_of(std::array{45, 256, 4096});
  build.chatty = one_in(3) && build.speech >= Speech::marks;
  if (one_in(3)) {
    build.statuses = one_of(partial);
  }
  build.status_bits = one_in(4) ? '\x80' : '\0';
  build.mark_bits = one_in(4) ? '\x60' : '\0';
  build.lag = delay_one_in(3);
  build.lag_from = one_in(2) ? random.below(3000) : 0;
  build.cut_time = delay_one_in(4);
  build.mark_time = delay_one_in(4) / 4;
  if (one_in(4)) {
    build.greeting = one_of(greetings);
  }
  build.hang_up =
      one_of(std::array{HangUp::never, HangUp::never, HangUp::never, HangUp::close, HangUp::reset});
  return build;
}

bool answers(const PrinterBuild& build) {
  return build.speech >= Speech::marks ||
         (build.speech == Speech::status && !build.statuses.empty());
}

std::string describe(const PrinterBuild& build) {
  constexpr std::array kSpeeches{"plotter", "mute", "status", "marks", "confirmations"};
  constexpr std::array kHangUps{"", ", hangs up", ", resets"};
  return fmt::format(
      "seed {}: {}, DLE EOT [{}], buffer {}, lag {} ms from {}, cut {} ms, mark {} ms{}{}{}{}",
      build.seed, kSpeeches.at(static_cast<int>(build.speech)), fmt::join(build.statuses, " "),
      build.buffer, build.lag.count(), build.lag_from, build.cut_time.count(),
      build.mark_time.count(), build.chatty ? ", chatty" : "",
      (build.status_bits | build.mark_bits) != 0 ? ", odd bits" : "",
      build.greeting.empty() ? "" : ", greets", kHangUps.at(static_cast<int>(build.hang_up)));
}

} // namespace mazespool::test
