#include "tests/daemon/campaign.hpp"

#include "maze/random.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/roll_check.hpp"
#include "tests/support/running_daemon.hpp"
#include "tests/support/simulated_printer.hpp"

#include <fmt/core.h>

#include <csignal>
#include <numeric>

namespace mazespool::test {
namespace {

enum Fault { kPaperOut, kLostLink, kPowerCycle, kKill };

constexpr std::array kStyleNames{"blocks", "lines", "double", "fine", "raster"};

class Campaign {
public:
  explicit Campaign(std::uint64_t seed) : random_(seed) {
    daemon_.add_printer("p", "tm-t88v", printer_.uri());
    // Only a printer that has been heard from can be missed.
    daemon_.client.follow(daemon_.client.print({}).id);
    printer_.tear_off();
  }

  CampaignResult run(int faults) {
    while (std::reduce(result_.faults.begin(), result_.faults.end()) < faults &&
           result_.failures.empty()) {
      print_a_job(faults - std::reduce(result_.faults.begin(), result_.faults.end()));
    }
    return result_;
  }

private:
  void print_a_job(int most_faults) {
    const api::Client& client = daemon_.client;
    const Settings settings{{"style", {kStyleNames.at(result_.jobs++ % kStyleNames.size())}},
                            {"size", {"8x6"}},
                            {"count", {std::to_string(random_.between(2, 4))}},
                            {"seed", {std::to_string(random_.below(1'000'000))}}};
    const api::JobId id = client.print({.settings = settings, .hold = true}).id;
    const api::JobContent content = client.job_content(id);
    const int breaks =
        strike(id, bytes_of(content).size(), std::min(most_faults, random_.between(1, 4)));

    const bool done = eventually([&] { return client.job(id).state == api::JobState::done; });
    const bool left = eventually([&] {
      return client.printer("p").state == api::PrinterState::idle && !printer_.connected();
    });
    const RollReport roll = check_roll(printer_.tear_off(), content);
    result_.sheets += static_cast<int>(content.sheets.size());
    result_.extra_pieces += roll.extra;
    if (!done || !left || !roll.fault.empty() || roll.extra > breaks) {
      result_.failures.push_back(fmt::format("job {}: {} {}; {} extra pieces for {} breaks\n{}", id,
                                             done ? "done" : "not done", roll.fault, roll.extra,
                                             breaks, daemon_.log()));
    }
  }

  /// Releases the job into `count` faults. They are spread over no more bytes than it has, so all
  /// come about, but a later one may well hit the recovery from an earlier one. Returns how many
  /// of them may cost a sheet.
  int strike(api::JobId id, std::size_t bytes, int count) {
    int breaks = 0;
    for (int i = 0; i < count; ++i) {
      const auto fault = static_cast<Fault>(random_.below(kFaultNames.size()));
      const std::size_t offset = 1 + random_.below(bytes - 1);
      breaks += fault == kPaperOut ? 0 : 1;
      if (fault == kKill) {
        printer_.at_byte(offset, [this] {
          if (const pid_t victim = victim_.exchange(0)) {
            ::kill(victim, SIGKILL);
            ++kills_;
          }
        });
      } else {
        constexpr std::array kMishaps{Mishap::paper_out, Mishap::lost_link, Mishap::power_cycle};
        printer_.suffer(kMishaps.at(fault), offset);
        ++result_.faults.at(fault);
      }
    }
    victim_ = daemon_.id();
    try {
      daemon_.client.change_job(id, api::JobAction::release);
    } catch (const Refusal&) {
      // An early kill can come before the reply.
      if (victim_ != 0) {
        throw;
      }
    }
    if (!eventually([&] { return look_after(); })) {
      result_.failures.push_back(fmt::format("job {} got stuck\n{}", id, daemon_.log()));
    }
    result_.faults[kKill] = kills_;
    return breaks;
  }

  /// Does what systemd and a parent would. Returns whether all faults are over.
  bool look_after() {
    const bool all_struck = printer_.has_suffered();
    if (victim_ == 0) {
      daemon_.end(SIGKILL);
      daemon_.start();
      victim_ = daemon_.id();
    }
    if (printer_.condition() == drivers::Condition::paper_out) {
      std::this_thread::sleep_for(Milliseconds(random_pause_.below(700)));
      printer_.mend();
      return false;
    }
    return all_struck;
  }

  maze::Random random_;
  maze::Random random_pause_{1};
  /// The daemon's process; 0 once it has been killed.
  std::atomic<pid_t> victim_ = 0;
  /// A kill that finds the daemon dead already does not count.
  std::atomic<int> kills_ = 0;
  SimulatedPrinter printer_{{.buffer = 256, .chatty = true}};
  RunningDaemon daemon_;
  CampaignResult result_;
};

} // namespace

CampaignResult run_campaign(std::uint64_t seed, int faults) {
  return Campaign(seed).run(faults);
}

} // namespace mazespool::test
