#include "cli/play/best_times.hpp"

#include "base/numbers.hpp"
#include "base/refusal.hpp"
#include "daemon/api/location.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>

namespace mazespool::cli::play {
namespace {

constexpr std::string_view kFirstLine = "mazespool best times 1";

std::string prefix_of(const BestTimes& times) {
  return fmt::format("{}\t{}\t", times.maze, kContests[times.contest]);
}

std::optional<Result> read_result(std::string_view fields) {
  const auto value = take_number<std::int64_t>(fields);
  if (!value || !fields.starts_with('\t')) {
    return std::nullopt;
  }
  return Result{std::string(fields.substr(1)), *value};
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

} // namespace mazespool::cli::play
