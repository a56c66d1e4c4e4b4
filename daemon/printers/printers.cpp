#include "daemon/printers/printers.hpp"

#include "base/log.hpp"
#include "base/reason.hpp"
#include "base/shell_word.hpp"
#include "base/text.hpp"
#include "daemon/printers/paper_inquiry.hpp"
#include "daemon/queue/intake.hpp"
#include "daemon/queue/job_changes.hpp"
#include "daemon/queue/view.hpp"
#include "daemon/schedules/nightly_sheets.hpp"
#include "daemon/store/name_rule.hpp"
#include "drivers/discovery.hpp"
#include "drivers/folder.hpp"

#include <fmt/core.h>

namespace mazespool::daemon {
namespace {

using api::PrinterAction;

drivers::DeviceUri read_address(const std::string& device) {
  try {
    return drivers::parse_device_uri(device);
  } catch (const drivers::BadDeviceUri& error) {
    throw UsageError(fmt::format("{} is not a device address", in_quotes(device)), error.what());
  }
}

void check_device(const PrinterRow& printer) {
  const drivers::DeviceUri uri = read_address(printer.device);
  try {
    if (const auto* folder = std::get_if<drivers::FolderAddress>(&uri.address)) {
      const drivers::Folder writable(folder->path);
    }
    if (std::holds_alternative<drivers::QueueAddress>(uri.address) &&
        printer.facts().fed_by_hand()) {
      throw Refusal("a plotter that is fed by hand cannot wait for paper behind another spooler",
                    "give its own port, or socket:// for a print server");
    }
  } catch (const drivers::DeviceError& error) {
    throw Refusal(error.what(), "choose another directory; the system service writes only where "
                                "its unit's ReadWritePaths= allow");
  }
}

bool share_a_port(const PrinterRow& one, const PrinterRow& other) {
  return one.problem().empty() && other.problem().empty() && same_port(one.uri(), other.uri());
}

/// Takes the printer's port from the paused printers that share it.
void claim_port(Locked& locked, const PrinterRow& printer) {
  for (const PrinterRow& other : all_printers(locked.db())) {
    if (other.name == printer.name || !share_a_port(other, printer)) {
      continue;
    }
    if (!other.paused) {
      throw Explained(
          {"device-in-use", {{"printer", other.name}}},
          Refusal(fmt::format("{} is using the same device", other.name),
                  fmt::format("to share the cable, first run 'mazespool printer pause {}'",
                              other.name)));
    }
    locked.activity(other.name).signals->release_device = true;
  }
}

void refuse_while_jobs_wait(Locked& locked, const std::string& name, std::string_view why) {
  if (const int jobs = waiting_jobs(locked.db(), name); jobs > 0) {
    throw Refusal(fmt::format("{} has {} waiting job{}{}", name, jobs, jobs == 1 ? "" : "s", why),
                  fmt::format("wait for them, or run 'mazespool cancel --all -P {}'", name));
  }
}

std::vector<ScheduleRow> schedules_on(Locked& locked, const std::string& printer) {
  std::vector<ScheduleRow> schedules = all_schedules(locked.db());
  std::erase_if(schedules, [&](const ScheduleRow& each) { return each.printer != printer; });
  return schedules;
}

void check_schedules_fit(Spool& spool, const Caller& caller, const PrinterRow& printer) {
  const std::vector<ScheduleRow> schedules =
      spool.with_lock([&](Locked& locked) { return schedules_on(locked, printer.name); });
  for (const ScheduleRow& schedule : schedules) {
    try {
      try_out_run(spool, caller, schedule, printer);
    } catch (const DamagedRecord&) {
      continue;
    } catch (const Refusal& refusal) {
      throw Refusal(
          fmt::format("schedule {} would no longer work: {}", schedule.name, refusal.what()),
          "edit or remove that schedule first");
    }
  }
}

bool has_sound_corrections(const PrinterRow& printer) {
  try {
    std::ignore = printer.facts();
    return true;
  } catch (const Refusal&) {
    return false;
  }
}

PrinterRow changed(PrinterRow printer, const api::PrinterOrder& order) {
  if (!order.device.empty()) {
    printer.device = order.device;
  }
  if (!order.model.empty()) {
    const spec::Model& model = spec::model_named(order.model);
    // Corrections to one model do not hold for another.
    if (model.name != printer.model || !has_sound_corrections(printer)) {
      printer.overrides = {};
    }
    printer.model = model.name;
  }
  printer.overrides =
      StoredSettings(spec::merge_overrides(printer.overrides.read(), order.overrides));
  std::ignore = printer.facts();
  // It may be another printer on the same cable now.
  printer.capabilities.clear();
  return printer;
}

void declare_loaded(Locked& locked, const Caller& caller, const std::string& name) {
  const std::optional<JobRow> job = first_in_queue(locked.db(), name);
  const bool is_next = job && job->owner == caller.user;
  if (!caller.manages_jobs && !is_next) {
    caller.forbid("say that paper is loaded, unless their own job is next");
  }
  if (locked.activity(name).in_sheet) {
    throw Explained({"still-at-work"},
                    Refusal(name + " is still at work on a sheet", "load the next one after that"));
  }
  commit_job_change(locked, job.value_or(JobRow{.printer = name}), event::PaperLoaded{});
}

void set_paused(Locked& locked, PrinterRow printer, bool paused) {
  if (!paused) {
    claim_port(locked, printer);
  }
  printer.paused = paused;
  locked.db().transaction([&] { save(locked.db(), printer); });
  locked.activity(printer.name).signals->paused = paused;
}

api::Printer publish_change(Locked& locked, const Caller& caller, const std::string& name,
                            std::string_view event) {
  log(LogLevel::info, fmt::format("printer {}: {}", name, event));
  locked.setup_changed();
  locked.changed(name);
  return View(locked, caller).printer(name);
}

} // namespace

std::vector<api::Printer> show_printers(Spool& spool, const Caller& caller) {
  Locked locked = spool.lock();
  View view(locked, caller);
  std::vector<api::Printer> printers;
  for (const PrinterRow& printer : all_printers(locked.db())) {
    printers.push_back(view.printer(printer.name));
  }
  return printers;
}

api::Printer show_printer(Spool& spool, const Caller& caller, const std::string& name) {
  Locked locked = spool.lock();
  return View(locked, caller).printer(name);
}

api::Printer add_printer(Spool& spool, const Caller& caller, api::PrinterOrder order) {
  check_printer_name(order.name);
  if (order.device.empty()) {
    throw UsageError("a new printer needs --device",
                     "'mazespool discover' gives the whole line for each printer that it finds");
  }
  if (order.model.empty()) {
    order.model = model_by_paper(read_address(order.device));
  }
  const PrinterRow printer = changed({order.name}, order);
  check_device(printer);
  Locked locked = spool.lock();
  if (find_printer(locked.db(), printer.name)) {
    throw Refusal(fmt::format("there is a printer {} already", printer.name),
                  fmt::format("change it with 'mazespool printer set {}'", printer.name));
  }
  claim_port(locked, printer);
  const bool first = std::ranges::all_of(all_printers(locked.db()), [](const PrinterRow& other) {
    return other.name == api::built_in_printer().name;
  });
  locked.db().transaction([&] {
    save(locked.db(), printer);
    if (first) {
      set_default_printer(locked.db(), printer.name);
    }
  });
  return publish_change(locked, caller, printer.name, "added on " + printer.device);
}

api::Printer set_printer(Spool& spool, const Caller& caller, const api::PrinterOrder& order) {
  const PrinterRow trial = changed(
      spool.with_lock([&](Locked& locked) { return require_printer(locked.db(), order.name); }),
      order);
  check_device(trial);
  check_schedules_fit(spool, caller, trial);

  Locked locked = spool.lock();
  const PrinterRow before = require_printer(locked.db(), order.name);
  PrinterRow printer = changed(before, order);
  const bool was_sound = has_sound_corrections(before);
  if (was_sound && printer.facts() != before.facts()) {
    refuse_while_jobs_wait(locked, printer.name, ", drawn for the printer as it is");
  }
  if (was_sound && printer.facts().language != before.facts().language) {
    printer.pending_resync = {};
    printer.needs_paper = false;
  }
  if (!printer.paused) {
    claim_port(locked, printer);
  }
  locked.db().transaction([&] { save(locked.db(), printer); });
  locked.activity(printer.name).signals->release_device = true;
  locked.activity(printer.name).last_trouble.reset();
  return publish_change(locked, caller, printer.name, "changed");
}

void remove_printer(Spool& spool, const std::string& name) {
  Locked locked = spool.lock();
  require_printer(locked.db(), name);
  if (const auto schedules = schedules_on(locked, name); !schedules.empty()) {
    throw Refusal(fmt::format("schedule {} prints on {}", schedules.front().name, name),
                  fmt::format("move it with 'mazespool schedule edit {} -P PRINTER', or remove it",
                              shell_word(schedules.front().name)));
  }
  refuse_while_jobs_wait(locked, name, "");
  locked.db().transaction([&] { delete_printer(locked.db(), name); });
  locked.activity(name).signals->release_device = true;
  locked.activity(name).paper_low = false;
  locked.activity(name).last_trouble.reset();
  log(LogLevel::info, fmt::format("printer {}: removed", name));
  locked.setup_changed();
}

api::Printer change_printer(Spool& spool, const Caller& caller, const std::string& name,
                            PrinterAction action) {
  Locked locked = spool.lock();
  const PrinterRow printer = require_printer(locked.db(), name);
  switch (action) {
  case PrinterAction::make_default:
    locked.db().transaction([&] { set_default_printer(locked.db(), printer.name); });
    break;
  case PrinterAction::pause:
  case PrinterAction::resume:
    set_paused(locked, printer, action == PrinterAction::pause);
    break;
  case PrinterAction::loaded:
    declare_loaded(locked, caller, printer.name);
    break;
  }
  return publish_change(locked, caller, name, api::kPrinterActions[action]);
}

std::vector<api::FoundDevice> find_devices(Spool& spool) {
  const std::vector<drivers::Discovery> discoveries = drivers::discover_devices(spec::guess_model);
  Locked locked = spool.lock();
  const std::vector<PrinterRow> printers = all_printers(locked.db());
  std::vector<api::FoundDevice> devices;
  for (const drivers::Discovery& found : discoveries) {
    const auto user = std::ranges::find_if(printers, [&](const PrinterRow& printer) {
      return printer.device == found.device ||
             (printer.problem().empty() && printer.uri().is_port() &&
              same_port(printer.uri(), drivers::parse_device_uri(found.device)));
    });
    devices.push_back({found.device, found.description, std::string(found.model), found.problem,
                       user == printers.end() ? "" : user->name});
  }
  return devices;
}

} // namespace mazespool::daemon
