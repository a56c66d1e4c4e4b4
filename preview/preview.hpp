#pragma once

#include "base/names.hpp"
#include "renderers/spec/model.hpp"

#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace mazespool::preview {

enum class PreviewFormat { pdf, png, svg };
inline constexpr Names<PreviewFormat, 3> kPreviewFormats{{"pdf", "png", "svg"}};

struct PreviewOptions {
  PreviewFormat format = PreviewFormat::pdf;
  /// Shows a plotter's pen-up moves faintly.
  bool travel = false;
  /// Told the sheets done and the sheets in all. May be empty; may throw to give up.
  std::function<void(int, int)> progress;
};

/// The paper that these streams leave on a receipt printer or a plotter, each read by a device
/// that was just switched on. A PDF has a true-size page for each piece of paper; PNG and SVG
/// show the pieces side by side. An office printer's stream is its own preview, and only as PDF.
/// Throws Refusal past kMostPixels. Safe to call from several threads.
std::string draw_preview(std::span<const std::string_view> streams, const spec::Model& model,
                         const PreviewOptions& options = {});

} // namespace mazespool::preview
