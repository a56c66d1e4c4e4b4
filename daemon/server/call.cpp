#include "daemon/server/call.hpp"

#include "base/numbers.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

namespace mazespool::daemon {
namespace {

template <class Number>
Number require_count(std::string_view text, std::string_view what) {
  const Number number = parse_number<Number>(text).value_or(-1);
  if (number < 0) {
    throw UsageError(fmt::format("{} must be a whole number, not {}", what, in_quotes(text)));
  }
  return number;
}

} // namespace

std::vector<std::string> api_path(std::string_view target) {
  constexpr std::string_view kPrefix = "/v1/";
  if (!target.starts_with(kPrefix)) {
    return {};
  }
  std::vector<std::string> path;
  for (const std::string_view segment : split(split(target.substr(kPrefix.size()), '?')[0], '/')) {
    if (segment.empty()) {
      return {};
    }
    path.push_back(http::unescape(segment));
  }
  return path;
}

JobId Call::job_id() const {
  return require_count<JobId>(name(), "a job's id");
}

std::string Call::browsers_language() const {
  const auto found = request.headers.find("accept-language");
  return found == request.headers.end()
             ? ""
             : found->second.substr(0, found->second.find_first_of(",;"));
}

std::string Call::text(std::string_view parameter) const {
  const std::string_view target = request.target;
  for (const auto pair :
       split(target.substr(std::min(target.find('?'), target.size() - 1) + 1), '&')) {
    if (pair.starts_with(std::string(parameter) + '=')) {
      std::string value(pair.substr(parameter.size() + 1));
      std::ranges::replace(value, '+', ' ');
      return http::unescape(value);
    }
  }
  return "";
}

bool Call::flag(std::string_view parameter) const {
  const std::string value = text(parameter);
  if (!value.empty() && value != "true" && value != "false") {
    throw UsageError(fmt::format("{} must be true or false", parameter));
  }
  return value == "true";
}

template <class Number>
Number Call::number(std::string_view parameter, Number otherwise) const {
  const std::string value = text(parameter);
  return value.empty() ? otherwise : require_count<Number>(value, parameter);
}

template int Call::number(std::string_view, int) const;
template std::int64_t Call::number(std::string_view, std::int64_t) const;

} // namespace mazespool::daemon
