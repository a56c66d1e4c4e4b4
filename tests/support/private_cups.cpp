#include "tests/support/private_cups.hpp"

#include "daemon/api/location.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/simulated_printer.hpp"

#include <fmt/core.h>

#include <csignal>

namespace mazespool::test {
namespace {

namespace fs = std::filesystem;

constexpr const char* kFiles = R"(ServerRoot {0}
ServerBin {0}/bin
RequestRoot {0}/spool
TempDir {0}/spool
CacheDir {0}/spool
StateDir {0}/spool
ErrorLog {0}/log
AccessLog /dev/null
PageLog /dev/null
Printcap {0}/printcap
)";

constexpr const char* kServer = R"(Listen {0}/socket
Listen 127.0.0.1:{1}
Browsing No
WebInterface No
<Policy default>
  JobPrivateAccess all
  <Limit All>
    Order deny,allow
  </Limit>
</Policy>
)";

constexpr const char* kQueue = R"(<Printer {}>
DeviceURI {}
State Idle
Accepting Yes
Shared Yes
ErrorPolicy abort-job
</Printer>
)";

constexpr const char* kFailingDriver = R"(*PPD-Adobe: "4.3"
*NickName: "Driver whose filter fails"
*cupsFilter2: "application/pdf application/vnd.printer 0 fail"
)";

constexpr const char* kKeepBackend = R"(#!/bin/sh
echo "$5" >>{0}/options
cat ${{6:+"$6"}} >>{0}/printed
)";

} // namespace

PrivateCups::PrivateCups(const std::map<std::string, std::string>& queues)
    : port_(port_of(loopback_socket())) {
  const std::string root = scratch_.path();
  fs::create_directories(scratch_ / "bin/backend");
  fs::create_directories(scratch_ / "spool");
  for (const char* part : {"daemon", "backend/socket"}) {
    fs::create_symlink(fs::path("/usr/lib/cups") / part, scratch_ / "bin" / part);
  }
  fs::create_symlink("/bin/false", scratch_ / "bin/backend/fail");
  fs::create_directories(scratch_ / "bin/filter");
  fs::create_symlink("/bin/false", scratch_ / "bin/filter/fail");
  fs::create_directories(scratch_ / "ppd");
  write_file(scratch_ / "ppd/bad-driver.ppd", kFailingDriver);
  write_file(scratch_ / "bin/backend/keep", fmt::format(kKeepBackend, root));
  fs::permissions(scratch_ / "bin/backend/keep", fs::perms::owner_all);
  std::string printers;
  for (const auto& [name, device] : queues) {
    printers += fmt::format(kQueue, name, device);
  }
  write_file(scratch_ / "printers.conf", printers);
  write_file(scratch_ / "cups-files.conf", fmt::format(kFiles, root));
  write_file(scratch_ / "cupsd.conf", fmt::format(kServer, root, port_));
  process_.emplace(std::vector<std::string>{"/usr/sbin/cupsd", "-f", "-c", root + "/cupsd.conf",
                                            "-s", root + "/cups-files.conf"},
                   scratch_ / "log");
  if (!eventually(
          [this] { return !process_->running() || api::connect_unix(scratch_ / "socket"); }) ||
      !process_->running()) {
    throw std::runtime_error("cupsd did not start:\n" + read_file(scratch_ / "log"));
  }
}

PrivateCups::~PrivateCups() {
  // So that it ends its backends.
  process_->end(SIGTERM);
}

std::string PrivateCups::environment() const {
  return "CUPS_SERVER=" + (scratch_ / "socket").string();
}

std::string PrivateCups::uri(const std::string& queue) const {
  return fmt::format("ipp://127.0.0.1:{}/printers/{}", port_, queue);
}

std::string PrivateCups::run(std::vector<std::string> command) const {
  const fs::path output = scratch_ / "output";
  fs::remove(output);
  if (Process(std::move(command), output, {environment(), "LC_ALL=C"}).wait() != 0) {
    throw std::runtime_error(read_file(output));
  }
  return read_file(output);
}

} // namespace mazespool::test
