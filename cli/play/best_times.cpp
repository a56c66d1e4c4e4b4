#include "cli/play/best_times.hpp"

#include "daemon/api/location.hpp"
#include "maze/refusal.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <fstream>

namespace mazespool::play {
namespace {

constexpr std::string_view kFirstLine = "mazespool best times 1";

std::string prefix_of(const BestTimes& times) {
  return fmt::format("{}\t{}\t", times.maze, kContests[times.contest]);
}

std::optional<Result> read_result(const std::string& fields) {
  Result result;
  const char* end = fields.data() + fields.size();
  const auto [stop, error] = std::from_chars(fields.data(), end, result.value);
  if (error != std::errc{} || stop == end || *stop != '\t') {
    return std::nullopt;
  }
  result.player.assign(stop + 1, end);
  return result;
}

/// Less is better.
std::int64_t rank_of(Contest contest, const Result& result) {
  return contest == Contest::dash ? ~result.value : result.value;
}

} // namespace

std::vector<Result> BestTimes::ranking() const {
  std::ifstream lines(file);
  std::string line;
  if (std::getline(lines, line) && line != kFirstLine) {
    throw Refusal(file.string() + " is from a newer release, or damaged",
                  "move it away to start afresh");
  }
  const std::string prefix = prefix_of(*this);
  std::vector<Result> all;
  while (std::getline(lines, line)) {
    const auto result =
        line.starts_with(prefix) ? read_result(line.substr(prefix.size())) : std::nullopt;
    if (result) {
      all.push_back(*result);
    }
  }
  std::ranges::sort(all, {}, [&](const Result& result) { return rank_of(contest, result); });
  std::vector<Result> best;
  std::ranges::copy_if(all, std::back_inserter(best), [&](const Result& result) {
    return std::ranges::count(best, result.player, &Result::player) == 0;
  });
  return best;
}

bool BestTimes::record(const Result& result) const {
  const std::vector<Result> best = ranking();
  const auto before = std::ranges::find(best, result.player, &Result::player);
  if (before != best.end() && rank_of(contest, *before) <= rank_of(contest, result)) {
    return false;
  }
  api::make_private_directory(file.parent_path());
  // One appended write, so that games in two terminals lose nothing. A line begins with its line
  // end, so that one which a power cut left unfinished does not swallow the next.
  std::ofstream lines(file, std::ios::app | std::ios::ate);
  const std::string text = fmt::format("{}\n{}{}\t{}", lines.tellp() == 0 ? kFirstLine : "",
                                       prefix_of(*this), result.value, result.player);
  if (!(lines << text << std::flush)) {
    throw Refusal(fmt::format("cannot write {}: {}", file.string(), error_text(errno)));
  }
  return true;
}

} // namespace mazespool::play
