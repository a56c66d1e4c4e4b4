#pragma once

#include "daemon/server/caller.hpp"
#include "daemon/store/child_table.hpp"
#include "daemon/store/schedule_table.hpp"

namespace mazespool::daemon {

/// A schedule that names a saved child.
struct Mention {
  std::int64_t child = 0;
  ScheduleRow schedule;
  /// Named without an age.
  bool uses_record = false;
  bool uses_level = false;
};

std::vector<Mention> mentions_in_schedules(Database& db);

/// The caller's schedules that print by this child's record.
std::vector<ScheduleRow> schedules_using(Database& db, const Caller& caller, const ChildRow& child);

/// To be called while the child is still stored under the old name.
void rename_in_schedules(Database& db, const Caller& caller, const ChildRow& child,
                         const std::string& new_name);

} // namespace mazespool::daemon
