#pragma once

#include "renderers/backend.hpp"

namespace mazespool::renderers::page {

extern const Backend kBackend;

LaidOutPage test_layout(const spec::Model& model);

} // namespace mazespool::renderers::page
