#include "daemon/api/location.hpp"
#include "daemon/log.hpp"
#include "daemon/options.hpp"
#include "daemon/schedules/timekeeper.hpp"
#include "daemon/server/listeners.hpp"
#include "daemon/server/server.hpp"
#include "daemon/workers/workers.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <malloc.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <systemd/sd-daemon.h>

#include <array>
#include <csignal>

namespace mazespool {
namespace {

using namespace std::chrono_literals;

/// Returns the descriptor on which the signals to stop arrive. Must come before any thread.
Descriptor prepare_process() {
  ::umask(077);
  // Both would kill the daemon for what a failed write tells just as well.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // An arena for each thread would hold on to far more than a small machine can spare.
  mallopt(M_ARENA_MAX, 1);
  rlimit files{};
  ::getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  ::setrlimit(RLIMIT_NOFILE, &files);

  sigset_t stop;
  sigemptyset(&stop);
  sigaddset(&stop, SIGTERM);
  sigaddset(&stop, SIGINT);
  ::pthread_sigmask(SIG_BLOCK, &stop, nullptr);
  return Descriptor(checked(::signalfd(-1, &stop, SFD_CLOEXEC), "signalfd"));
}

class Daemon {
public:
  explicit Daemon(const DaemonOptions& options)
      : options_(options), spool_(options.state_directory, clock_),
        service_{options.system, std::getenv("NOTIFY_SOCKET") != nullptr, options.group},
        activated_(sd_listen_fds(1) > 0) {
    if (!options.web.empty()) {
      service_.web = {.hosts = options.web_hosts};
      network_ = listen_on_network(options.web, *service_.web);
    }
    local_ =
        activated_ ? Descriptor(SD_LISTEN_FDS_START) : listen_at(options.socket, options.system);
    ::fcntl(local_.get(), F_SETFL, O_NONBLOCK);
  }

  void run(const Descriptor& signals) {
    const Timekeeper timekeeper(spool_);
    employ_workers(spool_, threads_);
    log(Level::info,
        fmt::format("mazespoold {} serves {}{}", MAZESPOOL_VERSION, spool_.directory.string(),
                    service_.web ? fmt::format(", and its page on {}:{}", service_.web->address,
                                               service_.web->port)
                                 : ""));
    sd_notify(0, "READY=1");
    serve_until(signals);
    sd_notify(0, "STOPPING=1");
    stop();
  }

private:
  void serve_until(const Descriptor& signals) {
    const Milliseconds patience = options_.exit_when_idle.value_or(0s);
    for (;;) {
      std::array<pollfd, 3> sources{
          {{signals.get(), POLLIN, 0}, {local_.get(), POLLIN, 0}, {network_.get(), POLLIN, 0}}};
      const int ready = ::poll(sources.data(), sources.size(),
                               patience > 0ms ? static_cast<int>(patience.count()) : -1);
      if (sources[0].revents != 0 || (ready == 0 && is_idle() && withdraw())) {
        return;
      }
      if (sources[1].revents != 0) {
        server_.accept_from(local_, false);
      }
      if (sources[2].revents != 0) {
        server_.accept_from(network_, true);
      }
    }
  }

  bool is_idle() {
    if (network_ || server_.has_connections()) {
      return false;
    }
    const Spool::Lock lock = spool_.lock();
    return std::ranges::none_of(spool_.activity,
                                [](const auto& entry) { return entry.second.has_worker; }) &&
           !*spool_.db.value<bool>("SELECT EXISTS (SELECT * FROM schedules)");
  }

  /// Takes the socket away, unless a client got in at the last moment.
  bool withdraw() {
    if (activated_) {
      return true;
    }
    ::unlink(options_.socket.c_str());
    bool caught = false;
    while (server_.accept_from(local_, false)) {
      caught = true;
    }
    if (caught) {
      local_ = listen_at(options_.socket, options_.system);
    }
    return !caught;
  }

  void stop() {
    if (!activated_) {
      ::unlink(options_.socket.c_str());
    }
    spool_.stop();
    server_.hang_up_on_the_slow();
    const bool quiet = threads_.wait_until_idle(4s);
    log(Level::info, "stopped");
    if (!quiet) {
      // A thread is stuck in the system, perhaps on a name server. The spool is safe as it is.
      std::_Exit(EXIT_SUCCESS);
    }
  }

  const DaemonOptions& options_;
  Clock clock_;
  Spool spool_;
  Service service_;
  bool activated_;
  Descriptor local_;
  Descriptor network_;
  ThreadPool threads_;
  Server server_{spool_, service_, threads_};
};

int complain(const std::string& cause, const std::string& hint, int status) {
  fmt::print(stderr, "mazespoold: {}\n{}", cause, hint.empty() ? "" : "  " + hint + "\n");
  return status;
}

} // namespace
} // namespace mazespool

int main(int argc, char** argv) {
  using namespace mazespool;
  try {
    if (const auto options = read_daemon_options(argc, argv)) {
      const Descriptor signals = prepare_process();
      Daemon(*options).run(signals);
    }
    return EXIT_SUCCESS;
  } catch (const SpoolTaken& refusal) {
    return complain(refusal.what(), refusal.hint(), api::kExitSpoolTaken);
  } catch (const UsageError& refusal) {
    return complain(refusal.what(), refusal.hint(), 2);
  } catch (const Refusal& refusal) {
    return complain(refusal.what(), refusal.hint(), EXIT_FAILURE);
  } catch (const std::exception& error) {
    return complain(error.what(), "", EXIT_FAILURE);
  }
}
