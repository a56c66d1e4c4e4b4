// Turns a spreadsheet, or text in another encoding, on its input into UTF-8 text on its output. It
// is a program of its own so that the others start without these libraries, and outlive a damaged
// file.

#include <orcus/orcus_ods.hpp>
#include <orcus/orcus_xlsx.hpp>
#include <orcus/spreadsheet/document.hpp>
#include <orcus/spreadsheet/factory.hpp>
#include <orcus/spreadsheet/sheet.hpp>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <iostream>
#include <iterator>

namespace {

void write_first_sheet(const std::string& file) {
  constexpr orcus::spreadsheet::range_size_t kLargestSheet{1 << 20, 1 << 14};
  orcus::spreadsheet::document document(kLargestSheet);
  orcus::spreadsheet::import_factory factory(document);
  if (orcus::orcus_ods::detect(reinterpret_cast<const unsigned char*>(file.data()), file.size())) {
    orcus::orcus_ods(&factory).read_stream(file);
  } else {
    orcus::orcus_xlsx(&factory).read_stream(file);
  }
  if (document.get_sheet_count() == 0) {
    throw std::runtime_error("no sheet");
  }
  if (document.get_sheet_count() > 1) {
    std::cerr << "Of the file's " << document.get_sheet_count()
              << " sheets, only the first is read.\n";
  }
  document.get_sheet(0)->dump_csv(std::cout);
}

/// Excel marks its Unicode text, and writes its plain CSV in the code page of western Windows.
void write_decoded(const std::string& file) {
  UErrorCode status = U_ZERO_ERROR;
  const auto size = static_cast<std::int32_t>(file.size());
  const char* marked = ucnv_detectUnicodeSignature(file.data(), size, nullptr, &status);
  if (marked == nullptr) {
    std::cerr << "The list is not UTF-8, and is read as Windows-1252. If accents are wrong, save "
                 "it as 'CSV UTF-8'.\n";
  }
  std::string text;
  std::cout << icu::UnicodeString(file.data(), size, marked != nullptr ? marked : "windows-1252")
                   .toUTF8String(text);
}

} // namespace

int main() {
  try {
    const std::string file(std::istreambuf_iterator<char>(std::cin), {});
    if (file.starts_with("PK\3\4")) {
      write_first_sheet(file);
    } else {
      write_decoded(file);
    }
    return std::cout.flush() ? 0 : 1;
  } catch (const std::exception&) {
    return 1;
  }
}
