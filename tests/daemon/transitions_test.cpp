#include "daemon/queue/transitions.hpp"
#include "daemon/store/spool.hpp"

#include <gtest/gtest.h>

#include <sstream>

namespace mazespool::daemon {
namespace {

using drivers::Delivery;

template <class Holder>
concept LendsTheDatabase = requires(Holder holder) { std::forward<Holder>(holder).db(); };
template <class Holder>
concept LendsActivity = requires(Holder holder) { std::forward<Holder>(holder).activity(""); };

static_assert(LendsTheDatabase<Locked&> && LendsActivity<Locked&>);
static_assert(!LendsTheDatabase<Spool&> && !LendsActivity<Spool&>, "not without the lock");
static_assert(!LendsTheDatabase<Locked> && !LendsActivity<Locked>, "nor from one that is going");
static_assert(!std::is_constructible_v<Locked, Spool&> && !std::is_move_constructible_v<Locked>);

const Time kNow(std::chrono::seconds(1000));

/// The first of two sheets, which is on its way if the job is printing.
JobAndPrinter job_on(const std::string& model, JobState state) {
  JobAndPrinter rows{{.id = 7, .state = state, .queue_position = 3, .sheets = 2}, {"p", model}};
  if (state == JobState::printing) {
    rows = next_state(rows, event::SheetBegun{"resync"}, kNow);
  }
  return rows;
}

std::string outcome_of(const std::string& model, JobState state, const JobEvent& event) {
  try {
    const JobState after = next_state(job_on(model, state), event, kNow).job.state;
    return after == state ? "." : std::string(api::kJobStates[after]);
  } catch (const Refusal&) {
    return "refused";
  }
}

struct Row {
  const char* model;
  JobEvent event;
  /// From held, queued, printing, interrupted, and from any end. A dot is no change.
  const char* outcomes;
};

TEST(Transitions, TakeEachStateWhereTheTableSays) {
  // clang-format off
  const std::vector<Row> table{
    {"tm-t88v", event::Held{},       ".         held      refused     held      refused"},
    {"tm-t88v", event::Released{},   "queued    refused   refused     refused   refused"},
    {"tm-t88v", event::Cancelled{},  "cancelled cancelled cancelled   cancelled refused"},
    {"tm-t88v", event::SetAside{},   ".         held      held        held      ."},
    {"tm-t88v", event::Overdue{},    ".         held      held        .         ."},
    {"tm-t88v", event::Expired{},    "expired   expired   expired     expired   ."},
    {"fp-100",  event::PaperLoaded{},".         .         .           queued    ."},
    {"tm-t88v", event::SheetBegun{}, ".         printing  .           .         ."},
    {"tm-t88v", event::SheetEnded{}, ".         .         .           .         ."},
    {"fp-100",  event::SheetEnded{}, ".         .         queued      .         ."},
    {"tm-t88v", event::LinkBroken{}, ".         .         queued      .         ."},
    {"fa-10",   event::LinkBroken{}, ".         .         interrupted .         ."},
    {"a4",      event::HandedOver{}, ".         printing  .           .         ."},
    {"a4",      event::Concluded{},  "done      done      done        done      ."},
    {"a4",      event::Concluded{JobState::failed},
                                     "failed    failed    failed      failed    ."},
    {"fa-10",   event::LinkBroken{.untouched = true},
                                     ".         .         queued      .         ."},
    {"tm-t88v", event::SheetEnded{Delivery::cancelled},
                                     ".         .         queued      .         ."},
    {"fa-10",   event::SheetEnded{Delivery::cancelled},
                                     ".         .         interrupted .         ."},
  };
  // clang-format on
  for (int line = 0; const auto& [model, event, outcomes] : table) {
    ++line;
    std::istringstream words(outcomes);
    std::string expected;
    for (const std::string_view from : api::kJobStates.words) {
      // The last word stays for all the ends.
      words >> expected;
      EXPECT_EQ(outcome_of(model, *api::kJobStates.find(from), event), expected)
          << "row " << line << " from " << from;
    }
  }
}

TEST(Transitions, ANewOrReleasedJobJoinsTheEndOfTheQueue) {
  EXPECT_EQ(next_state({}, event::Accepted{.hold = true}, kNow).job.state, JobState::held);
  const JobRow accepted = next_state({}, event::Accepted{}, kNow).job;
  EXPECT_EQ(accepted.state, JobState::queued);
  EXPECT_EQ(accepted.created, kNow);
  const JobRow released = next_state(job_on("a4", JobState::held), event::Released{}, kNow).job;
  EXPECT_EQ(released.queue_position, 0);
  EXPECT_EQ(released.queued, kNow);
}

TEST(Transitions, AJobIsDoneAfterItsLastSheetAndConfirmedOnlyIfEachWas) {
  for (const Delivery first : {Delivery::sent, Delivery::confirmed}) {
    JobAndPrinter rows = job_on("tm-t88v", JobState::printing);
    EXPECT_EQ(rows.printer.pending_resync.bytes, "resync");
    rows = next_state(rows, event::SheetEnded{first}, kNow);
    EXPECT_EQ(rows.printer.pending_resync.bytes, "");
    rows = next_state(rows, event::SheetEnded{Delivery::confirmed}, kNow);
    EXPECT_EQ(rows.job.state, JobState::done);
    EXPECT_EQ(rows.job.unconfirmed, first == Delivery::sent);
  }
}

TEST(Transitions, APlotterNeedsPaperExactlyWhenThereIsInkOnIt) {
  const auto needs_paper = [](const char* model, const JobEvent& event) {
    return next_state(job_on(model, JobState::printing), event, kNow).printer.needs_paper;
  };
  EXPECT_TRUE(needs_paper("fp-100", event::SheetEnded{}));
  EXPECT_TRUE(needs_paper("fp-100", event::Cancelled{}));
  EXPECT_FALSE(needs_paper("fp-100", event::SheetEnded{Delivery::cancelled, false}));
  EXPECT_FALSE(needs_paper("fp-100", event::LinkBroken{.untouched = true}));
  EXPECT_FALSE(needs_paper("fa-10", event::SheetEnded{}));
  EXPECT_TRUE(needs_paper("fa-10", event::LinkBroken{}));
}

TEST(Transitions, HoldAJobOnceOneSheetHasCostThreePieces) {
  JobAndPrinter rows{{.sheets = 2}, {.model = "tm-t88v"}};
  const auto after = [&](std::initializer_list<JobEvent> events) {
    for (const JobEvent& event : events) {
      rows = next_state(rows, event, kNow);
    }
    return rows.job.state;
  };
  const event::SheetBegun begun{"resync"};
  const event::LinkBroken after_the_cut{.made_piece = true};
  EXPECT_EQ(after({begun, after_the_cut, event::ResyncCut{}, begun, event::SheetEnded{}}),
            JobState::printing);
  EXPECT_EQ(after({begun, after_the_cut, event::ResyncCut{}}), JobState::queued);
  EXPECT_FALSE(rows.printer.resync_put_off);
  EXPECT_EQ(after({begun, after_the_cut}), JobState::held);
  EXPECT_TRUE(rows.printer.resync_put_off);
  EXPECT_EQ(after({event::Released{}, event::ResyncCut{}, event::ResyncCut{}}), JobState::queued);
  EXPECT_EQ(after({event::ResyncCut{}}), JobState::held);
}

} // namespace
} // namespace mazespool::daemon
