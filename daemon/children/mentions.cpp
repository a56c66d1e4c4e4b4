#include "daemon/children/mentions.hpp"

#include "daemon/schedules/edits.hpp"
#include "daemon/store/record_table.hpp"

namespace mazespool::daemon {

std::vector<Mention> mentions_in_schedules(Database& db) {
  std::vector<Mention> mentions;
  for (const ScheduleRow& schedule : all_schedules(db)) {
    spec::JobRequest request;
    try {
      request = schedule.request();
    } catch (const DamagedRecord&) {
      continue;
    }
    for (const spec::Child& named : request.children) {
      if (const std::optional<ChildRow> child = find_child(db, named.name, family_of(schedule))) {
        const bool sets_level = named.age || request.maze.level || request.maze.size;
        mentions.push_back({child->id, schedule, !named.age, !sets_level});
      }
    }
  }
  return mentions;
}

std::vector<ScheduleRow> schedules_using(Database& db, const Caller& caller,
                                         const ChildRow& child) {
  std::vector<ScheduleRow> schedules;
  for (Mention& mention : mentions_in_schedules(db)) {
    if (mention.child == child.id && mention.uses_record &&
        caller.may_touch(mention.schedule.owner)) {
      schedules.push_back(std::move(mention.schedule));
    }
  }
  return schedules;
}

void rename_in_schedules(Database& db, const Caller& caller, const ChildRow& child,
                         const std::string& new_name) {
  const api::ScheduleOrder exchange{.add_children = {new_name}, .remove_children = {child.name}};
  for (ScheduleRow& schedule : schedules_using(db, caller, child)) {
    std::vector<std::string> notes;
    schedule.settings = StoredSettings(edited_settings(schedule.settings.read(), exchange, notes));
    save(db, schedule);
  }
}

} // namespace mazespool::daemon
