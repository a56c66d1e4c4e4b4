#pragma once

#include "base/byte_sink.hpp"
#include "daemon/api/types.hpp"

#include <string>
#include <string_view>

namespace mazespool::api {

// Both exist for the types of types.hpp, for Settings, and for the lists that calls return.

/// On one line, unless an indent is given.
template <class Value>
std::string to_json(const Value& value, int indent = -1);

/// Fills the empty Binary member `field` of a value's JSON with what `bytes` makes, as it goes.
/// If `as_list`, the member is a list, and each part that `bytes` gives is one entry.
ByteSource to_json_with(std::string json, std::string_view field, ByteSource bytes, bool as_list);

/// A field that is missing keeps its default. An order with an unknown field is refused, so that
/// an older daemon never drops a part of it. Throws UsageError.
template <class Value>
Value from_json(std::string_view text);

} // namespace mazespool::api
