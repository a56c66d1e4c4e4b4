#pragma once

#include "renderers/backend.hpp"

namespace mazespool::renderers::gcode {

extern const Backend kBackend;

} // namespace mazespool::renderers::gcode
