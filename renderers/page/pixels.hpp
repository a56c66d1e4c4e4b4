#pragma once

#include "base/pixel_grid.hpp"
#include "renderers/draw_job.hpp"

/// Pages for an office printer that takes no PDF. A page on its side is turned upright.
namespace mazespool::renderers::page {

/// The first of the pages that the options ask for. Throws Refusal.
PixelSource pixels_of(const spec::JobPlan& plan, const spec::Model& model,
                      const DrawOptions& options);

PixelSource test_page_pixels(const spec::Model& model);

} // namespace mazespool::renderers::page
