#pragma once

#include "daemon/store/job_table.hpp"
#include "daemon/store/printer_table.hpp"
#include "drivers/device_session.hpp"

#include <variant>

/// The one home of a job's states. docs/architecture.md has their diagram.
namespace mazespool::daemon {

namespace event {

struct Accepted {
  bool hold = false;
};

// What a person asks for. These are refused where they make no sense.
struct Held {};
struct Released {};
struct Cancelled {
  std::string by;
};

/// The daemon holds it, and says why and what to try.
struct SetAside {
  std::string reason;
};
/// Its schedule's next sheets are due.
struct Expired {};
/// It has been queued for kLongestWait.
struct Overdue {};
struct PaperLoaded {};

struct SheetBegun {
  /// What brings the device back in step, should the sheet never end.
  std::string resync;
};
/// The sheet is over, whole or given up.
struct SheetEnded {
  drivers::Delivery delivery = drivers::Delivery::sent;
  /// Whether the device took any of it.
  bool touched = true;
  bool needs_resync = false;
};
/// The port was closed in trouble, or the daemon was killed.
struct LinkBroken {
  std::string cause;
  /// A sheet was begun, but the device took none of it.
  bool untouched = false;
  /// A piece of paper may have come out by itself, before any cut of resynchronizing.
  bool made_piece = false;
};
// These two are about the job that is next on the printer, if there is one.
/// What a broken sheet left is about to be cut off.
struct ResyncCut {
  /// Of the break.
  std::string cause;
};
/// The link breaks whenever the device is to be brought back in step.
struct ResyncFailed {
  std::string cause;
};

/// Another spooler is about to get its document.
struct HandedOver {
  int remote_job = 0;
};
/// A folder or another spooler has dealt with the whole job.
struct Concluded {
  JobState outcome = JobState::done;
  std::string reason;
  bool confirmed = false;
  std::string output;
  /// Nothing of it is left to cancel at another spooler.
  bool remote_ended = false;
};

} // namespace event

using JobEvent =
    std::variant<event::Accepted, event::Held, event::Released, event::Cancelled, event::SetAside,
                 event::Expired, event::Overdue, event::PaperLoaded, event::SheetBegun,
                 event::SheetEnded, event::LinkBroken, event::ResyncCut, event::ResyncFailed,
                 event::HandedOver, event::Concluded>;

/// A job that has waited so long is held, or a printer that comes back would pour out old work.
inline constexpr std::chrono::days kLongestWait(3);
/// Paper is the user's. A job is held once one sheet has cost this many pieces beyond its own.
inline constexpr int kMostExtraPieces = 3;
/// The reason's code of such a job.
inline constexpr const char* kKeptBreaking = "kept-breaking";

struct JobAndPrinter {
  JobRow job;
  PrinterRow printer;
};

/// What the event makes of a job and its printer. News that comes too late, such as the end of a
/// cancelled job's sheet, leaves the job as it is. Throws Refusal. Has no other effect.
JobAndPrinter next_state(JobAndPrinter before, const JobEvent& event, Time now);

} // namespace mazespool::daemon
