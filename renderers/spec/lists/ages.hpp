#pragma once

#include "base/dates.hpp"
#include "renderers/spec/lists/headings.hpp"

#include <span>

namespace mazespool::spec {

/// The age on `day` that the column gives for each row, empty for an empty field. Throws Refusal,
/// naming the line, for a value that it cannot read or that could mean two ages.
std::vector<std::optional<int>> ages_in(std::span<const Row> rows, std::size_t column, Column holds,
                                        Date day);

} // namespace mazespool::spec
