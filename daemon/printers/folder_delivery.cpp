#include "daemon/printers/deliveries.hpp"
#include "daemon/queue/content.hpp"
#include "drivers/folder.hpp"

#include <fmt/core.h>

namespace mazespool::daemon {
namespace {

std::string write_file(PrinterWorker& worker, const drivers::Folder& folder, const JobRow& job,
                       const spec::Model& model, bool preview) {
  const std::string stem = fmt::format("job-{}", job.id);
  if (model.takes_one_document() || !preview) {
    return folder.add(stem, file_endings(model.language).front(),
                      stored_document(worker.spool, job));
  }
  const Caller caller{.progress = [&worker](int done, int all) {
    worker.report_progress(static_cast<double>(done) / all);
    if (worker.stop_request() != drivers::StopRequest::none) {
      throw drivers::Aborted();
    }
  }};
  return folder.add(stem, "pdf", pdf_of(worker.spool, caller, job));
}

} // namespace

void deliver_to_folder(PrinterWorker& worker, const PrinterRow& printer,
                       const drivers::FolderAddress& address) {
  const spec::Model model = printer.facts();
  while (const std::optional<JobRow> job = worker.take_job()) {
    const drivers::Folder folder(address.path);
    try {
      worker.conclude({.output = write_file(worker, folder, *job, model, address.preview)});
    } catch (const DamagedRecord&) {
      throw;
    } catch (const Refusal& refusal) {
      worker.conclude({JobState::failed, refusal.what()});
    }
  }
}

} // namespace mazespool::daemon
