#pragma once

#include "renderers/backend.hpp"

namespace mazespool::renderers::pen {

struct SvgLayer {
  std::string_view name;
  std::string_view colour;
  Lines lines;
};

/// At true size in millimetres, with a path for each stroke, in the order in which a pen should
/// draw them. A layer's label begins with its number, by which plotter software picks it.
std::string stroke_svg(Point size, std::span<const SvgLayer> layers);

/// In place of a plotter's own bytes: each sheet as such an SVG, with a layer for each pen.
void write_stroke_svgs(const spec::Model& model, const PageSource& pages,
                       const spec::SheetSink& use);

} // namespace mazespool::renderers::pen
