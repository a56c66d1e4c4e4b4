#include "tests/daemon/campaign.hpp"

#include "maze/random.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/roll_check.hpp"
#include "tests/support/running_daemon.hpp"
#include "tests/support/simulated_printer.hpp"

#include <fmt/core.h>

#include <csignal>
#include <future>
#include <numeric>

namespace mazespool::test {
namespace {

enum Fault { kPaperOut, kLostLink, kPowerCycle, kKill };

constexpr std::array kStyleNames{"blocks", "lines", "double", "fine", "raster"};
constexpr std::array kModels{"tm-t88v", "tm-t88iii", "tm-t20ii", "generic-80", "pos-5890"};
constexpr int kJobsOnAPrinter = 3;
constexpr Milliseconds kLongestDelay(400);
constexpr std::chrono::minutes kLongestJob(3);

int count_of(const CampaignResult& result) {
  return std::reduce(result.faults.begin(), result.faults.end());
}

/// Leaves out what nothing could notice; docs/reliability.md states these limits.
bool can_notice(const PrinterBuild& build, const std::vector<Fault>& faults) {
  const auto has = [&](Fault fault) { return std::ranges::count(faults, fault) > 0; };
  if (!answers(build)) {
    return !has(kPowerCycle) && (!has(kLostLink) || build.hang_up == HangUp::never);
  }
  // Status tells only that bytes have reached the buffer, where they may have to wait.
  const bool bytes_wait = build.cut_time > Milliseconds() || has(kPaperOut);
  return build.speech >= Speech::marks || !has(kPowerCycle) || !bytes_wait;
}

class Campaign {
public:
  explicit Campaign(std::uint64_t seed) : random_(seed) {
    daemon_.add_printer("p", kModels.front(), printer_->uri());
  }

  CampaignResult run(int faults) {
    while (count_of(result_) < faults && result_.failures.empty()) {
      if (result_.jobs % kJobsOnAPrinter == 0) {
        change_printer();
      }
      print_a_job(faults - count_of(result_));
    }
    return result_;
  }

private:
  void change_printer() {
    ++result_.printers;
    build_ = random_build(random_.next(), kLongestDelay);
    model_ = kModels.at(random_.below(kModels.size()));
    printer_ = std::make_unique<SimulatedPrinter>(build_);
    // The roll is read back piece by piece, so each gets a cutter.
    daemon_.client.set_printer({"p", model_, printer_->uri(), {{"cutter", {"true"}}}});
    // Only a printer that has been heard from can be missed.
    finish(daemon_.client.print({.settings = {{"size", {"4x4"}}}}).id);
    printer_->tear_off();
  }

  /// Returns whether the job is done, and all of it has come out.
  bool finish(api::JobId id) {
    const auto is_out = [&] {
      release_if_held(id);
      if (daemon_.client.job(id).state != api::JobState::done || printer_->connected()) {
        return false;
      }
      const std::string paper = printer_->paper();
      return paper.find("\035V", paper.rfind('\n')) != std::string::npos;
    };
    return eventually(is_out, kLongestJob);
  }

  void release_if_held(api::JobId id) {
    try {
      if (daemon_.client.job(id).state == api::JobState::held) {
        ++result_.holds;
        daemon_.client.change_job(id, api::JobAction::release);
      }
    } catch (const Refusal&) {
      // A kill can come before the reply.
      if (victim_ != 0) {
        throw;
      }
    }
  }

  void print_a_job(int most_faults) {
    ++result_.jobs;
    const Settings settings{{"style", {kStyleNames.at(random_.below(kStyleNames.size()))}},
                            {"size", {"6x6"}},
                            {"count", {std::to_string(random_.between(2, 4))}},
                            {"seed", {std::to_string(random_.below(1'000'000))}}};
    const api::JobId id = daemon_.client.print({.settings = settings, .hold = true}).id;
    const api::JobContent content = daemon_.client.job_content(id);
    const int breaks =
        strike(id, bytes_of(content).size(), std::min(most_faults, random_.between(1, 4)));

    const bool done = finish(id);
    const RollReport roll = check_roll(printer_->tear_off(), content);
    result_.sheets += static_cast<int>(content.sheets.size());
    result_.extra_pieces += roll.extra;
    if (!done || !roll.fault.empty() || roll.extra > breaks) {
      fail(id, fmt::format("{} {}; {} extra pieces for {} breaks", done ? "done" : "not done",
                           roll.fault, roll.extra, breaks));
    }
  }

  void fail(api::JobId id, const std::string& what) {
    result_.failures.push_back(
        fmt::format("job {} on {}, {}: {}\n{}", id, model_, describe(build_), what, daemon_.log()));
  }

  std::vector<Fault> choose_faults(int count) {
    std::vector<Fault> faults(count);
    do {
      std::ranges::generate(faults, [this] { return Fault(random_.below(kFaultNames.size())); });
    } while (!can_notice(build_, faults));
    return faults;
  }

  /// Releases the job into `count` faults. They are spread over no more bytes than it has, so all
  /// come about, but a later one may well hit the recovery from an earlier one. Returns how many
  /// of them may cost a sheet.
  int strike(api::JobId id, std::size_t bytes, int count) {
    int breaks = 0;
    for (const Fault fault : choose_faults(count)) {
      const std::size_t offset = 1 + random_.below(bytes - 1);
      breaks += fault == kPaperOut ? 0 : 1;
      if (fault == kKill) {
        printer_->at_byte(offset, [this] {
          if (const pid_t victim = victim_.exchange(0)) {
            ::kill(victim, SIGKILL);
            ++kills_;
          }
        });
      } else {
        constexpr std::array kMishaps{Mishap::paper_out, Mishap::lost_link, Mishap::power_cycle};
        printer_->suffer(kMishaps.at(fault), offset);
        ++result_.faults.at(fault);
      }
    }
    victim_ = daemon_.id();
    // The first release is not for a hold.
    --result_.holds;
    if (!eventually([&] { return look_after(id); }, kLongestJob)) {
      fail(id, "it got stuck");
    }
    result_.faults[kKill] = kills_;
    return breaks;
  }

  /// Does what systemd and a parent would. Returns whether all faults are over.
  bool look_after(api::JobId id) {
    const bool all_struck = printer_->has_suffered();
    if (victim_ == 0) {
      daemon_.end(SIGKILL);
      daemon_.start();
      victim_ = daemon_.id();
    }
    release_if_held(id);
    if (printer_->condition() == drivers::Condition::paper_out) {
      std::this_thread::sleep_for(Milliseconds(random_pause_.below(700)));
      printer_->mend();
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
  PrinterBuild build_;
  std::string model_;
  std::unique_ptr<SimulatedPrinter> printer_ = std::make_unique<SimulatedPrinter>();
  RunningDaemon daemon_;
  CampaignResult result_;
};

} // namespace

CampaignResult run_campaign(std::uint64_t seed, int faults, int daemons) {
  std::vector<std::future<CampaignResult>> runs(daemons);
  for (int i = 0; i < daemons; ++i) {
    runs[i] = std::async(std::launch::async,
                         [=] { return Campaign(seed * daemons + i).run((faults + i) / daemons); });
  }
  CampaignResult all;
  for (auto& run : runs) {
    const CampaignResult part = run.get();
    std::ranges::transform(all.faults, part.faults, all.faults.begin(), std::plus());
    all.printers += part.printers;
    all.jobs += part.jobs;
    all.sheets += part.sheets;
    all.extra_pieces += part.extra_pieces;
    all.holds += part.holds;
    std::ranges::copy(part.failures, std::back_inserter(all.failures));
  }
  return all;
}

} // namespace mazespool::test
