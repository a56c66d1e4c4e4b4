#include "daemon/store/rows.hpp"

#include "daemon/api/json.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

#include <algorithm>

namespace mazespool::daemon {

StoredSettings::StoredSettings(const Settings& settings) : json(api::to_json(settings)) {}

Settings StoredSettings::read() const {
  try {
    return api::from_json<Settings>(json);
  } catch (const UsageError&) {
    throw DamagedRecord("its options in the spool are damaged");
  }
}

Rows::~Rows() {
  statement_.tryReset();
  // Or the last large sheet would stay in memory.
  statement_.clearBindings();
}

bool Rows::step() {
  return statement_.executeStep();
}

void Rows::bind(int index, std::int64_t value) {
  statement_.bind(index, value);
}

void Rows::bind(int index, const std::string& value) {
  statement_.bind(index, value);
}

void Rows::bind(int index, const api::Binary& value) {
  statement_.bind(index, value.bytes.data(), static_cast<int>(value.bytes.size()));
}

std::int64_t Rows::number(int index) const {
  return statement_.getColumn(index).getInt64();
}

void Rows::get(int index, std::string& value) const {
  value = statement_.getColumn(index).getString();
}

void Rows::get(int index, api::JobState& value) const {
  const std::string word = statement_.getColumn(index).getString();
  value = api::kJobStates.find(word).value_or(api::JobState::failed);
}

void Rows::get(int index, Time& value) const {
  // The calendar's sums would overflow beyond it.
  constexpr Time kLatest = std::chrono::sys_days(std::chrono::year(9999) / 1 / 1);
  value = std::clamp(Time(Time::duration(number(index))), Time(), kLatest);
}

} // namespace mazespool::daemon
