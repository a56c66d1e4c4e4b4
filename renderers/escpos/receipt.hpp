#pragma once

#include "renderers/escpos/commands.hpp"
#include "renderers/layout/layout.hpp"

namespace mazespool::escpos {

void print_block(Commands& out, const Paper& paper, const Block& block);

Sheet render(const Paper& paper, const Layout& layout);

Sheet test_page(const Model& model);

} // namespace mazespool::escpos
