#pragma once

#include "renderers/backend.hpp"

namespace mazespool::renderers::escpos {

extern const Backend kBackend;

} // namespace mazespool::renderers::escpos
