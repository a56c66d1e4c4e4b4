#include "daemon/store/printer_table.hpp"

#include "base/text.hpp"
#include "daemon/api/http.hpp"

#include <fmt/core.h>

namespace mazespool::daemon {
namespace {

constexpr std::string_view kColumns =
    "name, model, overrides, device, paused, needs_paper, pending_resync, "
    "resync_put_off, capabilities";

std::string select(std::string_view which) {
  return fmt::format("SELECT {} FROM printers {}", kColumns, which);
}

} // namespace

std::string PrinterRow::problem() const {
  const auto because = [this](const std::exception& error) {
    return fmt::format("{0} cannot be used: {1}; 'mazespool printer set {0} --model MODEL --device "
                       "DEVICE' mends it",
                       name, error.what());
  };
  try {
    std::ignore = uri();
    return "";
  } catch (const Refusal& refusal) {
    return because(refusal);
  } catch (const drivers::BadDeviceUri& error) {
    return because(error);
  }
}

void save(Database& db, const PrinterRow& printer) {
  db.save("printers", kColumns, printer);
}

std::optional<PrinterRow> find_printer(Database& db, const std::string& name) {
  return db.load_one<PrinterRow>(select("WHERE name = ?"), name);
}

PrinterRow require_printer(Database& db, const std::string& name) {
  if (auto printer = find_printer(db, name.empty() ? default_printer(db) : name)) {
    return std::move(*printer);
  }
  const auto names = db.value<std::string>("SELECT group_concat(name, ', ') FROM printers");
  throw http::Failure(
      http::kNotFound,
      name.empty() ? "there is no printer" : "there is no printer " + in_quotes(name),
      names->empty() ? "add one with 'mazespool printer add'" : "the printers are " + *names);
}

std::vector<PrinterRow> all_printers(Database& db) {
  return db.load<PrinterRow>(select("ORDER BY name"));
}

void delete_printer(Database& db, const std::string& name) {
  db.run("DELETE FROM printers WHERE name = ?", name);
  db.run("UPDATE spool SET default_printer = "
         "coalesce((SELECT name FROM printers ORDER BY device LIKE 'preview:%', rowid), '') "
         "WHERE default_printer = ?",
         name);
}

std::string default_printer(Database& db) {
  return db.value<std::string>("SELECT default_printer FROM spool").value();
}

void set_default_printer(Database& db, const std::string& name) {
  db.run("UPDATE spool SET default_printer = ?", name);
}

int waiting_jobs(Database& db, const std::string& printer) {
  return *db.value<int>("SELECT sum(waiting) FROM printers WHERE ? IN ('', name)", printer);
}

} // namespace mazespool::daemon
