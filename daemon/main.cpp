#include "daemon/api/location.hpp"
#include "daemon/serve.hpp"
#include "daemon/store/spool.hpp"

#include <fmt/core.h>
#include <malloc.h>
#include <sqlite3.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <systemd/sd-daemon.h>

#include <csignal>
#include <thread>

namespace mazespool::daemon {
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
  // Blocks larger than a picture's band go back to the system at once, and not into the heap.
  mallopt(M_MMAP_THRESHOLD, 6 << 20);
  mallopt(M_TRIM_THRESHOLD, 8 << 20);
  // Nobody reads SQLite's count of its memory, which takes a lock for each block.
  sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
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

/// systemd has put its socket in the place of that of any daemon that was started on demand. No one
/// can reach that one any more, so it is asked to hand the spool over.
void serve_for_systemd(const DaemonOptions& options, const Descriptor& signals) {
  for (const auto deadline = std::chrono::steady_clock::now() + 10s;;) {
    try {
      serve(options, Descriptor(::dup(SD_LISTEN_FDS_START)), signals);
      return;
    } catch (const SpoolTaken& taken) {
      if (std::chrono::steady_clock::now() > deadline) {
        throw;
      }
      if (taken.holder > 0) {
        ::kill(taken.holder, SIGTERM);
      }
      std::this_thread::sleep_for(100ms);
    }
  }
}

int complain(const std::string& cause, const std::string& hint, int status) {
  fmt::print(stderr, "mazespoold: {}\n{}", cause, hint.empty() ? "" : "  " + hint + "\n");
  return status;
}

} // namespace
} // namespace mazespool::daemon

int main(int argc, char** argv) {
  using namespace mazespool;
  using namespace mazespool::daemon;
  try {
    if (const auto options = read_daemon_options(argc, argv)) {
      const Descriptor signals = prepare_process();
      if (sd_listen_fds(1) > 0) {
        serve_for_systemd(*options, signals);
      } else {
        serve(*options, {}, signals);
      }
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
