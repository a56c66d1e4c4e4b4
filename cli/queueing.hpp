#pragma once

#include "cli/console.hpp"
#include "cli/invocation.hpp"
#include "daemon/api/json.hpp"

/// What the commands that queue or show a job have in common.
namespace mazespool::cli {

/// Says `value` as JSON if that was asked for, and returns whether it was.
template <class Value>
bool said_as_json(const Invocation& invocation, const Value& value) {
  if (invocation.has("json")) {
    say(api::to_json(value, 2));
  }
  return invocation.has("json");
}

/// Sends an order, and sends it again if the daemon wants a yes and the user gives one.
template <class Order, class Send>
auto send_confirmed(Order order, Send send) {
  try {
    return send(order);
  } catch (const api::NeedsConfirmation& question) {
    if (!confirm(std::string(question.what()) + ". Print them?")) {
      throw Refusal(question.what(), "nothing was queued; add --yes to print them");
    }
    order.yes = true;
    return send(order);
  }
}

/// From --printer, --copies, --hold and --yes.
api::JobOrder order_of(const Invocation& invocation, Settings settings = {});

/// --printer, --copies, --hold, --wait and --yes.
OptionGroup queueing_group();

/// Tells of a new job, and with --wait follows it. Throws Refusal if it then ends unprinted.
void report_job(const Invocation& invocation, const api::Client& client, api::Job job);

/// Such as "sheet 2 of 3, 40%, 35 s left".
std::string progress_of(const api::Job& job);

/// "2027-01-31 19:00" for a time of the API.
std::string short_time(std::string_view iso);

} // namespace mazespool::cli
