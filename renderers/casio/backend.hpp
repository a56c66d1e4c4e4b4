#pragma once

#include "renderers/backend.hpp"

namespace mazespool::renderers::casio {

extern const Backend kBackend;

} // namespace mazespool::renderers::casio
