#include "daemon/children/children.hpp"

#include "base/log.hpp"
#include "base/text.hpp"
#include "daemon/api/children.hpp"
#include "daemon/store/record_table.hpp"
#include "renderers/spec/children.hpp"

#include <fmt/format.h>

namespace mazespool::daemon {
namespace {

constexpr int kMostChildren = 1000;

Family family_of(const Caller& caller) {
  return {caller.user, caller.manages_jobs};
}

Date date_of(const Spool& spool) {
  return Date(Zone().day(spool.clock.now()));
}

ChildRow own_child(Database& db, const Caller& caller, const std::string& name) {
  std::optional<ChildRow> child = find_child(db, name, family_of(caller));
  if (!child) {
    throw http::Failure(http::kNotFound, "there is no saved child " + in_quotes(name),
                        "'mazespool child list' shows them, and 'mazespool child add' saves one");
  }
  return std::move(*child);
}

/// A schedule that names a saved child.
struct Mention {
  std::int64_t child = 0;
  ScheduleRow schedule;
  /// Named without an age.
  bool uses_record = false;
  bool uses_level = false;
};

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
      if (const std::optional<ChildRow> child =
              find_child(db, named.name, daemon::family_of(schedule))) {
        const bool sets_level = named.age || request.maze.level || request.maze.size;
        mentions.push_back({child->id, schedule, !named.age, !sets_level});
      }
    }
  }
  return mentions;
}

api::Child view_of(const ChildRow& row, const Caller& caller, Date day,
                   const std::vector<Mention>& mentions) {
  api::Child child = row.view_on(day);
  child.owner = user_name(row.owner);
  for (const Mention& mention : mentions) {
    if (mention.child != row.id || !caller.may_touch(mention.schedule.owner)) {
      continue;
    }
    if (mention.uses_level) {
      child.schedules.push_back(mention.schedule.name);
    } else {
      child.other_schedules.push_back(mention.schedule.name);
    }
  }
  return child;
}

int day_number(Date date) {
  return static_cast<int>(std::chrono::sys_days(date).time_since_epoch().count());
}

void apply(const api::ChildDetails& details, Date day, ChildRow& child) {
  const std::chrono::years oldest(spec::kOldest);
  if (details.born && (*details.born > day || details.born->year() < day.year() - oldest)) {
    throw UsageError(fmt::format("{} cannot be a date of birth on {}", format_date(*details.born),
                                 format_date(day)),
                     "check the year, and this machine's clock");
  }
  if (details.born || details.age) {
    child.born =
        day_number(details.born.value_or(day - std::chrono::years(details.age.value_or(0))));
    child.has_birthday = details.born.has_value();
    child.level_offset = 0;
  }
  if (details.level) {
    child.set_level(*details.level, day);
  }
  child.language = details.language.value_or(child.language);
  if (details.themes) {
    child.themes = fmt::format("{}", fmt::join(*details.themes, " "));
  }
}

api::Child publish_change(Locked& locked, const Caller& caller, const ChildRow& child,
                          std::string_view event) {
  log(LogLevel::info, fmt::format("child {}: {}", child.id, event));
  locked.setup_changed();
  return view_of(child, caller, date_of(locked.spool()), mentions_in_schedules(locked.db()));
}

std::string checked_name(const std::string& given) {
  const std::string name = clean_text(given, "the name");
  if (name.empty() || name.find_first_of(":,;") != std::string::npos) {
    throw UsageError(in_quotes(given) + " cannot be a child's name",
                     "give one name without : , or ; and then --born or --age");
  }
  return name;
}

} // namespace

std::vector<api::Child> show_children(Spool& spool, const Caller& caller) {
  Locked locked = spool.lock();
  std::vector<api::Child> children;
  const std::vector<Mention> mentions = mentions_in_schedules(locked.db());
  for (const ChildRow& child : all_children(locked.db(), family_of(caller))) {
    children.push_back(view_of(child, caller, date_of(spool), mentions));
  }
  return children;
}

api::Child add_child(Spool& spool, const Caller& caller, const api::ChildOrder& order) {
  const api::ChildDetails details = api::parse_child_details(order.settings);
  ChildRow child{.owner = caller.user, .name = checked_name(order.name)};
  if (!details.born && !details.age) {
    throw UsageError("a child needs a date of birth or an age", "add --born 2021-03-14 or --age 5");
  }
  apply(details, date_of(spool), child);
  Locked locked = spool.lock();
  Database& db = locked.db();
  // The page has no children of its own: it shares the household's.
  if (const auto twin = find_child(db, child.name, {caller.user, caller.remote})) {
    throw Refusal(fmt::format("{} is saved already", twin->name),
                  "change the record with 'mazespool child set'");
  }
  if (db.value<int>("SELECT count(*) FROM saved_children") >= kMostChildren) {
    throw Refusal(fmt::format("{} children are saved, which is the limit", kMostChildren));
  }
  db.growing_transaction([&] {
    save(db, child);
    for (const Mention& mention : mentions_in_schedules(db)) {
      if (mention.child == child.id) {
        adopt_record(db, child, mention.schedule.name);
      }
    }
  });
  return publish_change(locked, caller, child, "added");
}

api::Child set_child(Spool& spool, const Caller& caller, const api::ChildOrder& order) {
  const api::ChildDetails details = api::parse_child_details(order.settings);
  Locked locked = spool.lock();
  ChildRow child = own_child(locked.db(), caller, order.name);
  apply(details, date_of(spool), child);
  locked.db().growing_transaction([&] { save(locked.db(), child); });
  return publish_change(locked, caller, child, "changed");
}

api::Child change_level(Spool& spool, const Caller& caller, const std::string& name,
                        api::LevelChange change) {
  Locked locked = spool.lock();
  ChildRow child = own_child(locked.db(), caller, name);
  const Date day = date_of(spool);
  const bool harder = change == api::LevelChange::harder;
  const int level = child.level_on(day);
  if (level == (harder ? spec::kTopLevel : 1)) {
    throw Refusal(fmt::format("{} is at level {} already, the {}", child.name, level,
                              harder ? "hardest" : "easiest"));
  }
  child.set_level(harder ? level + 1 : level - 1, day);
  locked.db().growing_transaction([&] {
    save(locked.db(), child);
    // Or --level-up might undo it the next night.
    locked.db().run("UPDATE records SET days_practised = 0 WHERE child = ?", child.id);
  });
  return publish_change(locked, caller, child, api::kLevelChanges[change]);
}

void remove_child(Spool& spool, const Caller& caller, const std::string& name) {
  Locked locked = spool.lock();
  const ChildRow child = own_child(locked.db(), caller, name);
  for (const Mention& mention : mentions_in_schedules(locked.db())) {
    if (mention.child == child.id && mention.uses_record &&
        caller.may_touch(mention.schedule.owner)) {
      throw Refusal(
          fmt::format("schedule {} prints for {}", mention.schedule.name, child.name),
          fmt::format(
              "first use 'mazespool schedule edit {} --remove-child NAME', or remove that schedule",
              mention.schedule.name));
    }
  }
  locked.db().transaction([&] { delete_child(locked.db(), child); });
  log(LogLevel::info, fmt::format("child {}: removed", child.id));
  locked.setup_changed();
}

void use_saved_children(Spool& spool, const Caller& caller, spec::JobRequest& request) {
  if (api::may_name_saved_child(request)) {
    Locked locked = spool.lock();
    use_records(locked.db(), request, family_of(caller), date_of(spool));
  }
}

} // namespace mazespool::daemon
