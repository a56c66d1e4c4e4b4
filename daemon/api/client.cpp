#include "daemon/api/client.hpp"

#include "base/numbers.hpp"
#include "daemon/api/json.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <fstream>
#include <thread>

namespace mazespool::api {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

std::string path_of(std::string_view collection, std::string_view name,
                    std::string_view action = {}) {
  return fmt::format("{}/{}{}{}", collection, http::escape(name), action.empty() ? "" : "/",
                     action);
}

std::string job_path(JobId id, std::string_view action = {}) {
  return path_of("jobs", std::to_string(id), action);
}

std::string query_for(SheetRange range) {
  return fmt::format("?first={}&count={}", range.first, range.count);
}

std::string restart_advice(const Location& location, std::string_view version) {
  return fmt::format("the daemon is release {} and this command {}; restart it: {}", version,
                     MAZESPOOL_VERSION,
                     location.kind == Location::Kind::system ? "sudo systemctl restart mazespool"
                                                             : "pkill -u \"$USER\" -x mazespoold");
}

[[noreturn]] void throw_problem(const http::Response& response, const Location& location) {
  auto [cause, hint, code, values] = from_json<Problem>(response.body);
  const std::string_view version = http::header(response.headers, http::kVersionHeader);
  const bool not_understood =
      response.status == http::kBadRequest || response.status == http::kNotFound;
  if (not_understood && version != MAZESPOOL_VERSION) {
    hint = restart_advice(location, version);
  }
  switch (response.status) {
  case http::kBadRequest:
    throw UsageError(cause, hint);
  case http::kNeedsConfirmation:
    throw NeedsConfirmation(cause, hint);
  default:
    throw http::Failure(response.status, cause, hint);
  }
}

/// The daemon has another working directory.
PrinterOrder with_absolute_directory(PrinterOrder order) {
  for (const std::string scheme : {"file:", "preview:"}) {
    if (order.device.starts_with(scheme) && order.device != scheme) {
      const fs::path directory = order.device.substr(scheme.size());
      order.device = scheme + fs::absolute(directory).lexically_normal().string();
    }
  }
  return order;
}

} // namespace

std::string Client::call(std::string method, const std::string& path, std::string body) const {
  http::Request request{std::move(method),
                        "/v1/" + path,
                        {{"host", "localhost"}, {http::kProgressHeader, "yes"}},
                        std::move(body)};
  const auto report = [this](const http::Response& interim) {
    const std::string steps(http::header(interim.headers, http::kProgressHeader));
    if (const std::size_t slash = steps.find('/'); on_progress && slash != std::string::npos) {
      on_progress(parse_number<int>(steps.substr(0, slash)).value_or(0),
                  parse_number<int>(steps.substr(slash + 1)).value_or(1));
    }
  };
  const Descriptor socket = connect_to_daemon(location_);
  http::Response response;
  try {
    response = http::exchange(socket, request, 5min, report);
  } catch (const std::system_error& error) {
    throw Refusal("the daemon did not answer: " + error.code().message(),
                  "'mazespool jobs' shows what it has accepted");
  }
  if (response.status != http::kOk) {
    throw_problem(response, location_);
  }
  return std::move(response.body);
}

About Client::about() const {
  return from_json<About>(call("GET", "about"));
}

std::int64_t Client::wait_for_change(std::int64_t known) const {
  return from_json<Revision>(call("GET", fmt::format("changes?since={}", known))).revision;
}

Job Client::follow(JobId id, const std::function<bool(const Job&)>& watch) const {
  constexpr int kTriesOverARestart = 50;
  std::int64_t revision = 0;
  for (int failures = 0;;) {
    Job now;
    try {
      revision = wait_for_change(revision);
      now = job(id);
    } catch (const Refusal& refusal) {
      const auto* answer = dynamic_cast<const http::Failure*>(&refusal);
      if ((answer != nullptr && answer->status == http::kNotFound) ||
          ++failures > kTriesOverARestart) {
        throw;
      }
      std::this_thread::sleep_for(200ms);
      continue;
    }
    failures = 0;
    if ((watch && !watch(now)) || has_ended(now.state)) {
      return now;
    }
  }
}

Job Client::print(const JobOrder& order) const {
  return from_json<Job>(call("POST", "jobs", to_json(order)));
}

Job Client::print_raw(const JobOrder& order, std::string bytes, std::string_view title) const {
  const std::string path = fmt::format("raw-jobs?printer={}&copies={}&hold={}&yes={}&title={}",
                                       http::escape(order.printer), order.copies, order.hold,
                                       order.yes, http::escape(title));
  return from_json<Job>(call("POST", path, std::move(bytes)));
}

Job Client::reprint(std::optional<JobId> id, const JobOrder& order) const {
  const std::string path = id ? job_path(*id, "reprint") : "jobs/latest/reprint";
  return from_json<Job>(call("POST", path, to_json(order)));
}

Job Client::job(JobId id) const {
  return from_json<Job>(call("GET", job_path(id)));
}

std::vector<Job> Client::jobs(bool all) const {
  return from_json<std::vector<Job>>(call("GET", fmt::format("jobs?all={}", all)));
}

Job Client::change_job(JobId id, JobAction action) const {
  return from_json<Job>(call("POST", job_path(id, kJobActions[action])));
}

std::vector<Job> Client::cancel_all(std::string_view printer) const {
  return from_json<std::vector<Job>>(call("DELETE", "jobs?printer=" + http::escape(printer)));
}

JobContent Client::job_content(JobId id, SheetRange range) const {
  return from_json<JobContent>(call("GET", job_path(id, "content") + query_for(range)));
}

std::string Client::job_pdf(JobId id) const {
  return call("GET", job_path(id, "pdf"));
}

Preview Client::preview(const PreviewOrder& order) const {
  return from_json<Preview>(call("POST", "previews", to_json(order)));
}

std::vector<Printer> Client::printers() const {
  return from_json<std::vector<Printer>>(call("GET", "printers"));
}

Printer Client::printer(std::string_view name) const {
  return from_json<Printer>(
      call("GET", name.empty() ? "default-printer" : path_of("printers", name)));
}

Printer Client::add_printer(PrinterOrder order) const {
  return from_json<Printer>(
      call("POST", "printers", to_json(with_absolute_directory(std::move(order)))));
}

Printer Client::set_printer(PrinterOrder order) const {
  const std::string path = path_of("printers", order.name);
  return from_json<Printer>(
      call("PATCH", path, to_json(with_absolute_directory(std::move(order)))));
}

void Client::remove_printer(std::string_view name) const {
  call("DELETE", path_of("printers", name));
}

Printer Client::change_printer(std::string_view name, PrinterAction action) const {
  return from_json<Printer>(call("POST", path_of("printers", name, kPrinterActions[action])));
}

Job Client::print_test_page(std::string_view name) const {
  return from_json<Job>(call("POST", path_of("printers", name, "test")));
}

std::vector<FoundDevice> Client::discover() const {
  return from_json<std::vector<FoundDevice>>(call("GET", "devices"));
}

std::vector<Schedule> Client::schedules() const {
  return from_json<std::vector<Schedule>>(call("GET", "schedules"));
}

Schedule Client::schedule(std::string_view name) const {
  return from_json<Schedule>(call("GET", path_of("schedules", name)));
}

Schedule Client::add_schedule(const ScheduleOrder& order) const {
  return from_json<Schedule>(call("POST", "schedules", to_json(order)));
}

Schedule Client::edit_schedule(const ScheduleOrder& order) const {
  return from_json<Schedule>(call("PATCH", path_of("schedules", order.name), to_json(order)));
}

void Client::remove_schedule(std::string_view name) const {
  call("DELETE", path_of("schedules", name));
}

Schedule Client::change_schedule(std::string_view name, ScheduleAction action,
                                 const PauseOrder& order) const {
  return from_json<Schedule>(
      call("POST", path_of("schedules", name, kScheduleActions[action]), to_json(order)));
}

Job Client::run_schedule(std::string_view name) const {
  return from_json<Job>(call("POST", path_of("schedules", name, "run")));
}

JobContent Client::next_sheets(std::string_view name, SheetRange range) const {
  return from_json<JobContent>(call("GET", path_of("schedules", name, "next") + query_for(range)));
}

std::vector<Child> Client::children() const {
  return from_json<std::vector<Child>>(call("GET", "children"));
}

Child Client::add_child(const ChildOrder& order) const {
  return from_json<Child>(call("POST", "children", to_json(order)));
}

Child Client::set_child(const ChildOrder& order) const {
  return from_json<Child>(call("PATCH", path_of("children", order.name), to_json(order)));
}

Child Client::change_level(std::string_view name, LevelChange change) const {
  return from_json<Child>(call("POST", path_of("children", name, kLevelChanges[change])));
}

void Client::remove_child(std::string_view name) const {
  call("DELETE", path_of("children", name));
}

WebAccess Client::web_access(bool replace) const {
  return from_json<WebAccess>(call(replace ? "POST" : "GET", "web-access"));
}

std::string readable_output(const Client& client, const Job& job) {
  const bool is_pdf = job.output.ends_with(".pdf");
  if (!is_pdf || ::access(job.output.c_str(), R_OK) == 0) {
    return job.output;
  }
  const fs::path directory = user_state_directory() / "from-system";
  make_private_directory(directory.parent_path());
  make_private_directory(directory);
  const fs::path copy = directory / fs::path(job.output).filename();
  std::ofstream file(copy, std::ios::binary);
  if (!(file << client.job_pdf(job.id) << std::flush)) {
    throw Refusal(fmt::format("cannot write {}: {}", copy.string(), error_text(errno)));
  }
  return copy;
}

} // namespace mazespool::api
