#pragma once

#include "renderers/escpos/commands.hpp"
#include "renderers/layout/layout.hpp"

namespace mazespool::renderers::escpos {

void print_block(Commands& out, const Paper& paper, const Block& block);

spec::Sheet render(const Paper& paper, const Layout& layout);

spec::Sheet test_page(const spec::Model& model, std::string_view printer);

} // namespace mazespool::renderers::escpos
