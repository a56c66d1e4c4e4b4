// Schedules that are left alone, on a fake clock.

#include "base/numbers.hpp"
#include "maze/random.hpp"
#include "tests/daemon/schedules.hpp"
#include "tests/support/usable_models.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace mazespool::test {
namespace {

namespace fs = std::filesystem;

/// Values for the options that have no list of choices. An option that is in neither fails the
/// test, so that a new one cannot be forgotten.
const std::map<std::string_view, std::vector<std::string>> kValues{
    {"size", {"2x2", "3x3", "5x8", "12x12"}},
    {"level", {"1", "4", "7", "10"}},
    {"age", {"3", "5", "9"}},
    {"seed", {"1"}},
    {"texture", {"0", "60"}},
    {"braid", {"30", "100"}},
    {"weave", {"50"}},
    {"mask-text", {"O", "MIA"}},
    {"cell", {"4", "9"}},
    {"title", {"Good night", "Zoë", "🎂 {name}"}},
    {"word", {"CAT", "Überraschung"}},
    {"for", {"Mia:3", "Mia:4", "Leo:6", "Leo:8", "Ida:12", "Sam"}},
    {"for-file", {"Mia,4\nLeo,9\n"}},
    {"count", {"2"}},
    {"poster", {"1x2"}},
    // Twenty mazes a night add nothing but time, and a key needs its mazes settled.
    {"book", {}},
    {"key-only", {}},
    // A schedule takes no settled maze, and a picture is a mask like a word.
    {"code", {}},
    {"name-column", {}},
    {"age-column", {}},
    {"from", {}},
    {"deal", {}},
    {"mask-image", {}},
};

std::vector<std::string> values_of(const OptionInfo& option) {
  if (kValues.contains(option.name) ||
      (option.choices.empty() && option.kind != OptionKind::flag)) {
    return kValues.at(option.name);
  }
  if (option.kind == OptionKind::flag) {
    return {"true"};
  }
  return {option.choices.begin(), option.choices.end()};
}

api::ScheduleOrder random_order(maze::Random& random) {
  const auto any_of = [&](const auto& all) { return all[random.below(all.size())]; };
  api::ScheduleOrder order{.printer = std::string(any_of(spec::models()).name),
                           .timing = {{"at", {"19:00"}}, {"timezone", {"Europe/Paris"}}}};
  if (random.below(2) == 0) {
    order.timing["level-up"] = {any_of(std::array{"3d", "2w"})};
  }
  for (const auto& options : {spec::maze_options(), spec::sheet_options()}) {
    for (const OptionInfo& option : options) {
      const std::vector<std::string> values = values_of(option);
      const bool is_common =
          option.name == "for" || option.name == "shape" || option.name == "mask";
      if (!values.empty() && random.below(is_common ? 2 : 8) == 0) {
        order.settings[std::string(option.name)] = {any_of(values)};
      }
    }
  }
  return order;
}

class Years : public Schedules {
protected:
  Years() {
    boot(at(2027y / 1 / 1, 12h));
    for (const spec::Model& model : spec::models()) {
      const std::string name(model.name);
      add_printer(*spool, caller,
                  {name, name, "file:" + (scratch / "out").string(), setup_for(name)});
    }
  }

  void expect_sheets_every_night(int nights) {
    for (int night = 0; night < nights; ++night) {
      run_until(clock.time + days(1));
      print_all();
      for (const api::Schedule& each : show_schedules(*spool, caller)) {
        ASSERT_EQ(each.last->outcome, "done") << fmt::format(
            "night {} on {} of {}: {}", night, each.printer, each.settings, each.last->reason);
        ASSERT_EQ(each.last->due.substr(0, 10), format_date(Date(paris.day(clock.time - days(1)))));
      }
    }
  }

  [[nodiscard]] std::uintmax_t spool_bytes() const {
    std::uintmax_t bytes = 0;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(scratch.path())) {
      if (entry.is_regular_file()) {
        bytes += entry.file_size();
      }
    }
    return bytes;
  }
};

class RandomSchedules : public Years, public testing::WithParamInterface<int> {};

TEST_P(RandomSchedules, MakeTheirSheetsOnEveryNightOfAYear) {
  maze::Random random(GetParam());
  for (int accepted = 0; accepted < 8;) {
    api::ScheduleOrder order = random_order(random);
    order.name = std::to_string(accepted);
    if (refusal_of([&] { add_schedule(*spool, caller, order); }).empty()) {
      ++accepted;
    }
  }
  next = do_due_work(*spool);
  expect_sheets_every_night(365);
}

/// Each takes about a minute.
int seeds_to_try() {
  const char* wanted = std::getenv("MAZESPOOL_SEEDS");
  return parse_number<int>(wanted != nullptr ? wanted : "").value_or(3);
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomSchedules, testing::Range(1, seeds_to_try() + 1));

TEST_F(Years, SchedulesWithFewMazesOrOneShapeGoOn) {
  const Settings timing{{"at", {"19:00"}}, {"timezone", {"Europe/Paris"}}};
  add_schedule(*spool, caller,
               {"star", "tm-t88v", timing, {{"for", {"Mia:4"}}, {"mask", {"star"}}}});
  add_schedule(*spool, caller,
               {"walk", "tm-t88v", timing, {{"for", {"Mia:3"}}, {"kind", {"walk"}}}});
  add_schedule(
      *spool, caller,
      {"any", "letter", timing, {{"for", {"Ida:12"}}, {"shape", {"any"}}, {"per-page", {"4"}}}});
  next = do_due_work(*spool);
  expect_sheets_every_night(120);
}

TEST_F(Years, FiveWithPausesJumpsAndRestartsLeaveASmallSpool) {
  for (const char* printer : {"pos-5890", "a4"}) {
    add_schedule(*spool, caller,
                 {printer,
                  printer,
                  {{"at", {"19:00"}}, {"timezone", {"Europe/Paris"}}, {"level-up", {"13w"}}},
                  {{"for", {"Mia:3", "Leo:6", "Ida:9"}}, {"shape", {"any"}}}});
  }
  const auto change_all = [&](api::ScheduleAction action) {
    for (const api::Schedule& each : show_schedules(*spool, caller)) {
      change_schedule(*spool, caller, each.name, action);
    }
  };
  for (int quarter = 0; quarter < 20; ++quarter) {
    // Noon, with the clock unset at first, and then for a moment years ahead.
    const Time noon = at(Date(paris.day(clock.time)), 14h);
    boot(Time(12h));
    clock.jump_to(noon + days(900));
    do_due_work(*spool);
    clock.jump_to(noon);
    next = do_due_work(*spool);
    expect_sheets_every_night(78);
    change_all(api::ScheduleAction::pause);
    boot(clock.time + days(14));
    change_all(api::ScheduleAction::resume);
    std::cout << format_date(Date(paris.day(clock.time))) << ": " << spool_bytes() << " bytes\n";
  }
  EXPECT_GE(clock.time, at(2032y / 1 / 1, 0h));
  EXPECT_LT(spool_bytes(), 20'000'000);
  EXPECT_LE(count("SELECT count(*) FROM runs"), 2 * 2 * 60);
}

TEST_F(Years, TheRecordOfSeenMazesHasABound) {
  add_schedule(*spool, caller,
               {"s",
                "fa-10",
                {{"at", {"19:00"}}, {"timezone", {"Europe/Paris"}}},
                {{"size", {"6x6"}}, {"count", {"500"}}, {"bare", {"true"}}},
                1,
                true});
  next = do_due_work(*spool);
  expect_sheets_every_night(6);
  EXPECT_EQ(count("SELECT count(*) FROM seen_mazes"), 2000);
}

} // namespace
} // namespace mazespool::test
