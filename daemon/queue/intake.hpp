#pragma once

#include "daemon/server/caller.hpp"
#include "daemon/store/spool.hpp"
#include "renderers/render.hpp"

/// From an order to a job in the spool. None of this may be called with the lock held.
namespace mazespool::daemon {

/// A job that is rendered, and not yet stored.
struct Draft {
  JobRow job;
  api::JobContent source;
  std::vector<spec::Sheet> sheets;
};

/// Without a name, the default printer. Throws Refusal.
PrinterRow printer_named(Spool& spool, const std::string& name);

/// Today's date, and the caller's interest in progress. Rendering ends if the daemon stops.
renderers::JobContext context_for(Spool& spool, const Caller& caller);

/// How many pieces of paper one copy takes, answers included. Throws Refusal.
std::int64_t sheets_for(const Settings& settings);

/// Refuses what is over the limit, and asks about what would empty a roll.
void check_amount(const PrinterRow& printer, std::int64_t sheets_per_copy, int copies, bool yes);

/// `context.copies` is how many are wanted, on any printer.
Draft render_draft(Spool& spool, const PrinterRow& printer, const Settings& settings,
                   renderers::JobContext context);

/// For sheets that were not made from settings, or not just now.
Draft draft_of(const PrinterRow& printer, spec::RenderedJob rendered, int copies);

/// Stores the job durably, together with whatever `also` changes. Throws Refusal.
JobRow accept(Spool& spool, Draft draft, const std::function<void(const JobRow&)>& also = {});

/// The source with the sheets' bytes.
api::JobContent content_of(Draft draft);

/// A stored job as it was accepted. Throws Refusal if it has left the history.
Draft load_draft(Spool& spool, const JobRow& job);

/// The paper that the job leaves, all copies included.
std::string pdf_of(const Draft& draft, const std::function<void(int, int)>& progress);

std::vector<std::string_view> streams_of(const std::vector<spec::Sheet>& sheets);

/// By the plot-time model; 0 for other devices.
int seconds_to_plot(const std::vector<spec::Sheet>& sheets, const spec::Model& model);

} // namespace mazespool::daemon
