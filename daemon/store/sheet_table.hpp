#pragma once

#include "daemon/store/job_table.hpp"
#include "renderers/spec/plan.hpp"

/// What jobs put on paper: their plans, and the bytes that were drawn from them.
namespace mazespool::daemon {

struct PlanRow {
  JobId job = 0;
  /// The printer as it was when the job was drawn.
  std::string model;
  StoredSettings overrides;
  /// From encode_plan(); empty for raw bytes and test pages.
  std::string text;

  auto members() { return std::tie(job, model, overrides, text); }

  /// Both throw DamagedRecord.
  [[nodiscard]] spec::Model facts() const;
  [[nodiscard]] std::optional<spec::JobPlan> plan() const;
};

void save(Database& db, const PlanRow& plan);
/// Throws DamagedRecord.
PlanRow load_plan(Database& db, JobId id);

void save_sheet(Database& db, JobId id, int number, const spec::Sheet& sheet);
/// Throws DamagedRecord if it is missing or cannot be read.
spec::Sheet load_sheet(Database& db, JobId id, int number);
std::size_t stored_bytes(Database& db, JobId id);
void delete_sheets(Database& db, JobId id);
/// Those of jobs that were never accepted.
void delete_stray_sheets(Database& db);

} // namespace mazespool::daemon
