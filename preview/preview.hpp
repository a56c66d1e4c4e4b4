#pragma once

#include "base/byte_sink.hpp"
#include "base/names.hpp"
#include "base/progress.hpp"
#include "renderers/spec/model.hpp"
#include "renderers/spec/sheet.hpp"

#include <span>
#include <string>
#include <string_view>

namespace mazespool::preview {

struct PreviewOptions {
  spec::PageFormat format = spec::PageFormat::pdf;
  /// Shows a plotter's pen-up moves faintly.
  bool travel = false;
  Progress progress;
};

/// Streams that are fetched or drawn only when they are needed, so that one is in memory at a time.
struct Streams {
  int count = 0;
  std::function<std::string(int)> at;
};

/// The paper that these streams leave on a receipt printer or a plotter, each read by a device
/// that was just switched on. A PDF has a true-size page for each piece of paper; PNG and SVG
/// show the pieces side by side. An office printer's stream is its own preview, and only as PDF.
/// Throws Refusal past kMostPixels. Safe to call from several threads.
void draw_preview(const Streams& streams, const spec::Model& model, const PreviewOptions& options,
                  const ByteSink& write);

/// The same, all in memory.
std::string draw_preview(std::span<const std::string_view> streams, const spec::Model& model,
                         const PreviewOptions& options = {});

} // namespace mazespool::preview
