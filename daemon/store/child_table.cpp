#include "daemon/store/child_table.hpp"

#include "base/text.hpp"
#include "daemon/api/children.hpp"
#include "renderers/spec/children.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace mazespool::daemon {
namespace {

constexpr std::string_view kColumns =
    "id, owner, name, born, has_birthday, level_offset, language, themes, paused_until";

/// In a year without a 29 February, that birthday is on 1 March.
std::chrono::sys_days birthday_in(std::chrono::year year, Date birth) {
  return year / birth.month() / birth.day();
}

int level_by_age(const ChildRow& child, Date day) {
  return spec::level_for_age(std::max(child.age_on(day), spec::kYoungest));
}

} // namespace

int ChildRow::age_on(Date day) const {
  return std::max(years_between(birth(), day), 0);
}

int ChildRow::level_on(Date day) const {
  return std::clamp(level_by_age(*this, day) + level_offset, 1, spec::kTopLevel);
}

void ChildRow::set_level(int level, Date day) {
  level_offset = std::clamp(level, 1, spec::kTopLevel) - level_by_age(*this, day);
}

api::Child ChildRow::view_on(Date day) const {
  api::Child child{.name = name,
                   .born = has_birthday ? format_date(birth()) : "",
                   .age = age_on(day),
                   .birthday = has_birthday && Date(birthday_in(day.year(), birth())) == day,
                   .level = level_on(day),
                   .language = language};
  for (const std::string_view theme : split(themes, ' ')) {
    if (!theme.empty()) {
      child.themes.emplace_back(theme);
    }
  }
  if (const Date end = std::chrono::sys_days(std::chrono::days(paused_until)); day < end) {
    child.paused_until = format_date(end);
  }
  return child;
}

void save(Database& db, ChildRow& child) {
  if (child.id == 0) {
    child.id = *db.value<std::int64_t>("SELECT max(id) FROM saved_children") + 1;
  }
  db.save("saved_children", kColumns, child);
}

std::optional<ChildRow> find_child(Database& db, const std::string& name, Family family) {
  return db.load_one<ChildRow>(
      fmt::format("SELECT {} FROM saved_children WHERE name = ?1 AND (owner = ?2 OR ?3) "
                  "ORDER BY owner != ?2, id LIMIT 1",
                  kColumns),
      name, family.user, family.anyones);
}

std::vector<ChildRow> all_children(Database& db, Family family) {
  return db.load<ChildRow>(
      fmt::format("SELECT {} FROM saved_children WHERE owner = ?1 OR ?2 ORDER BY owner != ?1, id",
                  kColumns),
      family.user, family.anyones);
}

void delete_child(Database& db, const ChildRow& child) {
  db.run("DELETE FROM saved_children WHERE id = ?", child.id);
}

void use_records(Database& db, spec::JobRequest& request, Family family, Date day) {
  for (spec::Child& child : request.children) {
    if (const std::optional<ChildRow> saved = find_child(db, child.name, family)) {
      api::use_record(child, saved->view_on(day), request);
    }
  }
}

} // namespace mazespool::daemon
