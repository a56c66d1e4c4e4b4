// The spooler beside CUPS, and under load; docs/speed.md has the results.

#include "tests/support/eventually.hpp"
#include "tests/support/private_cups.hpp"
#include "tests/support/roll_check.hpp"
#include "tests/support/running_daemon.hpp"
#include "tests/support/simulated_printer.hpp"

#include <fmt/core.h>

#include <future>

namespace mazespool::test {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using Command = std::vector<std::string>;

double milliseconds_for(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

double median(std::vector<double> times) {
  std::ranges::sort(times);
  return times[times.size() / 2];
}

double median_of(int runs, const std::function<void()>& work) {
  std::vector<double> times(runs);
  std::ranges::generate(times, [&] { return milliseconds_for(work); });
  return median(times);
}

void require(bool holds) {
  if (!holds) {
    throw std::runtime_error("a step of the benchmark failed");
  }
}

/// A command that prints one receipt, and the printer that it ends at.
struct Contender {
  SimulatedPrinter& printer;
  Command command;
  std::string environment;
  int cuts = 0;

  /// From the first command's start to the last sheet's cut.
  double time(int jobs) {
    std::optional<Process> last;
    const double taken = milliseconds_for([&] {
      for (int job = 0; job < jobs; ++job) {
        require(!last || last->wait() == 0);
        last.emplace(command, "/dev/null", Command{environment});
      }
      require(printer.await_cuts(cuts += jobs));
    });
    require(last->wait() == 0);
    // What a spooler does after the last byte must not be charged to the other.
    std::this_thread::sleep_for(50ms);
    return taken;
  }
};

void beside_cups() {
  SimulatedPrinter ours;
  SimulatedPrinter theirs;
  const RunningDaemon daemon;
  daemon.add_printer("p", "tm-t88v", ours.uri());
  const PrivateCups cups({{"p", theirs.uri() + "/?snmp=false&waiteof=false"}});
  const fs::path ready = daemon.scratch / "receipt";
  write_file(ready, bytes_of(daemon.client.job_content(daemon.client.print({.hold = true}).id)));
  Contender mazespool{
      ours, {program("mazespool"), "print"}, "MAZESPOOL_SOCKET=" + daemon.socket.string()};
  Contender lp{theirs, {"lp", "-d", "p", "-o", "raw", ready}, cups.environment()};
  for (const auto& [jobs, rounds] : {std::pair(1, 101), std::pair(100, 3)}) {
    std::vector<double> our_times;
    std::vector<double> their_times;
    for (int round = 0; round < rounds; ++round) {
      our_times.push_back(mazespool.time(jobs));
      their_times.push_back(lp.time(jobs));
    }
    fmt::print("{:3} job(s), median of {:3}: mazespool {:.1f} ms, CUPS {:.1f} ms, ratio {:.2f}\n",
               jobs, rounds, median(our_times), median(their_times),
               median(our_times) / median(their_times));
  }
}

long status_of(const fs::path& task, const std::string& field) {
  const std::string status = read_file(task / "status");
  return std::stol(status.substr(status.find("\n" + field) + field.size() + 2));
}

void show_footprint(const RunningDaemon& daemon, std::string_view when) {
  const fs::path process = fmt::format("/proc/{}", daemon.id());
  const auto wakings = [&] {
    long count = 0;
    for (const auto& task : fs::directory_iterator(process / "task")) {
      count += status_of(task, "voluntary_ctxt_switches");
    }
    return count;
  };
  std::this_thread::sleep_for(2s);
  const long before = wakings();
  std::this_thread::sleep_for(3s);
  fmt::print("{}: {:.1f} MB resident ({:.1f} its own), {} descriptors, spool {:.1f} MB, woke {} "
             "times in 3 s\n",
             when, status_of(process, "VmRSS") * 1024 / 1e6,
             status_of(process, "RssAnon") * 1024 / 1e6,
             std::distance(fs::directory_iterator(process / "fd"), {}),
             fs::file_size(daemon.state / "spool.db") / 1e6, wakings() - before);
}

void over_time() {
  SimulatedPrinter printer;
  const RunningDaemon daemon;
  daemon.add_printer("p", "tm-t88v", printer.uri());
  daemon.client.add_schedule({.name = "s", .timing = {{"at", {"4:44"}}}});
  show_footprint(daemon, "at first");
  for (int jobs = 1; jobs <= 10'000; ++jobs) {
    daemon.client.print({});
    require(printer.await_cuts(jobs));
    printer.tear_off();
    if (jobs == 2000 || jobs == 10'000) {
      show_footprint(daemon, fmt::format("after {} jobs", jobs));
    }
  }
}

void under_load() {
  const RunningDaemon daemon;
  const api::Client& client = daemon.client;
  client.change_printer("preview", api::PrinterAction::pause);
  const auto print = [&] { client.print({}); };
  fmt::print("print call, none waiting: {:.2f} ms\n", median_of(201, print));
  for (const auto& [name, call] : std::map<std::string, std::function<void()>>{
           {"printers", [&] { std::ignore = client.printers(); }},
           {"preview as PNG",
            [&] { std::ignore = client.preview({.settings = {{"for", {"Mia:6"}}}}); }}}) {
    fmt::print("{} call: {:.2f} ms\n", name, median_of(51, call));
  }

  auto large = std::async(std::launch::async, milliseconds_for, [&] {
    client.print({.settings = {{"count", {"1000"}}, {"style", {"raster"}}}, .yes = true});
  });
  double slowest = 0;
  while (large.wait_for(5ms) != std::future_status::ready) {
    slowest = std::max(slowest, milliseconds_for(print));
  }
  fmt::print("1000 raster sheets: {:.0f} ms; slowest print call meanwhile: {:.1f} ms\n",
             large.get(), slowest);

  for (int waiting = client.printer().jobs; waiting < 10'000 - 201; ++waiting) {
    print();
  }
  fmt::print("print call, up to 10000 waiting: {:.2f} ms\n", median_of(201, print));
  fmt::print("listing them: {:.0f} ms\n", median_of(3, [&] { std::ignore = client.jobs(); }));
  fmt::print("cancelling them: {:.0f} ms\n", milliseconds_for([&] { client.cancel_all(); }));
}

/// A child's surprise on each kind of device, through the API: one sheet, and ten.
void each_device() {
  const RunningDaemon daemon;
  const api::Client& client = daemon.client;
  for (const std::string model : {"generic-58", "tm-t88v", "fp-100", "hp-7475a", "grbl", "a4"}) {
    daemon.add_printer(model, model, "file:" + (daemon.scratch / "out").string());
    const auto settings = [](const char* count) {
      return Settings{{"for", {"Mia:8"}}, {"surprise", {"true"}}, {"count", {count}}};
    };
    const auto queue = [&](const char* count) {
      return median_of(
          21, [&] { client.print({.printer = model, .settings = settings(count), .hold = true}); });
    };
    const double one = queue("1");
    const double ten = queue("10");
    const double picture = median_of(
        21, [&] { std::ignore = client.preview({.printer = model, .settings = settings("1")}); });
    fmt::print("{:<11} print {:.1f} ms, ten sheets {:.1f} ms, preview {:.1f} ms\n", model, one, ten,
               picture);
  }
  show_footprint(daemon, "after all of them");
}

void reactions() {
  SimulatedPrinter printer({.buffer = 45, .bytes_per_second = 1920, .plugged_in = false});
  const RunningDaemon daemon;
  daemon.add_printer("p", "tm-t88v", printer.uri());
  const api::JobId id = daemon.client.print({.settings = {{"count", {"9"}}}}).id;
  std::this_thread::sleep_for(5500ms);
  printer.plug_in();
  fmt::print("a printer's return is noticed after {:.0f} ms\n",
             milliseconds_for([&] { require(eventually([&] { return printer.connected(); })); }));
  std::this_thread::sleep_for(600ms);
  const std::size_t sheet = daemon.client.job_content(id).sheets[0].bytes.size();
  require(printer.paper().size() < sheet);
  fmt::print("from cancel to cut at 19200 baud: {:.0f} ms\n", milliseconds_for([&] {
               daemon.client.change_job(id, api::JobAction::cancel);
               require(printer.await_cuts(1));
             }));
}

} // namespace
} // namespace mazespool::test

/// spooler_bench [cups|time|load|devices|reactions]
int main(int argc, char** argv) try {
  using namespace mazespool::test;
  for (const auto& [name, part] :
       {std::pair("cups", &beside_cups), std::pair("time", &over_time),
        std::pair("load", &under_load), std::pair("devices", &each_device),
        std::pair("reactions", &reactions)}) {
    if (argc == 1 || argv[1] == std::string_view(name)) {
      part();
    }
  }
} catch (const std::exception& error) {
  // Caught, so that the daemons are stopped on the way here.
  std::fputs(error.what(), stderr);
  return 1;
}
