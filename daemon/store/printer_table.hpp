#pragma once

#include "daemon/store/database.hpp"
#include "drivers/device_uri.hpp"
#include "renderers/spec/model.hpp"

namespace mazespool::daemon {

struct PrinterRow {
  std::string name;
  std::string model;
  StoredSettings overrides;
  std::string device;
  bool paused = false;
  /// There is ink on the paper in this plotter.
  bool needs_paper = false;
  /// What brings the device back in step. Stored before a sheet's first byte is sent, and cleared
  /// after its last.
  api::Binary pending_resync;
  /// They have cost paper enough, and wait for the next job.
  bool resync_put_off = false;
  /// The text of its StatusCapabilities.
  std::string capabilities;

  bool operator==(const PrinterRow&) const = default;

  auto members() {
    return std::tie(name, model, overrides, device, paused, needs_paper, pending_resync,
                    resync_put_off, capabilities);
  }

  /// Why the row cannot be used, and what to do; empty if it can. Otherwise the next two throw.
  [[nodiscard]] std::string problem() const;
  [[nodiscard]] spec::Model facts() const { return spec::find_model(model, overrides.read()); }
  [[nodiscard]] drivers::DeviceUri uri() const {
    return drivers::parse_device_uri(device, facts().usual_baud);
  }
};

void save(Database& db, const PrinterRow& printer);
std::optional<PrinterRow> find_printer(Database& db, const std::string& name);
/// Without a name, the default printer. Throws a Refusal that lists the printers.
PrinterRow require_printer(Database& db, const std::string& name);
std::vector<PrinterRow> all_printers(Database& db);
void delete_printer(Database& db, const std::string& name);

/// Empty if there is no printer.
std::string default_printer(Database& db);
void set_default_printer(Database& db, const std::string& name);

/// Jobs that have not ended, on one printer or on all.
int waiting_jobs(Database& db, const std::string& printer = {});

} // namespace mazespool::daemon
