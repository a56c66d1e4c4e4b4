#include "preview/escpos/code_page.hpp"

#include <boost/locale/encoding_utf.hpp>
#include <iconv.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <numeric>
#include <string>

namespace mazespool::preview::virtual_printer {
namespace {

struct PageName {
  int number;
  const char* charset;
};

constexpr std::array<PageName, 20> kPageNames{
    {{0, "CP437"},   {2, "CP850"},   {3, "CP860"},       {4, "CP863"},       {5, "CP865"},
     {13, "CP857"},  {14, "CP737"},  {15, "ISO-8859-7"}, {16, "CP1252"},     {17, "CP866"},
     {18, "CP852"},  {19, "CP858"},  {33, "CP775"},      {39, "ISO-8859-2"}, {40, "ISO-8859-15"},
     {45, "CP1250"}, {46, "CP1251"}, {47, "CP1253"},     {48, "CP1254"},     {51, "CP1257"}}};

CodePage load(const char* charset) {
  CodePage page;
  page.fill(U'\uFFFD');
  iconv_t opened = iconv_open("UTF-8", charset);
  if (reinterpret_cast<std::intptr_t>(opened) == -1) {
    return page;
  }
  const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);
  for (std::size_t i = 0; i < page.size(); ++i) {
    char byte = static_cast<char>(128 + i);
    std::array<char, 8> utf8{};
    char* in = &byte;
    char* out = utf8.data();
    std::size_t in_left = 1;
    std::size_t out_left = utf8.size();
    iconv(converter.get(), &in, &in_left, &out, &out_left);
    const std::u32string letters = boost::locale::conv::utf_to_utf<char32_t>(utf8.data(), out);
    // Control characters must not get into a terminal as text.
    if (!letters.empty() && letters.front() >= 0xA0) {
      page[i] = letters.front() == 0xA0 ? U' ' : letters.front();
    }
  }
  // Epson fills the place that IBM left free.
  if (std::string_view(charset) == "CP857") {
    page[0xD5 - 128] = U'€';
  }
  return page;
}

/// Epson's own: bars and boxes, Katakana, and signs.
CodePage katakana_page() {
  constexpr std::u32string_view kBefore = U"▁▂▃▄▅▆▇█▏▎▍▌▋▊▉┼┴┬┤├▔─│▕┌┐└┘╭╮╰╯ ";
  constexpr std::u32string_view kAfter = U"═╞╪╡◢◣◥◤♠♥♦♣●○╱╲╳円年月日時分秒〒市区町村人▓ ";
  CodePage page;
  std::iota(std::ranges::copy(kBefore, page.begin()).out, page.end(), U'\uFF61');
  std::ranges::copy_backward(kAfter, page.end());
  return page;
}

} // namespace

const CodePage* find_code_page(int number) {
  if (number == 1) {
    static const CodePage katakana = katakana_page();
    return &katakana;
  }
  const auto* name = std::ranges::find(kPageNames, number, &PageName::number);
  if (name == kPageNames.end()) {
    return nullptr;
  }
  static std::mutex mutex;
  static std::map<int, CodePage> loaded;
  const std::scoped_lock lock(mutex);
  const auto found = loaded.find(number);
  return found != loaded.end() ? &found->second : &(loaded[number] = load(name->charset));
}

} // namespace mazespool::preview::virtual_printer
