#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace mazespool {

/// A request that cannot be met: what was wrong and, where there is one, the way out.
class Refusal : public std::runtime_error {
public:
  explicit Refusal(const std::string& cause, std::string hint = {})
      : std::runtime_error(cause), hint_(std::move(hint)) {}

  [[nodiscard]] const std::string& hint() const { return hint_; }

private:
  std::string hint_;
};

/// A refusal of the request's wording: an unknown option, or a value that makes no sense.
class UsageError : public Refusal {
public:
  using Refusal::Refusal;
};

} // namespace mazespool
