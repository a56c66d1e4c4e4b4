#pragma once

#include "daemon/api/json.hpp"
#include "daemon/server/routes.hpp"

namespace mazespool::daemon {

/// One request, with the means to read its parts. Each throws UsageError.
struct Call {
  Spool& spool;
  const Service& service;
  Caller& caller;
  http::Request request;
  /// The segments of the path after /v1/.
  std::vector<std::string> path;

  /// Of the printer or schedule that the path names.
  [[nodiscard]] const std::string& name() const { return path.at(1); }
  [[nodiscard]] JobId job_id() const;

  /// Gives the body up, which may be large.
  template <class Order>
  [[nodiscard]] Order order() {
    const std::string body = std::move(request.body);
    auto found = api::from_json<Order>(body.empty() ? std::string_view("{}") : body);
    if constexpr (requires { found.locale; }) {
      found.locale = found.locale.empty() ? browsers_language() : found.locale;
    }
    return found;
  }

  /// The order for the printer or schedule that the path names.
  template <class Order>
  [[nodiscard]] Order change() {
    auto found = order<Order>();
    if (!found.name.empty() && found.name != name()) {
      throw UsageError("the order has another name than the path");
    }
    found.name = name();
    return found;
  }

  /// The first in Accept-Language; empty if there is none.
  [[nodiscard]] std::string browsers_language() const;

  // The query's parameters.
  [[nodiscard]] std::string text(std::string_view parameter) const;
  [[nodiscard]] bool flag(std::string_view parameter) const;
  template <class Number>
  [[nodiscard]] Number number(std::string_view parameter, Number otherwise) const;
};

/// Empty unless the target lies under /v1/ and none of its segments is empty.
std::vector<std::string> api_path(std::string_view target);

} // namespace mazespool::daemon
