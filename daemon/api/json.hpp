#pragma once

#include "daemon/api/types.hpp"

#include <string>
#include <string_view>

namespace mazespool::api {

// Both exist for the types of types.hpp, for Settings, and for the lists that calls return.

/// On one line, unless an indent is given.
template <class Value>
std::string to_json(const Value& value, int indent = -1);

/// A field that is missing keeps its default. An order with an unknown field is refused, so that
/// an older daemon never drops a part of it. Throws UsageError.
template <class Value>
Value from_json(std::string_view text);

} // namespace mazespool::api
