#include "daemon/queue/intake.hpp"

#include "base/zone.hpp"
#include "daemon/api/http.hpp"
#include "daemon/queue/job_states.hpp"
#include "preview/inspect.hpp"
#include "preview/preview.hpp"
#include "renderers/spec/limits.hpp"

#include <fmt/core.h>

#include <cmath>
#include <thread>

namespace mazespool::daemon {
namespace {

using namespace std::chrono_literals;

/// How much is stored in one hold of the lock.
constexpr std::size_t kBatch = 512 << 10;

std::string first_codes(const std::vector<spec::MazeRecord>& mazes) {
  constexpr int kMostCodes = 10;
  std::string codes;
  for (int count = 0; const spec::MazeRecord& maze : mazes) {
    if (!maze.code.empty() && ++count <= kMostCodes) {
      codes += (codes.empty() ? "" : " ") + maze.code;
    }
  }
  return codes;
}

std::size_t end_of_batch(const std::vector<spec::Sheet>& sheets, std::size_t next) {
  for (std::size_t bytes = 0; next < sheets.size() && bytes < kBatch; ++next) {
    bytes += sheets[next].bytes.size() + sheets[next].resync.size();
  }
  return next;
}

void admit(Spool& spool, Draft& draft) {
  const PrinterRow printer = require_printer(spool.db, draft.job.printer);
  if (printer.model != draft.source.model || printer.overrides != draft.source.overrides) {
    throw Refusal(fmt::format("{} was changed while the job was made", printer.name), "try again");
  }
  if (waiting_jobs(spool.db) >= spec::kMostWaitingJobs) {
    throw Refusal(fmt::format("{} jobs are waiting, which is the limit", spec::kMostWaitingJobs),
                  "see why with 'mazespool printers', or run 'mazespool cancel --all'");
  }
  JobRow& job = draft.job;
  job.created = spool.clock.now();
  if (job.state != JobState::held) {
    enqueue(spool.db, job, job.created);
  }
  save(spool.db, job);
  save_source(spool.db, draft.source);
  spool.db.run("UPDATE spool SET last_job = max(last_job, ?)", job.id);
}

/// The job's row goes with the last batch, so that other calls get in between and a crash leaves
/// no part of a job.
void store_in_batches(Spool& spool, Draft& draft, const std::function<void(const JobRow&)>& also) {
  for (std::size_t start = 0, end = 0;; start = end) {
    end = end_of_batch(draft.sheets, start);
    const bool last = end == draft.sheets.size();
    Spool::Lock lock = spool.lock();
    spool.db.growing_transaction([&] {
      for (std::size_t i = start; i < end; ++i) {
        save_sheet(spool.db, draft.job.id, static_cast<int>(i), draft.sheets[i]);
      }
      if (last) {
        admit(spool, draft);
      }
      if (last && also) {
        also(draft.job);
      }
    });
    if (last) {
      announce(spool, draft.job);
      return;
    }
    lock.unlock();
    // A mutex is not fair: without a pause, those who wait for it might not get it.
    std::this_thread::sleep_for(1ms);
  }
}

preview::Estimate estimate_of(const std::vector<spec::Sheet>& sheets, const spec::Model& model,
                              int copies) {
  preview::Estimate one;
  for (const spec::Sheet& sheet : sheets) {
    one += preview::inspect(sheet.bytes, model).estimate;
  }
  preview::Estimate all;
  for (int copy = 0; copy < copies; ++copy) {
    all += one;
  }
  return all;
}

int whole_seconds(const preview::Estimate& estimate) {
  return static_cast<int>(std::ceil(estimate.seconds));
}

} // namespace

PrinterRow printer_named(Spool& spool, const std::string& name) {
  const Spool::Lock lock = spool.lock();
  return require_printer(spool.db, name);
}

renderers::JobContext context_for(Spool& spool, const Caller& caller) {
  const auto progress = [&spool, &caller](int done, int all) {
    if (caller.progress) {
      caller.progress(done, all);
    }
    if (const Spool::Lock lock = spool.lock(); spool.stopped()) {
      throw http::Failure(http::kUnavailable, "the daemon is stopping", "try again");
    }
  };
  return {.date = std::chrono::year_month_day(Zone().day(spool.clock.now())), .progress = progress};
}

std::int64_t sheets_for(const Settings& settings) {
  const spec::JobRequest request = spec::parse_request(settings);
  return request.sheet_count() * (request.answers && request.per_page == 1 ? 2 : 1);
}

void check_amount(const PrinterRow& printer, std::int64_t sheets_per_copy, int copies, bool yes) {
  if (copies < 1) {
    throw UsageError(fmt::format("there cannot be {} copies", copies), "give 1 or more");
  }
  const std::int64_t sheets = sheets_per_copy * copies;
  spec::check_sheet_count(sheets);
  if (!yes && sheets > spec::kSheetsWithoutAsking &&
      printer.facts().language != spec::Language::pdf) {
    throw api::NeedsConfirmation(fmt::format("this is {} sheets on {}", sheets, printer.name),
                                 "add --yes if that is meant");
  }
}

int seconds_to_plot(const std::vector<spec::Sheet>& sheets, const spec::Model& model) {
  return model.language == spec::Language::casio ? whole_seconds(estimate_of(sheets, model, 1)) : 0;
}

Draft draft_of(const PrinterRow& printer, spec::RenderedJob rendered, int copies) {
  const spec::Model model = printer.facts();
  const int stored = static_cast<int>(rendered.sheets.size());
  // A PDF holds its own copies.
  const int rounds = model.language == spec::Language::pdf ? 1 : copies;
  const preview::Estimate estimate = estimate_of(rendered.sheets, model, rounds);
  return {.job = {.printer = printer.name,
                  .title = std::move(rendered.title),
                  .codes = first_codes(rendered.mazes),
                  .copies = copies,
                  .pages = rendered.pages * copies,
                  .sheets = stored * rounds,
                  .sheets_per_copy = stored,
                  .seconds = model.language == spec::Language::casio ? whole_seconds(estimate) : 0,
                  .estimate = describe(estimate, model.language)},
          .source = {.printer = printer.name,
                     .model = printer.model,
                     .overrides = printer.overrides,
                     .mazes = std::move(rendered.mazes)},
          .sheets = std::move(rendered.sheets)};
}

Draft render_draft(Spool& spool, const PrinterRow& printer, const Settings& settings,
                   renderers::JobContext context) {
  JobId id = 0;
  context.printer = printer.name;
  context.job_number = [&] { return id = id != 0 ? id : spool.new_job_id(); };
  spec::RenderedJob rendered = render_job(spec::parse_request(settings), printer.facts(), context);
  Settings repeat = repeat_settings(settings, rendered);
  Draft draft = draft_of(printer, std::move(rendered), context.copies);
  draft.job.id = id;
  draft.source.settings = std::move(repeat);
  draft.source.date = format_date(context.date);
  for (const auto& [name, record] : context.records) {
    draft.source.previous[name] = record.previous;
    draft.source.levels_up[name] = record.levels_up;
  }
  return draft;
}

JobRow accept(Spool& spool, Draft draft, const std::function<void(const JobRow&)>& also) {
  draft.source.id = draft.job.id = draft.job.id != 0 ? draft.job.id : spool.new_job_id();
  try {
    store_in_batches(spool, draft, also);
  } catch (const std::exception&) {
    const Spool::Lock lock = spool.lock();
    if (!find_job(spool.db, draft.job.id)) {
      spool.db.transaction([&] { delete_sheets(spool.db, draft.job.id); });
    }
    throw;
  }
  return std::move(draft.job);
}

api::JobContent content_of(Draft draft) {
  for (spec::Sheet& sheet : draft.sheets) {
    draft.source.sheets.push_back({std::move(sheet.bytes)});
  }
  return std::move(draft.source);
}

Draft load_draft(Spool& spool, const JobRow& job) {
  Draft draft{job};
  for (int number = 0; number < job.sheets_per_copy; ++number) {
    const Spool::Lock lock = spool.lock();
    std::optional<spec::Sheet> sheet = load_sheet(spool.db, job.id, number);
    if (!sheet) {
      throw Refusal(fmt::format("job {} has just left the history", job.id));
    }
    draft.sheets.push_back(std::move(*sheet));
    if (number == 0) {
      draft.source = load_source(spool.db, job.id);
    }
  }
  return draft;
}

std::string pdf_of(const Draft& draft, const std::function<void(int, int)>& progress) {
  std::vector<std::string_view> streams(draft.job.sheets);
  for (std::size_t i = 0; i < streams.size(); ++i) {
    streams[i] = draft.sheets[i % draft.sheets.size()].bytes;
  }
  return preview::draw_preview(streams,
                               spec::find_model(draft.source.model, draft.source.overrides),
                               {.progress = progress});
}

std::vector<std::string_view> streams_of(const std::vector<spec::Sheet>& sheets) {
  std::vector<std::string_view> streams(sheets.size());
  std::ranges::transform(sheets, streams.begin(), &spec::Sheet::bytes);
  return streams;
}

} // namespace mazespool::daemon
