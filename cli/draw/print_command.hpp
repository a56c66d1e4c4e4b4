#pragma once

#include "cli/invocation.hpp"
#include "renderers/spec/plan.hpp"

namespace mazespool::cli {

/// The printer or model that sheets are made for.
struct Target {
  spec::Model model;
  /// Empty for a bare model.
  std::optional<api::Printer> printer;

  [[nodiscard]] std::string printer_name() const { return printer ? printer->name : ""; }
};

/// From --model, or else from the spool's --printer or default printer; with any corrections.
Target target_of(const Invocation& invocation);

/// The command that prints the plan's very mazes, which `settings` and `seed` gave on the target.
/// Empty if no printer here can.
std::string print_command_for(const Invocation& invocation, const Target& target,
                              const Settings& settings, std::uint64_t seed,
                              const spec::JobPlan& plan);

} // namespace mazespool::cli
