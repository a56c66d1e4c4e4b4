#pragma once

#include "base/option.hpp"
#include "base/refusal.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace mazespool {

/// One value of one option. Each way to read it throws a UsageError that names the option.
struct OptionValue {
  const OptionInfo& option;
  std::string_view text;

  [[nodiscard]] bool flag() const;
  [[nodiscard]] int whole(int least, int most) const;
  [[nodiscard]] std::uint64_t unsigned_whole() const;
  /// Takes a decimal comma as well as a point, and the unit after the number.
  [[nodiscard]] double millimetres(double least, double most) const;
  /// Its place among the option's choices, in any letter case.
  [[nodiscard]] std::size_t choice() const;

  [[noreturn]] void refuse(std::string_view wanted) const;
};

/// The one declaration of an option: what it is, and what it does to a `Target`.
template <class Target>
struct Option {
  OptionInfo info;
  void (*apply)(Target&, const OptionValue&);
};

template <class Target>
using OptionTable = std::vector<Option<Target>>;

template <class Target>
std::vector<OptionInfo> infos_of(const OptionTable<Target>& table) {
  std::vector<OptionInfo> infos;
  infos.reserve(table.size());
  for (const Option<Target>& option : table) {
    infos.push_back(option.info);
  }
  return infos;
}

/// Applies those of `settings` that `table` declares, in the table's order.
template <class Target>
void apply_options(const OptionTable<Target>& table, const Settings& settings, Target& target) {
  for (const Option<Target>& option : table) {
    const auto found = settings.find(option.info.name);
    if (found == settings.end()) {
      continue;
    }
    if (found->second.size() != 1 && option.info.kind != OptionKind::repeated) {
      throw UsageError("--" + found->first + " takes exactly one value");
    }
    for (const std::string& text : found->second) {
      option.apply(target, {option.info, text});
    }
  }
}

/// Throws UsageError if `settings` holds a name that is not among `known`.
void refuse_unknown(const Settings& settings, const std::vector<OptionInfo>& known);

} // namespace mazespool
