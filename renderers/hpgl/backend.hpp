#pragma once

#include "renderers/backend.hpp"

namespace mazespool::renderers::hpgl {

extern const Backend kBackend;

} // namespace mazespool::renderers::hpgl
