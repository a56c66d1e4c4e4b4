#pragma once

#include <string>
#include <string_view>

namespace mazespool::spec {

/// What to tell someone who has typed a name that no model has.
std::string hint_for_unknown_model(std::string_view typed);

} // namespace mazespool::spec
