#pragma once

#include "preview/draw/page.hpp"
#include "preview/inspect.hpp"
#include "preview/plot.hpp"

namespace mazespool::preview {

/// How the streams of one printer language are read.
struct Interpreter {
  Inspection (*inspect)(std::string_view bytes, const spec::Model& model);
  /// Null for a document that is its own preview.
  std::vector<drawn_paper::PreviewPage> (*pages)(std::string_view bytes, const spec::Model& model,
                                                 drawn_paper::Look look);
  std::string (*describe)(const Estimate& estimate, std::optional<int> baud);
  /// For a model that draws with a pen.
  Plot (*plot)(std::string_view bytes, const spec::Model& model) = nullptr;
};

const Interpreter& interpreter_of(const spec::Model& model);

} // namespace mazespool::preview
