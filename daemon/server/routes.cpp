#include "daemon/server/routes.hpp"

#include "base/text.hpp"
#include "base/zone.hpp"
#include "daemon/api/children.hpp"
#include "daemon/api/timing.hpp"
#include "daemon/children/children.hpp"
#include "daemon/printers/printers.hpp"
#include "daemon/queue/jobs.hpp"
#include "daemon/queue/offers.hpp"
#include "daemon/queue/previews.hpp"
#include "daemon/queue/printing.hpp"
#include "daemon/queue/reprint.hpp"
#include "daemon/schedules/schedules.hpp"
#include "daemon/server/call.hpp"
#include "daemon/server/repeats.hpp"
#include "daemon/server/web.hpp"
#include "renderers/spec/limits.hpp"
#include "renderers/spec/request.hpp"

#include <fmt/core.h>

namespace mazespool::daemon {
namespace {

using http::Response;
using enum Effect;

/// Who may make a call. What concerns one job or schedule also checks its owner.
enum Access {
  /// Local users, and over TCP whoever has the token.
  kEveryone,
  kLocalUsers,
  kManagers,
  kManagersAndToken
};

struct Route {
  std::string_view method;
  /// A * stands for a name or an id.
  std::string_view path;
  Access access;
  Effect effect;
  Response (*answer)(Call&);
};

Response reply(std::string type, std::string body) {
  return {http::kOk, {{"content-type", std::move(type)}}, std::move(body)};
}

template <class Value>
Response json(const Value& value) {
  return reply("application/json", api::to_json(value));
}

Response as_made(std::string type, ByteSource source) {
  return {.headers = {{"content-type", std::move(type)}}, .source = std::move(source)};
}

Response json(Content content) {
  return as_made("application/json", api::to_json_with(api::to_json(content.job), "sheets",
                                                       std::move(content.sheets), true));
}

Response json(JobPreview preview) {
  return as_made("application/json", api::to_json_with(api::to_json(preview.summary), "picture",
                                                       std::move(preview.picture), false));
}

renderers::PageRange range_in(const Call& call) {
  return {std::max(call.number("first", 1), 1) - 1,
          call.number("count", renderers::PageRange().count)};
}

Response about(Call& call) {
  return json(api::About{MAZESPOOL_VERSION, call.service.system, call.service.under_systemd,
                         user_name(call.caller.user), call.caller.manages_printers, Zone().name()});
}

Response changes(Call& call) {
  const auto known = call.number<std::int64_t>("since", 0);
  constexpr int kLongestWait = 25;
  const std::chrono::seconds patience(std::min(call.number("wait", kLongestWait), kLongestWait));
  Locked locked = call.spool.lock();
  locked.wait(patience, [&] { return locked.revision() != known; });
  return json(api::Revision{locked.revision()});
}

Response raw_job(Call& call) {
  const api::JobOrder order{.printer = call.text("printer"),
                            .copies = call.number("copies", 1),
                            .hold = call.flag("hold"),
                            .yes = call.flag("yes")};
  return json(
      print_raw(call.spool, call.caller, order, std::move(call.request.body), call.text("title")));
}

Response reprint_job(Call& call) {
  const auto id = call.name() == "latest" ? std::nullopt : std::optional(call.job_id());
  return json(reprint(call.spool, call.caller, id, call.order<api::JobOrder>()));
}

Response job_action(Call& call) {
  const auto action = api::kJobActions.find(call.path.back()).value();
  return json(change_job(call.spool, call.caller, call.job_id(), action));
}

Response printer_action(Call& call) {
  const auto action = api::kPrinterActions.find(call.path.back()).value();
  return json(change_printer(call.spool, call.caller, call.name(), action));
}

Response schedule_action(Call& call) {
  const auto action = api::kScheduleActions.find(call.path.back()).value();
  return json(
      change_schedule(call.spool, call.caller, call.name(), action, call.order<api::PauseOrder>()));
}

Response level_change(Call& call) {
  const auto change = api::kLevelChanges.find(call.path.back()).value();
  return json(change_level(call.spool, call.caller, call.name(), change));
}

Response child_removal(Call& call) {
  remove_child(call.spool, call.caller, call.name());
  return json(Settings());
}

Response printer_removal(Call& call) {
  remove_printer(call.spool, call.name());
  return json(Settings());
}

Response schedule_removal(Call& call) {
  remove_schedule(call.spool, call.caller, call.name());
  return json(Settings());
}

Response web_links(Call& call) {
  return json(web_access(call.spool, call.service, call.request.method == "POST"));
}

// clang-format off
constexpr Route kRoutes[] = {
  {"GET", "about", kEveryone, none, about},
  {"GET", "changes", kEveryone, none, changes},
  {"GET", "options", kEveryone, none, [](Call&) {
     return json(api::Choices{spec::maze_options(), spec::sheet_options(), api::timing_options(),
                              api::child_options()}); }},
  {"POST", "previews", kEveryone, none, [](Call& c) {
     return json(make_preview(c.spool, c.caller, c.order<api::PreviewOrder>())); }},
  {"POST", "offers", kEveryone, none, [](Call& c) {
     return json(find_offers(c.spool, c.caller, c.order<api::OffersOrder>())); }},

  {"POST", "jobs", kEveryone, new_job, [](Call& c) {
     return json(print(c.spool, c.caller, c.order<api::JobOrder>())); }},
  {"POST", "raw-jobs", kLocalUsers, new_job, raw_job},
  {"GET", "jobs", kEveryone, none, [](Call& c) {
     return json(show_jobs(c.spool, c.caller, c.flag("all"), c.number("limit", spec::kMostWaitingJobs))); }},
  {"DELETE", "jobs", kLocalUsers, change, [](Call& c) {
     return json(cancel_jobs(c.spool, c.caller, c.text("printer"))); }},
  {"GET", "jobs/*", kEveryone, none, [](Call& c) {
     return json(show_job(c.spool, c.caller, c.job_id())); }},
  {"GET", "jobs/*/content", kLocalUsers, none, [](Call& c) {
     return json(job_content(c.spool, c.caller, c.job_id(), range_in(c))); }},
  {"GET", "jobs/*/pdf", kEveryone, none, [](Call& c) {
     return as_made("application/pdf", job_pdf(c.spool, c.caller, c.job_id())); }},
  {"POST", "jobs/*/cancel", kEveryone, change, job_action},
  {"POST", "jobs/*/hold", kEveryone, change, job_action},
  {"POST", "jobs/*/release", kEveryone, change, job_action},
  {"POST", "jobs/*/reprint", kEveryone, new_job, reprint_job},

  {"GET", "printers", kEveryone, none, [](Call& c) {
     return json(show_printers(c.spool, c.caller)); }},
  {"GET", "printers/*", kEveryone, none, [](Call& c) {
     return json(show_printer(c.spool, c.caller, c.name())); }},
  {"GET", "default-printer", kEveryone, none, [](Call& c) {
     return json(show_printer(c.spool, c.caller, "")); }},
  {"POST", "printers", kManagers, change, [](Call& c) {
     return json(add_printer(c.spool, c.caller, c.order<api::PrinterOrder>())); }},
  {"PATCH", "printers/*", kManagers, change, [](Call& c) {
     return json(set_printer(c.spool, c.caller, c.change<api::PrinterOrder>())); }},
  {"DELETE", "printers/*", kManagers, change, printer_removal},
  {"POST", "printers/*/default", kManagers, change, printer_action},
  {"POST", "printers/*/pause", kManagers, change, printer_action},
  {"POST", "printers/*/resume", kManagersAndToken, change, printer_action},
  {"POST", "printers/*/loaded", kEveryone, change, printer_action},
  {"POST", "printers/*/test", kManagers, new_job, [](Call& c) {
     return json(print_test_page(c.spool, c.caller, c.name())); }},
  {"GET", "devices", kManagers, none, [](Call& c) { return json(find_devices(c.spool)); }},

  {"GET", "schedules", kEveryone, none, [](Call& c) {
     return json(show_schedules(c.spool, c.caller)); }},
  {"POST", "schedules", kEveryone, change, [](Call& c) {
     return json(add_schedule(c.spool, c.caller, c.order<api::ScheduleOrder>())); }},
  {"GET", "schedules/*", kEveryone, none, [](Call& c) {
     return json(show_schedule(c.spool, c.caller, c.name())); }},
  {"PATCH", "schedules/*", kEveryone, change, [](Call& c) {
     return json(edit_schedule(c.spool, c.caller, c.change<api::ScheduleOrder>())); }},
  {"DELETE", "schedules/*", kEveryone, change, schedule_removal},
  {"POST", "schedules/*/pause", kEveryone, change, schedule_action},
  {"POST", "schedules/*/resume", kEveryone, change, schedule_action},
  {"POST", "schedules/*/run", kEveryone, new_job, [](Call& c) {
     return json(run_schedule_now(c.spool, c.caller, c.name())); }},
  {"GET", "schedules/*/next", kLocalUsers, none, [](Call& c) {
     return json(next_sheets(c.spool, c.caller, c.name(), range_in(c))); }},

  {"GET", "children", kEveryone, none, [](Call& c) {
     return json(show_children(c.spool, c.caller)); }},
  {"POST", "children", kEveryone, change, [](Call& c) {
     return json(add_child(c.spool, c.caller, c.order<api::ChildOrder>())); }},
  {"PATCH", "children/*", kEveryone, change, [](Call& c) {
     return json(set_child(c.spool, c.caller, c.change<api::ChildOrder>())); }},
  {"DELETE", "children/*", kEveryone, change, child_removal},
  {"POST", "children/*/harder", kEveryone, change, level_change},
  {"POST", "children/*/easier", kEveryone, change, level_change},

  {"GET", "web-access", kManagers, none, web_links},
  {"POST", "web-access", kManagers, change, web_links},
};
// clang-format on

const Route& route_for(const Caller& caller, const http::Request& request) {
  std::string pattern;
  for (int place = 0; const std::string& segment : api_path(request.target)) {
    if (place > 0) {
      pattern += '/';
    }
    pattern += place == 1 ? "*" : http::escape(segment);
    ++place;
  }
  const Route* route = std::ranges::find_if(kRoutes, [&](const Route& candidate) {
    return candidate.method == request.method && candidate.path == pattern;
  });
  if (route == std::end(kRoutes)) {
    throw http::Failure(http::kNotFound,
                        "there is no call " + in_quotes(request.method + " " + request.target));
  }
  const bool is_for_managers = route->access == kManagers || route->access == kManagersAndToken;
  if (caller.remote && route->access != kEveryone && route->access != kManagersAndToken) {
    throw http::Failure(http::kForbidden, "this call is not allowed over the network",
                        "use the mazespool command on the machine itself");
  }
  if (is_for_managers && !caller.remote && !caller.manages_printers) {
    caller.forbid("manage printers");
  }
  return *route;
}

} // namespace

void check_call(const Caller& caller, const http::Request& request) {
  route_for(caller, request);
}

Response answer_call(Spool& spool, const Service& service, Caller& caller, http::Request request) {
  const Route& route = route_for(caller, request);
  std::vector<std::string> path = api_path(request.target);
  Call call{spool, service, caller, std::move(request), std::move(path)};
  return answer_once(call, route.effect, route.answer);
}

} // namespace mazespool::daemon
