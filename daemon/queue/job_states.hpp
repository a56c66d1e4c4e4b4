#pragma once

#include "daemon/store/spool.hpp"

/// The changes of a job's state that several parts of the daemon make. Each is a part of the
/// caller's transaction; after it, the caller tells the printer's worker by announce().
namespace mazespool::daemon {

void end_job(Spool& spool, JobRow& job, JobState state, const std::string& reason = {});

void hold_job(Spool& spool, JobRow& job, const std::string& reason = {});

/// The half-drawn sheet is still in the plotter, so both wait for a person.
void interrupt_plot(Spool& spool, JobRow& job, const std::string& cause);

/// For a printer whose port is no longer open: its job waits again, or is `interrupted` if a plot
/// is left half drawn.
void break_off_printing(Spool& spool, const std::string& printer, const std::string& cause);

/// Logs the job's new state, takes it from the worker's hands if it is no longer to be printed,
/// and wakes those who wait.
void announce(Spool& spool, const JobRow& job);

} // namespace mazespool::daemon
