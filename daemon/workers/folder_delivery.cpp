#include "daemon/intake.hpp"
#include "daemon/workers/deliveries.hpp"
#include "drivers/folder.hpp"

#include <fmt/core.h>

namespace mazespool {
namespace {

std::string write_file(Shift& shift, const Folder& folder, const Draft& draft, bool preview) {
  const std::string stem = fmt::format("job-{}", draft.job.id);
  const bool is_pdf = find_model(draft.source.model).language == Language::pdf;
  if (is_pdf || !preview) {
    return folder.add(stem, is_pdf ? "pdf" : "bin", streams_of(draft.sheets),
                      draft.job.sheets / draft.job.sheets_per_copy);
  }
  const std::string pdf = pdf_of(draft, [&shift](int done, int all) {
    shift.report_progress(static_cast<double>(done) / all);
    if (shift.wish() != Wish::go_on) {
      throw Dropped();
    }
  });
  return folder.add(stem, "pdf", std::array{std::string_view(pdf)}, 1);
}

} // namespace

void deliver_to_folder(Shift& shift, const FolderAddress& address) {
  while (const std::optional<JobRow> job = shift.take_job()) {
    const Folder folder(address.path);
    try {
      const std::string path =
          write_file(shift, folder, load_draft(shift.spool, *job), address.preview);
      shift.conclude(job->id, JobState::done, "", [&](JobRow& done) {
        done.output = path;
        done.unconfirmed = true;
      });
    } catch (const Refusal& refusal) {
      shift.conclude(job->id, JobState::failed, refusal.what());
    }
  }
}

} // namespace mazespool
