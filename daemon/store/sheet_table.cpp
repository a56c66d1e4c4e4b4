#include "daemon/store/sheet_table.hpp"

#include "renderers/spec/plan_file.hpp"

#include <SQLiteCpp/Exception.h>
#include <boost/endian/conversion.hpp>
#include <fmt/core.h>

#include <algorithm>

namespace mazespool::daemon {
namespace {

constexpr std::string_view kPlanColumns = "job, model, overrides, plan";

api::Binary pack(const std::vector<std::uint32_t>& offsets) {
  std::string bytes(4 * offsets.size(), '\0');
  for (std::size_t i = 0; i < offsets.size(); ++i) {
    boost::endian::store_little_u32(reinterpret_cast<unsigned char*>(&bytes[4 * i]), offsets[i]);
  }
  return {std::move(bytes)};
}

std::vector<std::uint32_t> unpack(const std::string& bytes) {
  std::vector<std::uint32_t> offsets(bytes.size() / 4);
  for (std::size_t i = 0; i < offsets.size(); ++i) {
    offsets[i] =
        boost::endian::load_little_u32(reinterpret_cast<const unsigned char*>(&bytes[4 * i]));
  }
  return offsets;
}

BlobAddress bytes_in(std::int64_t row) {
  return {"sheets", "bytes", row};
}

bool is_sound(const spec::Sheet& sheet) {
  const std::size_t understood = sheet.boundaries.empty() ? 0 : sheet.boundaries.back();
  // In a file from elsewhere, no command's end is known after the first fault.
  const bool is_foreign = sheet.printed_end == 0;
  return !sheet.bytes.empty() && std::ranges::is_sorted(sheet.boundaries) &&
         (is_foreign ? understood <= sheet.bytes.size() : understood == sheet.bytes.size()) &&
         sheet.printed_end <= sheet.bytes.size();
}

} // namespace

spec::Model PlanRow::facts() const {
  try {
    return spec::find_model(model, overrides.read());
  } catch (const Refusal& refusal) {
    throw DamagedRecord(fmt::format("job {} cannot be read: {}", job, refusal.what()));
  }
}

std::optional<spec::JobPlan> PlanRow::plan() const {
  try {
    return text.empty() ? std::nullopt : std::optional(spec::decode_plan(text));
  } catch (const Refusal& refusal) {
    throw DamagedRecord(refusal.what(), refusal.hint());
  }
}

void save(Database& db, const PlanRow& plan) {
  db.save("plans", kPlanColumns, plan);
}

PlanRow load_plan(Database& db, JobId id) {
  auto row =
      db.load_one<PlanRow>(fmt::format("SELECT {} FROM plans WHERE job = ?", kPlanColumns), id);
  if (!row) {
    throw DamagedRecord(fmt::format("the spool no longer has what job {} printed", id),
                        "a code on its sheets still brings that maze back");
  }
  return std::move(*row);
}

void save_sheet(Database& db, JobId id, int number, const spec::Sheet& sheet) {
  db.run("INSERT INTO sheets (job, number, printed_end, boundaries, abort, resync, bytes) "
         "VALUES (?, ?, ?, ?, ?, ?, zeroblob(?))",
         id, number, sheet.printed_end, pack(sheet.boundaries), api::Binary{sheet.abort},
         api::Binary{sheet.resync}, sheet.bytes.size());
  db.write_blob(bytes_in(*db.value<std::int64_t>("SELECT last_insert_rowid()")), sheet.bytes);
}

spec::Sheet load_sheet(Database& db, JobId id, int number) {
  const auto unreadable = [&](std::string_view how) {
    return DamagedRecord(fmt::format("sheet {} of job {} {}", number + 1, id, how));
  };
  spec::Sheet sheet;
  std::string boundaries;
  std::int64_t row = 0;
  try {
    if (db.query("SELECT rowid, printed_end, boundaries, abort, resync FROM sheets "
                 "WHERE job = ? AND number = ?",
                 id, number)
            .next(row, sheet.printed_end, boundaries, sheet.abort, sheet.resync)) {
      sheet.bytes = db.read_blob(bytes_in(row));
    }
  } catch (const SQLite::Exception& error) {
    throw unreadable(fmt::format("cannot be read: {}", error.what()));
  }
  sheet.boundaries = unpack(boundaries);
  if (!is_sound(sheet)) {
    throw unreadable("is missing from the spool, or damaged");
  }
  return sheet;
}

std::size_t stored_bytes(Database& db, JobId id) {
  return *db.value<std::size_t>("SELECT total(length(bytes) + length(boundaries) + length(resync)) "
                                "FROM sheets WHERE job = ?",
                                id);
}

void delete_sheets(Database& db, JobId id) {
  db.run("DELETE FROM sheets WHERE job = ?", id);
}

void delete_stray_sheets(Database& db) {
  db.run("DELETE FROM sheets WHERE job NOT IN (SELECT id FROM jobs)");
}

} // namespace mazespool::daemon
