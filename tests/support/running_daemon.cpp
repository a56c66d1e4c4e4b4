#include "tests/support/running_daemon.hpp"

#include "tests/support/eventually.hpp"
#include "tests/support/usable_models.hpp"

#include <csignal>
#include <iostream>

namespace mazespool::test {

RunningDaemon::RunningDaemon(std::vector<std::string> options, std::vector<std::string> environment)
    : options_(std::move(options)), environment_(std::move(environment)) {
  options_.insert(options_.begin(),
                  {program("mazespoold"), "--socket", socket, "--state-dir", state});
  start();
}

RunningDaemon::~RunningDaemon() {
  if (const int status = process_ ? end(SIGTERM) : 0; status != 0) {
    std::cerr << "mazespoold ended with status " << status << ":\n" << log();
    std::abort();
  }
}

void RunningDaemon::start() {
  process_.emplace(options_, scratch / "log", environment_);
  if (!eventually([this] { return !process_->running() || api::connect_unix(socket); }) ||
      !process_->running()) {
    process_.reset();
    throw std::runtime_error("mazespoold did not start:\n" + log());
  }
  std::ignore = client.about();
}

int RunningDaemon::end(int signal) {
  const int status = process_->end(signal);
  process_.reset();
  return status;
}

void RunningDaemon::add_printer(const std::string& name, const std::string& model,
                                const std::string& device) const {
  client.add_printer({name, model, device, setup_for(model)});
}

} // namespace mazespool::test
