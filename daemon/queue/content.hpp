#pragma once

#include "base/progress.hpp"
#include "daemon/store/sheet_table.hpp"
#include "daemon/store/spool.hpp"

/// What a stored job puts on paper. All of these throw Refusal.
namespace mazespool::daemon {

PlanRow plan_row_of(Spool& spool, JobId id);

/// One copy of the bytes as they were accepted.
std::vector<std::string> stored_streams(Spool& spool, const JobRow& job);

/// The paper that the job leaves, all copies included.
std::string pdf_of(Spool& spool, const JobRow& job, const Progress& progress);

/// All but the sheets' bytes.
api::JobContent content_of(const PlanRow& row, const std::string& printer, bool scheduled);

} // namespace mazespool::daemon
