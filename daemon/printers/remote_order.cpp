#include "daemon/printers/remote_order.hpp"

#include "daemon/queue/admission.hpp"
#include "daemon/queue/content.hpp"
#include "drivers/ipp/raster_writer.hpp"
#include "renderers/page/pixels.hpp"

#include <fcntl.h>
#include <fmt/core.h>

namespace mazespool::daemon {
namespace {

constexpr const char* kOneSided = "one-sided";

/// Keeps a page on the disk between its drawing and its sending. A printer may take hours over it,
/// and must hold neither memory nor a WorkSlot for that long.
class PageFile {
public:
  explicit PageFile(const std::filesystem::path& directory) {
    std::string name = directory / "page-XXXXXX";
    file_ = Descriptor(checked(::mkostemp(name.data(), O_CLOEXEC), kTrouble));
    ::unlink(name.c_str());
  }

  void append(std::string_view bytes) {
    while (!bytes.empty()) {
      bytes.remove_prefix(checked(::write(file_.get(), bytes.data(), bytes.size()), kTrouble));
    }
  }

  void read(const ByteSink& use) const {
    std::string part(64 << 10, '\0');
    checked(::lseek(file_.get(), 0, SEEK_SET), kTrouble);
    while (const std::size_t count =
               checked(::read(file_.get(), part.data(), part.size()), kTrouble)) {
      use({part.data(), count});
    }
  }

private:
  static constexpr const char* kTrouble = "cannot keep a page in the spool";

  Descriptor file_;
};

std::string sides_of(Spool& spool, const JobRow& job) {
  std::optional<spec::JobPlan> plan;
  try {
    plan = plan_row_of(spool, {}, job.id).plan();
  } catch (const Refusal&) {
    // Its bytes still print.
    plan.reset();
  }
  if (!plan || !plan->format.duplex || plan->only_page) {
    return kOneSided;
  }
  return plan->format.landscape ? "two-sided-short-edge" : "two-sided-long-edge";
}

/// `number` counts through all copies. The page may be drawn for as long as `caller` lives.
PixelSource page_of(Spool& spool, const Caller& caller, const JobRow& job, const spec::Model& model,
                    int number) {
  const std::optional<spec::JobPlan> plan = plan_row_of(spool, caller, job.id).plan();
  if (!plan) {
    return renderers::page::test_page_pixels(model);
  }
  const int nth = number % static_cast<int>(plan->amount().sheets_on(model));
  admit_plan(spool, caller, renderers::plan_of_page(*plan, model, nth), model, job.printer, 1);
  return renderers::page::pixels_of(
      *plan, model, {.job_number = job.id, .pages = {nth, 1}, .printer = job.printer});
}

PageFile draw_page(PrinterWorker& worker, const JobRow& job, const spec::Model& model, int number,
                   drivers::RasterWriter& writer) {
  const Caller caller{.progress = [&worker](int /*done*/, int /*all*/) {
    if (worker.must_break_off()) {
      throw drivers::DeviceError("the job was broken off here");
    }
  }};
  try {
    PageFile file(worker.spool.directory);
    const PixelSource page = page_of(worker.spool, caller, job, model, number);
    writer.add_page(page, [&](std::string_view part) {
      caller.progress(number, job.pages);
      file.append(part);
    });
    return file;
  } catch (const std::exception& error) {
    throw drivers::DeviceError(error.what());
  }
}

void check_it_can_be_drawn(Spool& spool, const JobRow& job, const spec::Model& model,
                           const drivers::Offer& offer) {
  if (!offer.has_room_for(std::string(model.ipp_medium()))) {
    throw drivers::QueueRefusal(fmt::format(
        "the printer takes no paper as large as {}; name its own with 'mazespool printer set {} "
        "--model PAPER', and then run 'mazespool reprint {}'",
        model.name, job.printer, job.id));
  }
  const Caller caller;
  if (plan_row_of(spool, caller, job.id).plan()) {
    return;
  }
  const std::string test_page = renderers::draw_test_page(model).bytes;
  const std::size_t size =
      spool.with_lock([&](Locked& locked) { return stored_bytes(locked.db(), job.id); });
  if (size > 2 * test_page.size() || gather(stored_document(spool, job)) != test_page) {
    throw drivers::QueueRefusal("the printer takes no ready-made PDF; add it to CUPS, which "
                                "converts one, and use its cups: address");
  }
}

} // namespace

std::string remote_name(const JobRow& job) {
  return fmt::format("mazespool job {}", job.id);
}

drivers::RemoteOrder remote_order(PrinterWorker& worker, const JobRow& job,
                                  const spec::Model& model, const drivers::Offer& offer) {
  drivers::RemoteOrder order{.name = remote_name(job),
                             .media = std::string(model.ipp_medium()),
                             .sides = sides_of(worker.spool, job),
                             .has_pages = model.takes_one_document(),
                             .raster = offer.raster(),
                             .document = stored_document(worker.spool, job)};
  if (!order.has_pages || !order.raster) {
    order.raster.reset();
    return order;
  }
  check_it_can_be_drawn(worker.spool, job, model, offer);
  if (!offer.has_sides(order.sides)) {
    order.sides = kOneSided;
  }
  // It prints rasters as they come, and cannot put them in order itself.
  const bool last_first = offer.stacks_face_up() && order.sides == kOneSided;
  order.document = [&worker, job, model, order, last_first](const ByteSink& write) {
    drivers::RasterWriter writer(*order.raster, order.media, order.sides, job.pages);
    for (int sent = 0; sent < job.pages; ++sent) {
      draw_page(worker, job, model, last_first ? job.pages - 1 - sent : sent, writer).read(write);
      worker.report_progress(static_cast<double>(sent) / job.pages);
    }
  };
  return order;
}

} // namespace mazespool::daemon
