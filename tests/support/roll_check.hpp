#pragma once

#include "daemon/api/types.hpp"

#include <string>
#include <vector>

namespace mazespool::test {

/// One copy of a job as the device should get it.
std::string bytes_of(const api::JobContent& content);

struct RollReport {
  /// Empty if every sheet is there, whole and in order, and nothing else but stubs and repeats.
  std::string fault;
  /// Pieces with ink on them beyond the job's own: broken-off starts of a sheet, and repeats.
  int extra = 0;
};

/// Reads what a receipt printer with a cutter has obeyed through the preview's interpreter, and
/// compares the paper, piece by piece, with that of the job's sheets.
RollReport check_roll(const std::string& obeyed, const api::JobContent& job);

} // namespace mazespool::test
