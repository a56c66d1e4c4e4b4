#pragma once

#include "daemon/store/job_table.hpp"

namespace mazespool::daemon {

/// Saves a job that has just ended. Its sheets go if its plan can draw them again. The history is
/// bounded twice: the oldest jobs go altogether beyond a count, and the oldest large ones lose
/// their content beyond a size. Their PDFs in `previews` go with them.
void move_to_history(Database& db, JobRow& job, const std::filesystem::path& previews);

} // namespace mazespool::daemon
