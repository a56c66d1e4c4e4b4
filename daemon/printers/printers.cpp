#include "daemon/printers/printers.hpp"

#include "base/log.hpp"
#include "base/text.hpp"
#include "daemon/queue/intake.hpp"
#include "daemon/queue/view.hpp"
#include "daemon/schedules/nightly_sheets.hpp"
#include "daemon/store/name_rule.hpp"
#include "drivers/discovery.hpp"
#include "drivers/folder.hpp"

#include <fmt/core.h>

namespace mazespool::daemon {
namespace {

using api::PrinterAction;

void check_device(const PrinterRow& printer) {
  try {
    const drivers::DeviceUri uri = printer.uri();
    if (const auto* folder = std::get_if<drivers::FolderAddress>(&uri.address)) {
      const drivers::Folder writable(folder->path);
    }
    if (std::holds_alternative<drivers::QueueAddress>(uri.address) && printer.facts().sheet_fed()) {
      throw Refusal("a plotter that is fed by hand cannot wait for paper behind another spooler",
                    "give its own port, or socket:// for a print server");
    }
  } catch (const drivers::BadDeviceUri& error) {
    throw UsageError(fmt::format("{} is not a device address", in_quotes(printer.device)),
                     error.what());
  } catch (const drivers::DeviceError& error) {
    throw Refusal(error.what(), "choose another directory; the system service writes only where "
                                "its unit's ReadWritePaths= allow");
  }
}

/// Takes the printer's port from the paused printers that share it.
void claim_port(Spool& spool, const PrinterRow& printer) {
  for (const PrinterRow& other : all_printers(spool.db)) {
    if (other.name == printer.name || !same_port(other.uri(), printer.uri())) {
      continue;
    }
    if (!other.paused) {
      throw Refusal(
          fmt::format("{} is using {}", other.name, other.device),
          fmt::format("to share the cable, first run 'mazespool printer pause {}'", other.name));
    }
    spool.activity[other.name].release_device = true;
  }
}

void refuse_while_jobs_wait(Spool& spool, const std::string& name, std::string_view why) {
  if (const int jobs = waiting_jobs(spool.db, name); jobs > 0) {
    throw Refusal(fmt::format("{} has {} waiting job{}{}", name, jobs, jobs == 1 ? "" : "s", why),
                  fmt::format("wait for them, or run 'mazespool cancel --all -P {}'", name));
  }
}

std::vector<ScheduleRow> schedules_on(Spool& spool, const std::string& printer) {
  std::vector<ScheduleRow> schedules = all_schedules(spool.db);
  std::erase_if(schedules, [&](const ScheduleRow& each) { return each.printer != printer; });
  return schedules;
}

void check_schedules_fit(Spool& spool, const Caller& caller, const PrinterRow& printer) {
  Spool::Lock lock = spool.lock();
  const std::vector<ScheduleRow> schedules = schedules_on(spool, printer.name);
  lock.unlock();
  for (const ScheduleRow& schedule : schedules) {
    try {
      render_run(spool, caller, schedule, printer, spool.clock.now());
    } catch (const Refusal& refusal) {
      throw Refusal(
          fmt::format("schedule {} would no longer work: {}", schedule.name, refusal.what()),
          "edit or remove that schedule first");
    }
  }
}

PrinterRow changed(PrinterRow printer, const api::PrinterOrder& order) {
  if (!order.model.empty()) {
    const spec::Model model = spec::find_model(order.model);
    // Corrections to one model do not hold for another.
    printer.overrides = model.name == printer.model ? printer.overrides : Settings();
    printer.model = model.name;
  }
  printer.device = order.device.empty() ? printer.device : order.device;
  printer.overrides = spec::merge_overrides(printer.overrides, order.overrides);
  std::ignore = printer.facts();
  // It may be another printer on the same cable now.
  printer.capabilities = {};
  return printer;
}

void declare_loaded(Spool& spool, const Caller& caller, PrinterRow& printer) {
  std::optional<JobRow> job = first_in_queue(spool.db, printer.name);
  const bool is_next = job && job->owner == caller.user;
  if (!caller.manages_jobs && !is_next) {
    caller.forbid("say that paper is loaded, unless their own job is next");
  }
  if (spool.activity[printer.name].in_sheet) {
    throw Refusal(printer.name + " is still at work on a sheet", "load the next one after that");
  }
  printer.needs_paper = false;
  if (job && job->state == JobState::interrupted) {
    job->state = JobState::queued;
    job->queued = spool.clock.now();
    job->reason.clear();
    save(spool.db, *job);
  }
}

api::Printer announce(Spool& spool, const Caller& caller, const std::string& name,
                      std::string_view event) {
  log(LogLevel::info, fmt::format("printer {}: {}", name, event));
  spool.setup_changed();
  spool.changed(name);
  return View(spool, caller).printer(name);
}

} // namespace

std::vector<api::Printer> show_printers(Spool& spool, const Caller& caller) {
  const Spool::Lock lock = spool.lock();
  View view(spool, caller);
  std::vector<api::Printer> printers;
  for (const PrinterRow& printer : all_printers(spool.db)) {
    printers.push_back(view.printer(printer.name));
  }
  return printers;
}

api::Printer show_printer(Spool& spool, const Caller& caller, const std::string& name) {
  const Spool::Lock lock = spool.lock();
  return View(spool, caller).printer(name);
}

api::Printer add_printer(Spool& spool, const Caller& caller, const api::PrinterOrder& order) {
  check_name(order.name, "printer");
  if (order.model.empty() || order.device.empty()) {
    throw UsageError("a new printer needs --model and --device",
                     "'mazespool discover' gives both, and 'mazespool models' lists the models");
  }
  const PrinterRow printer = changed({order.name}, order);
  check_device(printer);
  const Spool::Lock lock = spool.lock();
  if (find_printer(spool.db, printer.name)) {
    throw Refusal(fmt::format("there is a printer {} already", printer.name),
                  fmt::format("change it with 'mazespool printer set {}'", printer.name));
  }
  claim_port(spool, printer);
  const bool first = std::ranges::all_of(all_printers(spool.db), [](const PrinterRow& other) {
    return other.name == kBuiltInPrinter;
  });
  spool.db.transaction([&] {
    save(spool.db, printer);
    if (first) {
      set_default_printer(spool.db, printer.name);
    }
  });
  return announce(spool, caller, printer.name, "added on " + printer.device);
}

api::Printer set_printer(Spool& spool, const Caller& caller, const api::PrinterOrder& order) {
  const PrinterRow trial = changed(printer_named(spool, order.name), order);
  check_device(trial);
  check_schedules_fit(spool, caller, trial);

  const Spool::Lock lock = spool.lock();
  const PrinterRow before = require_printer(spool.db, order.name);
  PrinterRow printer = changed(before, order);
  if (printer.model != before.model || printer.overrides != before.overrides) {
    refuse_while_jobs_wait(spool, printer.name, ", drawn for the printer as it is");
  }
  if (printer.facts().language != before.facts().language) {
    printer.owed = {};
    printer.needs_paper = false;
  }
  if (!printer.paused) {
    claim_port(spool, printer);
  }
  spool.db.transaction([&] { save(spool.db, printer); });
  spool.activity[printer.name].release_device = true;
  return announce(spool, caller, printer.name, "changed");
}

void remove_printer(Spool& spool, const std::string& name) {
  const Spool::Lock lock = spool.lock();
  require_printer(spool.db, name);
  if (const auto schedules = schedules_on(spool, name); !schedules.empty()) {
    throw Refusal(fmt::format("schedule {} prints on {}", schedules.front().name, name),
                  fmt::format("move it with 'mazespool schedule edit {} -P PRINTER', or remove it",
                              schedules.front().name));
  }
  refuse_while_jobs_wait(spool, name, "");
  spool.db.transaction([&] { delete_printer(spool.db, name); });
  spool.activity[name].release_device = true;
  spool.activity[name].paper_low = false;
  log(LogLevel::info, fmt::format("printer {}: removed", name));
  spool.setup_changed();
}

api::Printer change_printer(Spool& spool, const Caller& caller, const std::string& name,
                            PrinterAction action) {
  const Spool::Lock lock = spool.lock();
  spool.db.transaction([&] {
    PrinterRow printer = require_printer(spool.db, name);
    if (action == PrinterAction::make_default) {
      set_default_printer(spool.db, printer.name);
    } else if (action == PrinterAction::loaded) {
      declare_loaded(spool, caller, printer);
    } else {
      printer.paused = action == PrinterAction::pause;
    }
    if (action == PrinterAction::resume) {
      claim_port(spool, printer);
    }
    save(spool.db, printer);
  });
  return announce(spool, caller, name, api::kPrinterActions[action]);
}

std::vector<api::FoundDevice> find_devices(Spool& spool) {
  const std::vector<drivers::Discovery> discoveries = drivers::discover_devices();
  const Spool::Lock lock = spool.lock();
  const std::vector<PrinterRow> printers = all_printers(spool.db);
  std::vector<api::FoundDevice> devices;
  for (const drivers::Discovery& found : discoveries) {
    const auto user = std::ranges::find_if(printers, [&](const PrinterRow& printer) {
      return printer.device == found.device ||
             (printer.uri().is_port() &&
              same_port(printer.uri(), drivers::parse_device_uri(found.device)));
    });
    devices.push_back({found.device, found.description, found.model, found.problem,
                       user == printers.end() ? "" : user->name});
  }
  return devices;
}

} // namespace mazespool::daemon
