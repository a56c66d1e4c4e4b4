#pragma once

#include "daemon/store/schedule_table.hpp"

/// What an order makes of a schedule's options. These throw UsageError.
namespace mazespool::daemon {

api::Timing edited_timing(const api::Timing& timing, const api::ScheduleOrder& order);

/// Adds to `notes` a sentence for each option that is left out because it would have no effect.
Settings edited_settings(Settings settings, const api::ScheduleOrder& order,
                         std::vector<std::string>& notes);

/// A sentence for each difference.
std::vector<std::string> changes_between(const ScheduleRow& before, const ScheduleRow& after);

} // namespace mazespool::daemon
