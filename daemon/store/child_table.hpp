#pragma once

#include "base/dates.hpp"
#include "daemon/store/database.hpp"
#include "renderers/spec/request.hpp"

#include <sys/types.h>

namespace mazespool::daemon {

struct ChildRow {
  std::int64_t id = 0;
  uid_t owner = 0;
  std::string name;
  /// In days since 1970. For a child who was given by age, that many years before that day.
  int born = 0;
  bool has_birthday = false;
  /// Added to the level for the age.
  int level_offset = 0;
  std::string language;
  /// Separated by blanks.
  std::string themes;
  /// Schedules leave the child out before this day, in days since 1970.
  int paused_until = 0;

  auto members() {
    return std::tie(id, owner, name, born, has_birthday, level_offset, language, themes,
                    paused_until);
  }

  [[nodiscard]] Date birth() const { return std::chrono::sys_days(std::chrono::days(born)); }
  [[nodiscard]] int age_on(Date day) const;
  [[nodiscard]] int level_on(Date day) const;
  /// Within the ten levels.
  void set_level(int level, Date day);

  /// Without the schedules.
  [[nodiscard]] api::Child view_on(Date day) const;
};

/// Whose children a name may stand for: the user's own first and, for a manager, then anyone's.
struct Family {
  uid_t user = 0;
  bool anyones = false;
};

/// Gives a new child an id.
void save(Database& db, ChildRow& child);
/// In any letter case.
std::optional<ChildRow> find_child(Database& db, const std::string& name, Family family);
std::vector<ChildRow> all_children(Database& db, Family family);
void delete_child(Database& db, const ChildRow& child);

/// Gives the job's saved children their records as of that day.
void use_records(Database& db, spec::JobRequest& request, Family family, Date day);

} // namespace mazespool::daemon
