#pragma once

#include "renderers/spec/plan.hpp"

/// The form in which plans are stored. It outlives releases: a later one may add fields, and must
/// raise the version for any change that would make an older plan mean something else.
namespace mazespool::spec {

std::string encode_plan(const JobPlan& plan);

/// Throws Refusal for a plan that is damaged, or from a newer release.
JobPlan decode_plan(std::string_view text);

} // namespace mazespool::spec
