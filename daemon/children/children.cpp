#include "daemon/children/children.hpp"

#include "base/log.hpp"
#include "base/reason.hpp"
#include "base/shell_word.hpp"
#include "base/text.hpp"
#include "daemon/api/children.hpp"
#include "daemon/children/mentions.hpp"
#include "daemon/store/record_table.hpp"
#include "renderers/spec/children.hpp"

#include <fmt/format.h>

namespace mazespool::daemon {
namespace {

constexpr int kMostChildren = 1000;

Family family_of(const Caller& caller) {
  return {caller.user, caller.manages_jobs};
}

ChildRow own_child(Database& db, const Caller& caller, const std::string& name) {
  std::optional<ChildRow> child = find_child(db, name, family_of(caller));
  if (!child) {
    throw http::Failure(http::kNotFound, "there is no saved child " + in_quotes(name),
                        "'mazespool child list' shows them, and 'mazespool child add' saves one");
  }
  return std::move(*child);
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
    throw Explained({"birth-date"},
                    UsageError(fmt::format("{} cannot be a date of birth on {}",
                                           format_date(*details.born), format_date(day)),
                               "check the year, and this machine's clock"));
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
  if (details.paused_until) {
    if (*details.paused_until != api::kNoPause && *details.paused_until <= day) {
      throw Explained({"pause-date"},
                      UsageError("a pause cannot last until " + format_date(*details.paused_until),
                                 "give the day of the child's next sheet"));
    }
    child.paused_until = day_number(*details.paused_until);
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
  return view_of(child, caller, caller.date_at(locked.spool().clock.now()),
                 mentions_in_schedules(locked.db()));
}

std::string checked_name(const std::string& given) {
  const std::string name = clean_text(given, "the name");
  if (name.empty() || name.find_first_of(":,;") != std::string::npos) {
    throw Explained({"child-name"},
                    UsageError(in_quotes(given) + " cannot be a child's name",
                               "give one name without : , or ; and then --born or --age"));
  }
  return name;
}

void refuse_namesake(Database& db, const Caller& caller, const ChildRow& child) {
  // The page has no children of its own: it shares the household's.
  const std::optional<ChildRow> twin = find_child(db, child.name, {child.owner, caller.remote});
  if (twin && twin->id != child.id) {
    throw Explained({"child-exists", {{"name", twin->name}}},
                    Refusal(fmt::format("{} is saved already", twin->name),
                            "change the record with 'mazespool child set'"));
  }
}

} // namespace

std::vector<api::Child> show_children(Spool& spool, const Caller& caller) {
  Locked locked = spool.lock();
  std::vector<api::Child> children;
  const std::vector<Mention> mentions = mentions_in_schedules(locked.db());
  for (const ChildRow& child : all_children(locked.db(), family_of(caller))) {
    children.push_back(view_of(child, caller, caller.date_at(spool.clock.now()), mentions));
  }
  return children;
}

api::Child add_child(Spool& spool, const Caller& caller, const api::ChildOrder& order) {
  const api::ChildDetails details = api::parse_child_details(order.settings);
  ChildRow child{.owner = caller.user, .name = checked_name(order.name)};
  if (!details.born && !details.age) {
    throw UsageError("a child needs a date of birth or an age", "add --born 2021-03-14 or --age 5");
  }
  apply(details, caller.date_at(spool.clock.now()), child);
  Locked locked = spool.lock();
  Database& db = locked.db();
  refuse_namesake(db, caller, child);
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
  const ChildRow before = own_child(locked.db(), caller, order.name);
  ChildRow child = before;
  if (!order.new_name.empty()) {
    child.name = checked_name(order.new_name);
    refuse_namesake(locked.db(), caller, child);
  }
  apply(details, caller.date_at(spool.clock.now()), child);
  locked.db().growing_transaction([&] {
    if (child.name != before.name) {
      rename_in_schedules(locked.db(), caller, before, child.name);
    }
    save(locked.db(), child);
  });
  return publish_change(locked, caller, child, "changed");
}

api::Child change_level(Spool& spool, const Caller& caller, const std::string& name,
                        api::LevelChange change) {
  Locked locked = spool.lock();
  ChildRow child = own_child(locked.db(), caller, name);
  const Date day = caller.date_at(spool.clock.now());
  const bool harder = change == api::LevelChange::harder;
  const int level = child.level_on(day);
  if (level == (harder ? spec::kTopLevel : 1)) {
    throw Explained({"level-limit"},
                    Refusal(fmt::format("{} is at level {} already, the {}", child.name, level,
                                        harder ? "hardest" : "easiest")));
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
  if (const auto schedules = schedules_using(locked.db(), caller, child); !schedules.empty()) {
    const std::string& schedule = schedules.front().name;
    throw Explained({"child-in-schedule", {{"name", child.name}, {"schedule", schedule}}},
                    Refusal(fmt::format("schedule {} prints for {}", schedule, child.name),
                            fmt::format("first use 'mazespool schedule edit {} --remove-child "
                                        "NAME', or remove that schedule",
                                        shell_word(schedule))));
  }
  locked.db().transaction([&] { delete_child(locked.db(), child); });
  log(LogLevel::info, fmt::format("child {}: removed", child.id));
  locked.setup_changed();
}

void use_saved_children(Spool& spool, const Caller& caller, spec::JobRequest& request) {
  if (api::may_name_saved_child(request)) {
    Locked locked = spool.lock();
    use_records(locked.db(), request, family_of(caller), caller.date_at(spool.clock.now()));
  }
}

} // namespace mazespool::daemon
