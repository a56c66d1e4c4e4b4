#include "daemon/serve.hpp"

#include "base/log.hpp"
#include "daemon/printers/workers.hpp"
#include "daemon/queue/job_changes.hpp"
#include "daemon/schedules/timekeeper.hpp"
#include "daemon/server/listeners.hpp"
#include "daemon/server/server.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <systemd/sd-daemon.h>

#include <array>

namespace mazespool::daemon {
namespace {

using namespace std::chrono_literals;

ino_t identity_of(const std::filesystem::path& path) {
  struct stat file{};
  return ::lstat(path.c_str(), &file) == 0 ? file.st_ino : 0;
}

class Daemon {
public:
  Daemon(const DaemonOptions& options, Descriptor listener)
      : options_(options), spool_(options.state_directory, clock_),
        service_{options.system, static_cast<bool>(listener), options.group},
        local_(std::move(listener)) {
    if (!options.web.empty()) {
      service_.web = {.hosts = options.web_hosts};
      network_ = listen_on_network(options.web, *service_.web);
    }
    if (local_) {
      ::fcntl(local_.get(), F_SETFL, O_NONBLOCK);
    } else {
      make_socket();
    }
  }

  void run(const Descriptor& signals) {
    recover_from_crash(spool_);
    const Timekeeper timekeeper(spool_);
    employ_workers(spool_, threads_);
    const auto& web = service_.web;
    log(LogLevel::info,
        fmt::format("mazespoold {} serves {}{}", MAZESPOOL_VERSION, spool_.directory.string(),
                    web ? fmt::format(", and its page on {}:{}", web->address, web->port) : ""));
    sd_notify(0, "READY=1");
    accept_until(signals);
    sd_notify(0, "STOPPING=1");
    stop();
  }

private:
  void make_socket() {
    local_ = listen_at(options_.socket, options_.system);
    own_socket_ = identity_of(options_.socket);
  }

  void remove_socket() const {
    if (identity_of(options_.socket) == own_socket_) {
      ::unlink(options_.socket.c_str());
    }
  }

  /// Waits for one thing to happen. Returns false when it is time to leave.
  bool attend(const Descriptor& signals) {
    const Milliseconds patience = options_.exit_when_idle.value_or(0s);
    std::array<pollfd, 3> sources{
        {{signals.get(), POLLIN, 0}, {local_.get(), POLLIN, 0}, {network_.get(), POLLIN, 0}}};
    const int ready = ::poll(sources.data(), sources.size(),
                             patience > 0ms ? static_cast<int>(patience.count()) : -1);
    if (sources[0].revents != 0 || (ready == 0 && is_idle() && withdraw())) {
      return false;
    }
    if (sources[1].revents != 0) {
      server_.accept_from(local_, false);
    }
    if (sources[2].revents != 0) {
      server_.accept_from(network_, true);
    }
    return true;
  }

  void accept_until(const Descriptor& signals) {
    for (bool staying = true; staying;) {
      try {
        staying = attend(signals);
      } catch (const std::exception& error) {
        log(LogLevel::error, fmt::format("a call could not be taken: {}", error.what()));
        std::this_thread::sleep_for(50ms);
      }
    }
  }

  bool is_idle() {
    if (network_ || server_.has_connections()) {
      return false;
    }
    Locked locked = spool_.lock();
    Database& db = locked.db();
    return !locked.has_workers() &&
           (db.is_gone() || !*db.value<bool>("SELECT EXISTS (SELECT * FROM schedules)"));
  }

  /// Takes the socket away, unless a client got in at the last moment.
  bool withdraw() {
    remove_socket();
    bool caught = false;
    while (server_.accept_from(local_, false)) {
      caught = true;
    }
    if (caught && own_socket_) {
      make_socket();
    }
    return !caught;
  }

  void stop() {
    remove_socket();
    spool_.stop();
    server_.hang_up_on_the_slow();
    const bool quiet = threads_.wait_until_idle(4s);
    log(LogLevel::info, "stopped");
    if (!quiet) {
      // A thread is stuck in the system, perhaps on a name server. The spool is safe as it is.
      std::_Exit(EXIT_SUCCESS);
    }
  }

  const DaemonOptions& options_;
  WallClock clock_;
  Spool spool_;
  Service service_;
  Descriptor local_;
  /// Empty if the socket is systemd's.
  std::optional<ino_t> own_socket_;
  Descriptor network_;
  ThreadPool threads_;
  Server server_{spool_, service_, threads_};
};

} // namespace

void serve(const DaemonOptions& options, Descriptor listener, const Descriptor& signals) {
  Daemon(options, std::move(listener)).run(signals);
}

} // namespace mazespool::daemon
