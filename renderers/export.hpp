#pragma once

#include "renderers/spec/model.hpp"
#include "renderers/spec/request.hpp"

#include <optional>
#include <string>

namespace mazespool::renderers {

enum class ExportFormat { tiles, pbm, svg, json };
inline constexpr Names<ExportFormat, 4> kExportFormats{{"tiles", "pbm", "svg", "json"}};

/// The request's first maze as a file. With a model it is the maze that this model would print;
/// without one, any size goes. Throws Refusal.
std::string export_maze(const spec::JobRequest& request, const std::optional<spec::Model>& model,
                        ExportFormat format);

} // namespace mazespool::renderers
