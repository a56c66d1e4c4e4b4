#pragma once

#include "renderers/backend.hpp"

namespace mazespool::renderers::page {

extern const Backend kBackend;

} // namespace mazespool::renderers::page
