#include "daemon/options.hpp"

#include "base/refusal.hpp"
#include "base/text.hpp"
#include "daemon/api/location.hpp"

#include <boost/program_options.hpp>

#include <iostream>

namespace mazespool::daemon {
namespace {

namespace po = boost::program_options;

constexpr const char* kUsage = R"(usage: mazespoold [OPTIONS]

Keeps the spool, draws the mazes and drives the printers. It is usually started by systemd,
or by mazespool when that needs it.

)";

po::options_description declarations() {
  const auto text = [](const char* name) { return po::value<std::string>()->value_name(name); };
  po::options_description options("options", 100);
  po::options_description_easy_init add = options.add_options();
  add("socket", text("PATH"), "where to listen; by default 'socket' in the state directory");
  add("state-dir", text("DIR"), "where the spool is; by default ~/.local/state/mazespool");
  add("system", "serve all users, by default at /run/mazespool/socket from /var/lib/mazespool");
  add("group", text("NAME")->default_value("mazespool"), "whose members may manage printers");
  add("web", text("ADDRESS:PORT"), "also serve the web page; 'mazespool web' gives its link");
  add("web-host", po::value<std::vector<std::string>>()->value_name("NAME"),
      "another name that browsers know this machine by (repeats)");
  add("exit-when-idle", po::value<int>()->value_name("SECONDS"),
      "leave after this long with no call, job or schedule");
  add("version", "show the release");
  add("help,h", "show this help");
  return options;
}

DaemonOptions options_of(const po::variables_map& given) {
  const auto text = [&](const char* name) {
    return given.contains(name) ? given[name].as<std::string>() : "";
  };
  DaemonOptions options{text("socket"), text("state-dir"), given.contains("system"), text("group"),
                        text("web")};
  if (options.state_directory.empty()) {
    options.state_directory =
        options.system ? api::kSystemStateDirectory : api::user_state_directory();
  }
  if (options.socket.empty()) {
    options.socket =
        options.system ? api::kSystemSocket : options.state_directory / api::kSocketName;
  }
  options.socket = std::filesystem::absolute(options.socket);
  if (given.contains("web-host")) {
    for (const std::string& host : given["web-host"].as<std::vector<std::string>>()) {
      options.web_hosts.push_back(lower_case(host));
    }
  }
  if (given.contains("exit-when-idle")) {
    options.exit_when_idle = std::chrono::seconds(given["exit-when-idle"].as<int>());
    if (options.exit_when_idle->count() < 1 || options.exit_when_idle > std::chrono::days(1)) {
      throw UsageError("--exit-when-idle takes from 1 to 86400 seconds");
    }
  }
  return options;
}

} // namespace

std::optional<DaemonOptions> read_daemon_options(int argc, const char* const* argv) {
  const po::options_description declared = declarations();
  po::variables_map given;
  try {
    po::store(po::command_line_parser(argc, argv).options(declared).positional({}).run(), given);
  } catch (const po::error& error) {
    throw UsageError(error.what(), "see 'mazespoold --help'");
  }
  if (given.contains("help")) {
    std::cout << kUsage << declared;
  } else if (given.contains("version")) {
    std::cout << "mazespoold " MAZESPOOL_VERSION "\n";
  } else {
    return options_of(given);
  }
  return std::nullopt;
}

} // namespace mazespool::daemon
