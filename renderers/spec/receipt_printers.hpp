#pragma once

#include "renderers/spec/model.hpp"

namespace mazespool::spec {

/// Their rows of the table of models.
std::span<const Model> receipt_printers();

} // namespace mazespool::spec
