#include "base/refusal.hpp"
#include "cli/console.hpp"
#include "cli/convert/convert.hpp"

#include <fmt/core.h>
#include <orcus/orcus_ods.hpp>
#include <orcus/spreadsheet/document.hpp>
#include <orcus/spreadsheet/factory.hpp>
#include <orcus/spreadsheet/sheet.hpp>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <sstream>

namespace mazespool::cli {
namespace {

Workbook read_ods(const std::string& file) {
  constexpr orcus::spreadsheet::range_size_t kLargestSheet{1 << 20, 1 << 14};
  orcus::spreadsheet::document document(kLargestSheet);
  orcus::spreadsheet::import_factory factory(document);
  orcus::orcus_ods(&factory).read_stream(file);
  std::ostringstream csv;
  if (document.get_sheet_count() > 0) {
    document.get_sheet(0)->dump_csv(csv);
  }
  return {csv.str(), document.get_sheet_count()};
}

/// Excel marks its Unicode text, and writes its plain CSV in the code page of western Windows.
std::string decoded(const std::string& file) {
  UErrorCode status = U_ZERO_ERROR;
  const auto size = static_cast<std::int32_t>(file.size());
  const char* marked = ucnv_detectUnicodeSignature(file.data(), size, nullptr, &status);
  if (marked == nullptr && file.find('\0') != std::string::npos) {
    throw Refusal("the file is neither text nor an xlsx or ods file", "save it as 'CSV UTF-8'");
  }
  if (marked == nullptr) {
    note("The file is read as Windows-1252. If accents come out wrong, save it as 'CSV UTF-8'.");
  }
  std::string text;
  return icu::UnicodeString(file.data(), size, marked != nullptr ? marked : "windows-1252")
      .toUTF8String(text);
}

} // namespace

std::string as_utf8_text(const std::string& file) {
  if (!file.starts_with("PK\3\4")) {
    return decoded(file);
  }
  try {
    const bool is_ods =
        orcus::orcus_ods::detect(reinterpret_cast<const unsigned char*>(file.data()), file.size());
    const Workbook book = is_ods ? read_ods(file) : read_xlsx(file);
    if (book.sheets > 1) {
      note(fmt::format("Of the file's {} sheets, only the first is read.", book.sheets));
    }
    return book.first_as_csv;
  } catch (const std::exception&) {
    throw Refusal("the file is no xlsx or ods file that can be read", "save it as 'CSV UTF-8'");
  }
}

} // namespace mazespool::cli
