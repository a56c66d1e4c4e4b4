#pragma once

#include "daemon/api/types.hpp"

#include <string_view>
#include <tuple>

/// The JSON name of every member that travels. Only json.cpp needs this.
namespace mazespool::api {

template <class Owner, class Member>
struct Field {
  std::string_view name;
  Member Owner::* member;
};

template <class Owner, class Member>
Field(const char*, Member Owner::*) -> Field<Owner, Member>;

template <class>
inline constexpr std::nullptr_t kFields = nullptr;

// clang-format off
#define FIELD(member) Field{#member, &Type::member}
#define FIELDS(Struct, ...) \
  template <> inline constexpr auto kFields<Struct> = [] { \
    using Type = Struct; \
    return std::tuple{__VA_ARGS__}; \
  }()

FIELDS(About, FIELD(version), FIELD(system), FIELD(under_systemd), FIELD(user), FIELD(may_manage),
       FIELD(timezone));
FIELDS(JobOrder, FIELD(printer), FIELD(settings), FIELD(copies), FIELD(hold), FIELD(yes),
       FIELD(locale), FIELD(child), FIELD(sheet));
FIELDS(Job, FIELD(id), FIELD(printer), FIELD(state), FIELD(confirmed), FIELD(reason), FIELD(owner),
       FIELD(hidden), FIELD(title), FIELD(schedule), FIELD(codes), FIELD(copies), FIELD(sheets),
       FIELD(sheets_done), FIELD(percent), FIELD(seconds_left), FIELD(estimate), FIELD(output),
       FIELD(created), FIELD(ended), FIELD(reason_code), FIELD(subject), FIELD(children));
FIELDS(spec::MazeRecord, FIELD(name), FIELD(code), FIELD(recipe), FIELD(description), FIELD(level), FIELD(stars), FIELD(kind), FIELD(shape), FIELD(mask), FIELD(quest), FIELD(theme));
FIELDS(JobContent, FIELD(id), FIELD(printer), FIELD(model), FIELD(overrides), FIELD(settings),
       FIELD(plan), FIELD(date), FIELD(previous), FIELD(levels_up), FIELD(mazes), FIELD(sheet_count), FIELD(sheets));
FIELDS(PreviewOrder, FIELD(printer), FIELD(settings), FIELD(answer_to), FIELD(format),
       FIELD(sheet), FIELD(locale), FIELD(recent_themes));
FIELDS(Preview, FIELD(settings), FIELD(title), FIELD(sheets), FIELD(mazes), FIELD(seconds),
       FIELD(picture));
FIELDS(PrinterOrder, FIELD(name), FIELD(model), FIELD(device), FIELD(overrides));
FIELDS(Printer, FIELD(name), FIELD(model), FIELD(language), FIELD(device), FIELD(overrides),
       Field{"default", &Type::is_default}, FIELD(state), FIELD(message), FIELD(paper_low),
       FIELD(jobs), FIELD(last_trouble), FIELD(abilities), FIELD(reason_code));
FIELDS(FoundDevice, FIELD(device), FIELD(description), FIELD(model), FIELD(problem),
       FIELD(printer));
FIELDS(ScheduleOrder, FIELD(name), FIELD(printer), FIELD(timing), FIELD(settings), FIELD(copies),
       FIELD(yes), FIELD(locale), FIELD(add_children), FIELD(remove_children), FIELD(unset),
       FIELD(new_name));
FIELDS(PauseOrder, FIELD(until));
FIELDS(ChildLevel, FIELD(name), FIELD(level), FIELD(own));
FIELDS(ChildOrder, FIELD(name), FIELD(settings), FIELD(new_name));
FIELDS(Child, FIELD(name), FIELD(owner), FIELD(born), FIELD(age), FIELD(birthday), FIELD(level),
       FIELD(language), FIELD(themes), FIELD(schedules), FIELD(other_schedules),
       FIELD(paused_until));
FIELDS(ScheduleRun, FIELD(due), FIELD(outcome), FIELD(job), FIELD(reason));
FIELDS(Schedule, FIELD(name), FIELD(printer), FIELD(owner), FIELD(at), FIELD(days), FIELD(timezone),
       FIELD(level_up_days), FIELD(yesterday), FIELD(settings), FIELD(children), FIELD(copies),
       FIELD(paused), FIELD(next), FIELD(last), FIELD(problem), FIELD(paused_until),
       FIELD(cooldown_seconds), FIELD(language), FIELD(levels), FIELD(changes));
FIELDS(OptionInfo, FIELD(name), FIELD(kind), FIELD(value_name), FIELD(help), FIELD(choices));
FIELDS(Choices, FIELD(maze), FIELD(sheet), FIELD(timing), FIELD(child));
FIELDS(OffersOrder, FIELD(printer), FIELD(settings), FIELD(locale));
FIELDS(Offer, FIELD(option), FIELD(value), FIELD(replaces));
FIELDS(ThemeOffer, FIELD(name), FIELD(start), FIELD(goal), FIELD(task));
FIELDS(Offers, FIELD(mazes), FIELD(themes), FIELD(unfit));
FIELDS(WebAccess, FIELD(links), FIELD(token));
FIELDS(Revision, FIELD(revision));
FIELDS(Problem, FIELD(error), FIELD(hint), FIELD(code), FIELD(values));

#undef FIELDS
#undef FIELD
// clang-format on

constexpr const auto& names_of(JobState /*tag*/) {
  return kJobStates;
}

constexpr const auto& names_of(PrinterState /*tag*/) {
  return kPrinterStates;
}

constexpr const auto& names_of(spec::PageFormat /*tag*/) {
  return spec::kPageFormats;
}

constexpr Names<OptionKind, 5> names_of(OptionKind /*tag*/) {
  return {{"flag", "value", "repeated", "text-file", "binary-file"}};
}

} // namespace mazespool::api
