#pragma once

#include "renderers/backend.hpp"

namespace mazespool::renderers::page {

/// One PDF of all the pages, or a picture of each.
void write_pages(const spec::Model& model, const PageSource& pages, const spec::SheetSink& use);

} // namespace mazespool::renderers::page
