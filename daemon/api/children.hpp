#pragma once

#include "base/dates.hpp"
#include "daemon/api/types.hpp"
#include "renderers/spec/request.hpp"

namespace mazespool::api {

inline constexpr Date kNoPause = std::chrono::sys_days();

/// What an order says of a child.
struct ChildDetails {
  std::optional<Date> born;
  std::optional<int> age;
  std::optional<int> level;
  /// Each is empty to take back an earlier choice.
  std::optional<std::string> language;
  std::optional<std::vector<std::string>> themes;
  /// kNoPause to end one.
  std::optional<Date> paused_until;
};

/// --born, --age, --level, --language, --theme and --pause-until.
const std::vector<OptionInfo>& child_options();

/// Throws UsageError.
ChildDetails parse_child_details(const Settings& settings);

/// Whether the job names a child without an age, who may be a saved one.
bool may_name_saved_child(const spec::JobRequest& request);

/// Gives the job's child, if named without an age, what the saved child's record says.
void use_record(spec::Child& child, const Child& saved, const spec::JobRequest& request);

} // namespace mazespool::api
