#include "daemon/api/children.hpp"

#include "base/option_table.hpp"
#include "base/text.hpp"
#include "renderers/spec/children.hpp"
#include "renderers/spec/languages.hpp"
#include "renderers/spec/themes.hpp"

namespace mazespool::api {
namespace {

using Value = const OptionValue&;

void set_born(ChildDetails& child, Value value) {
  child.born = parse_date(trim(value.text));
  if (!child.born) {
    value.refuse("the year, month and day, such as 2021-03-14");
  }
}

void set_pause(ChildDetails& child, Value value) {
  child.paused_until = value.text == "never" ? kNoPause : parse_date(trim(value.text));
  if (!child.paused_until) {
    value.refuse("a day such as 2027-08-16, or never");
  }
}

void set_language(ChildDetails& child, Value value) {
  child.language = value.text == "default" ? "" : spec::parse_language(value);
}

void add_theme(ChildDetails& child, Value value) {
  constexpr std::size_t kMostThemes = 20;
  std::vector<std::string>& themes = child.themes ? *child.themes : child.themes.emplace();
  if (value.text != "any") {
    themes.push_back(spec::parse_theme(value));
  }
  if (themes.size() > kMostThemes) {
    value.refuse("at most 20 favourites");
  }
}

const OptionTable<ChildDetails>& option_table() {
  using enum OptionKind;
  static const OptionTable<ChildDetails> table{
      {{"born", value, "DATE", "the date of birth, such as 2021-03-14"}, set_born},
      {{"age", value, "N", "or the age today, which then rises by itself each year"},
       [](ChildDetails& child, Value v) { child.age = v.whole(spec::kYoungest, spec::kOldest); }},
      {{"level", value, "N", "from 1 to 10, if not the one for the age"},
       [](ChildDetails& child, Value v) { child.level = v.whole(1, spec::kTopLevel); }},
      {{"language", value, "TAG", "of the child's sheets, such as de or en-US; or default"},
       set_language},
      {{"theme", repeated, "NAME", "a favourite, which comes more often; repeat it, or give any"},
       add_theme},
      {{"pause-until", value, "DATE", "schedules leave the child out before this day; or never"},
       set_pause},
  };
  return table;
}

} // namespace

const std::vector<OptionInfo>& child_options() {
  static const std::vector<OptionInfo> infos = infos_of(option_table());
  return infos;
}

ChildDetails parse_child_details(const Settings& settings) {
  refuse_unknown(settings, child_options());
  ChildDetails details;
  apply_options(option_table(), settings, details);
  if (details.born && details.age) {
    throw UsageError("--born and --age do not go together", "leave one of them out");
  }
  return details;
}

bool may_name_saved_child(const spec::JobRequest& request) {
  return std::ranges::any_of(request.children, [](const spec::Child& child) { return !child.age; });
}

void use_record(spec::Child& child, const Child& saved, const spec::JobRequest& request) {
  if (child.age) {
    return;
  }
  child.name = saved.name;
  child.profile = {.level = request.maze.level || request.maze.size ? 0 : saved.level,
                   .birthday = saved.birthday ? saved.age : 0,
                   .language = saved.language,
                   .themes = saved.themes};
}

} // namespace mazespool::api
