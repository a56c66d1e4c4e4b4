#pragma once

#include <string>

/// Users' files, brought to the few forms that the daemon reads. These throw Refusal, and tell the
/// user of anything doubtful on the standard error.
namespace mazespool::cli {

/// A spreadsheet's first sheet as CSV, or text in another encoding; either in UTF-8.
std::string as_utf8_text(const std::string& file);

struct Workbook {
  std::string first_as_csv;
  std::size_t sheets = 0;
};

/// Throws anything for a file that it cannot read.
Workbook read_xlsx(const std::string& file);

bool is_picture(const std::string& file);
/// With black for what is dark.
std::string as_pbm(const std::string& picture);
/// As 24 lines of # and . for --block-glyph.
std::string as_glyph(const std::string& picture);
/// As a PNG, turned as the camera meant.
std::string as_mask(const std::string& picture);

} // namespace mazespool::cli
