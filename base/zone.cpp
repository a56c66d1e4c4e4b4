#include "base/zone.hpp"

#include "base/refusal.hpp"
#include "base/text.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <optional>

namespace mazespool {
namespace {

namespace chrono = std::chrono;

namespace fs = std::filesystem;

constexpr std::string_view kDatabase = "/usr/share/zoneinfo";

/// The library would go on with the zone that /etc/localtime first was.
std::string machine_zone_name() {
  const char* variable = std::getenv("TZ");
  std::string name = variable != nullptr ? variable : "";
  if (name.starts_with(':')) {
    name.erase(0, 1);
  }
  if (!name.empty()) {
    return name;
  }
  constexpr std::string_view kFolder = "zoneinfo/";
  std::error_code no_link;
  const std::string target = fs::read_symlink("/etc/localtime", no_link);
  const std::size_t folder = target.find(kFolder);
  return folder == std::string::npos ? "localtime" : target.substr(folder + kFolder.size());
}

/// The entry of that name in any letter case. Only entries are followed, so no name leads outside.
std::optional<fs::path> entry_in(const fs::path& folder, std::string_view name) {
  const std::string wanted = lower_case(name);
  std::error_code absent;
  for (const fs::path& entry : fs::directory_iterator(folder, absent)) {
    if (lower_case(entry.filename().native()) == wanted) {
      return entry;
    }
  }
  return std::nullopt;
}

std::string listed_name(const std::string& name) {
  std::optional<fs::path> path = kDatabase;
  if (name.find('.') == std::string::npos && !name.starts_with('/') &&
      ::access((*path / name).c_str(), R_OK) == 0) {
    return name;
  }
  for (const std::string_view part : split(name, '/')) {
    if (path) {
      path = entry_in(*path, part);
    }
  }
  return path ? path->lexically_relative(kDatabase).string() : "";
}

} // namespace

Zone::Zone(const std::string& name) {
  if (name.empty()) {
    // If it cannot be loaded, it is UTC.
    cctz::load_time_zone(machine_zone_name(), &zone_);
    return;
  }
  const std::string listed = listed_name(name);
  if (listed.empty() || !cctz::load_time_zone(listed, &zone_)) {
    throw UsageError(fmt::format("there is no time zone {}", in_quotes(name)),
                     "give one such as Europe/Paris; 'timedatectl list-timezones' lists them");
  }
}

std::string Zone::name() const {
  return zone_.name();
}

LocalTime Zone::local(Time time) const {
  return LocalTime(time.time_since_epoch() + chrono::seconds(zone_.lookup(time).offset));
}

LocalDay Zone::day(Time time) const {
  return chrono::floor<chrono::days>(local(time));
}

Time Zone::instant(LocalTime time) const {
  const auto found = zone_.lookup(cctz::civil_second() + time.time_since_epoch().count());
  return found.kind == cctz::time_zone::civil_lookup::SKIPPED ? found.trans : found.pre;
}

std::string Zone::format(Time time) const {
  const LocalTime there = local(time);
  const auto midnight = chrono::floor<chrono::days>(there);
  const chrono::hh_mm_ss clock(there - midnight);
  const chrono::hh_mm_ss offset(there.time_since_epoch() - time.time_since_epoch());
  return fmt::format(
      "{}T{:02}:{:02}:{:02}{}{:02}:{:02}", format_date(chrono::year_month_day(midnight)),
      clock.hours().count(), clock.minutes().count(), clock.seconds().count(),
      offset.is_negative() ? '-' : '+', offset.hours().count(), offset.minutes().count());
}

} // namespace mazespool
