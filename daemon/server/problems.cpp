#include "daemon/server/problems.hpp"

#include "base/log.hpp"
#include "base/reason.hpp"
#include "daemon/api/json.hpp"
#include "daemon/store/database.hpp"

#include <fmt/core.h>

namespace mazespool::daemon {
namespace {

/// For a refusal that gives no Reason of its own.
std::string general_code(int status) {
  static const std::map<int, std::string> codes{
      {http::kBadRequest, "bad-request"},  {http::kUnauthorized, "no-token"},
      {http::kForbidden, "forbidden"},     {http::kNotFound, "not-found"},
      {http::kTimedOut, "timed-out"},      {http::kTooLarge, "too-large"},
      {http::kTooMany, "too-many-calls"},  {http::kInternalError, "failed"},
      {http::kUnavailable, "unavailable"}, {http::kDiskFull, "disk-full"}};
  return codes.contains(status) ? codes.at(status) : "refused";
}

http::Response reply_with(int status, const Refusal& refusal) {
  api::Problem problem{refusal.what(), refusal.hint(), general_code(status)};
  if (const auto* reason = dynamic_cast<const Reason*>(&refusal)) {
    problem.code = reason->code;
    problem.values = reason->values;
  }
  return {status, {{"content-type", "application/json"}}, api::to_json(problem)};
}

} // namespace

http::Response current_problem(bool remote) {
  try {
    throw;
  } catch (const http::Failure& failure) {
    return reply_with(failure.status, failure);
  } catch (const UsageError& refusal) {
    return reply_with(http::kBadRequest, refusal);
  } catch (const api::NeedsConfirmation& refusal) {
    return reply_with(http::kNeedsConfirmation, refusal);
  } catch (const SpoolGone& refusal) {
    return reply_with(
        http::kUnavailable,
        Refusal(remote ? "the spool has been deleted" : refusal.what(), refusal.hint()));
  } catch (const CannotStore& refusal) {
    return reply_with(http::kDiskFull,
                      Refusal(refusal.what(), remote ? "make room on it" : refusal.hint()));
  } catch (const DamagedRecord& refusal) {
    return reply_with(http::kRefused, Explained({"record-lost"}, refusal));
  } catch (const Refusal& refusal) {
    return reply_with(http::kRefused, refusal);
  } catch (const std::bad_alloc&) {
    return reply_with(http::kUnavailable, Refusal("the daemon has too little memory for this",
                                                  "try again, or ask for less at once"));
  } catch (const std::exception& error) {
    log(LogLevel::error, fmt::format("a call failed: {}", error.what()));
    return reply_with(http::kInternalError,
                      Refusal(fmt::format("the daemon failed: {}", error.what())));
  }
}

} // namespace mazespool::daemon
