#include "cli/draw/file_names.hpp"

#include "base/refusal.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

namespace mazespool::cli {
namespace {

constexpr std::string_view kOtherFormats =
    "ai avif bmp csv doc docx dwg dxf emf eps gif gz heic htm html jpeg jpg json odt pbm pcl pgm "
    "png "
    "ppm ps psd rtf stl svg tif tiff webp wmf xls xlsx xml zip";

bool names_a_format(std::string_view ending) {
  const auto is_its_language = [&](const spec::Model& model) {
    return std::ranges::count(file_endings(model.language), ending) > 0;
  };
  return ending != "bin" && (std::ranges::count(split(kOtherFormats, ' '), ending) > 0 ||
                             std::ranges::any_of(spec::models(), is_its_language));
}

} // namespace

std::string ending_of(const std::string& path) {
  const std::string dotted = std::filesystem::path(path).extension();
  return dotted.empty() ? "" : lower_case(dotted.substr(1));
}

void refuse_misleading_name(const std::string& path, std::span<const std::string_view> allowed,
                            const std::string& hint) {
  const std::string ending = ending_of(path);
  if (names_a_format(ending) && std::ranges::count(allowed, ending) == 0) {
    throw UsageError(fmt::format("{} would not be a .{} file", in_quotes(path), ending), hint);
  }
}

} // namespace mazespool::cli
