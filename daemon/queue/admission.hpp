#pragma once

#include "daemon/server/caller.hpp"
#include "daemon/store/spool.hpp"
#include "renderers/draw_job.hpp"

/// What stands before drawing: the limits, the questions, and the wait for memory. All of it works
/// from the request or the plan, so that a refusal is quick. These throw Refusal.
namespace mazespool::daemon {

/// Passes progress on to the caller, and gives the work up if the daemon stops.
Progress progress_for(const Spool& spool, const Caller& caller);

/// Waits until the caller may do work of that weight.
void take_slot(const Spool& spool, const Caller& caller, Weight weight);

Weight weight_of(const spec::JobRequest& request);
/// Of interpreting bytes from other software.
Weight weight_of_stream(std::size_t bytes);

/// Refuses options that are too large to parse, and takes a slot in which to parse them.
void check_options_size(const Spool& spool, const Caller& caller, const Settings& settings);

/// Parses a call's options, and takes a slot in which to plan them.
spec::JobRequest read_request(const Spool& spool, const Caller& caller, const Settings& settings);

/// Refuses what is over the limit, and asks about what would empty a roll.
void check_amount(const PrinterRow& printer, const spec::Amount& amount, int copies, bool yes);

/// Refuses a plan that does not fit or is too large, and takes a slot in which to draw it.
renderers::JobExtent admit_plan(const Spool& spool, const Caller& caller, const spec::JobPlan& plan,
                                const spec::Model& model, const std::string& printer, int copies);

/// Asks about a sheet of several metres.
void ask_about_length(const renderers::JobExtent& extent, const PrinterRow& printer, bool yes);

} // namespace mazespool::daemon
