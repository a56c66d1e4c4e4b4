#include "daemon/printers/deliveries.hpp"
#include "daemon/queue/intake.hpp"
#include "drivers/folder.hpp"

#include <fmt/core.h>

namespace mazespool::daemon {
namespace {

std::string write_file(PrinterWorker& worker, const drivers::Folder& folder, const Draft& draft,
                       bool preview) {
  const std::string stem = fmt::format("job-{}", draft.job.id);
  const bool is_pdf = spec::find_model(draft.source.model).language == spec::Language::pdf;
  if (is_pdf || !preview) {
    return folder.add(stem, is_pdf ? "pdf" : "bin", streams_of(draft.sheets),
                      draft.job.sheets / draft.job.sheets_per_copy);
  }
  const std::string pdf = pdf_of(draft, [&worker](int done, int all) {
    worker.report_progress(static_cast<double>(done) / all);
    if (worker.stop_request() != drivers::StopRequest::none) {
      throw drivers::Aborted();
    }
  });
  return folder.add(stem, "pdf", std::array{std::string_view(pdf)}, 1);
}

} // namespace

void deliver_to_folder(PrinterWorker& worker, const drivers::FolderAddress& address) {
  while (const std::optional<JobRow> job = worker.take_job()) {
    const drivers::Folder folder(address.path);
    try {
      const std::string path =
          write_file(worker, folder, load_draft(worker.spool, *job), address.preview);
      worker.conclude(job->id, JobState::done, "", [&](JobRow& done) {
        done.output = path;
        done.unconfirmed = true;
      });
    } catch (const Refusal& refusal) {
      worker.conclude(job->id, JobState::failed, refusal.what());
    }
  }
}

} // namespace mazespool::daemon
