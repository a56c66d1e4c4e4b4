#pragma once

#include "base/byte_sink.hpp"
#include "daemon/server/caller.hpp"
#include "daemon/store/sheet_table.hpp"
#include "daemon/store/spool.hpp"
#include "renderers/draw_job.hpp"

/// What a job puts on paper, a sheet at a time. A waiting job has its bytes in the spool, and an
/// ended one is drawn from its plan. All of these throw Refusal, and what they return refers to the
/// spool and the caller.
namespace mazespool::daemon {

PlanRow plan_row_of(Spool& spool, const Caller& caller, JobId id);

/// The stored bytes of a waiting job, all copies included.
ByteSource stored_document(Spool& spool, const JobRow& job);

/// The paper that the job leaves, all copies included.
ByteSource pdf_of(Spool& spool, const Caller& caller, const JobRow& job);

struct Content {
  /// Without its sheets.
  api::JobContent job;
  /// Gives each of those that were asked for, whole.
  ByteSource sheets;
};

/// `job` need not be in the spool.
Content content_of(Spool& spool, const Caller& caller, const JobRow& job, const PlanRow& row,
                   renderers::PageRange range);

} // namespace mazespool::daemon
