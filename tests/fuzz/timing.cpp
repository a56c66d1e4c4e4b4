#include "daemon/api/timing.hpp"

#include "tests/fuzz/fuzz.hpp"

/// The first byte picks the option, and the rest is its value.
void mazespool::fuzz(std::string_view input) {
  if (input.empty()) {
    return;
  }
  const auto& options = api::timing_options();
  const std::string name(options[static_cast<unsigned char>(input[0]) % options.size()].name);
  const api::Timing timing = api::parse_timing({{name, {std::string(input.substr(1))}}});
  require(timing.days.any() && timing.level_up.count() >= 0,
          "a schedule has a day, and levels rise");
  const api::Timing again = api::parse_timing(
      {{"at", {api::format_time(timing.at)}}, {"days", {api::format_days(timing.days)}}});
  require(again.at == timing.at && again.days == timing.days, "a timing survives being shown");
}
