#pragma once

#include "tests/support/eventually.hpp"
#include "tests/support/roll_check.hpp"
#include "tests/support/running_daemon.hpp"
#include "tests/support/simulated_printer.hpp"

#include <gmock/gmock.h>

#include <csignal>

namespace mazespool::test {

using api::JobAction;
using api::JobState;
using api::PrinterAction;
using api::PrinterState;
using testing::HasSubstr;

/// The refusal's cause and hint, or "" if `call` is not refused.
inline std::string refusal_of(const std::function<void()>& call) {
  try {
    call();
  } catch (const Refusal& refusal) {
    return refusal.what() + std::string("; ") + refusal.hint();
  }
  return "";
}

inline std::vector<std::string> recipes_in(const api::JobContent& content) {
  std::vector<std::string> recipes(content.mazes.size());
  std::ranges::transform(content.mazes, recipes.begin(), &spec::MazeRecord::recipe);
  return recipes;
}

/// A daemon whose default printer, "p", is a simulated one.
struct Rig {
  explicit Rig(const PrinterBuild& build = {}, const std::string& model = "tm-t88v")
      : printer(build) {
    daemon.add_printer("p", model, printer.uri());
  }

  [[nodiscard]] api::JobId print(const Settings& settings = {}) const {
    return client.print({.settings = settings}).id;
  }
  [[nodiscard]] std::string bytes(api::JobId id) const { return bytes_of(client.job_content(id)); }

  [[nodiscard]] bool reaches(PrinterState state) const {
    return eventually([&] { return client.printer("p").state == state; });
  }
  [[nodiscard]] bool reaches(api::JobId id, JobState state) const {
    return eventually([&] { return client.job(id).state == state; });
  }

  /// All that the printer has obeyed, once the daemon has let go of it.
  std::string paper() {
    EXPECT_TRUE(eventually([&] { return !printer.paper().empty() && !printer.connected(); }));
    return printer.paper();
  }

  SimulatedPrinter printer;
  RunningDaemon daemon;
  const api::Client& client = daemon.client;
};

} // namespace mazespool::test
