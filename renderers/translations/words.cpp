#include "renderers/translations/words.hpp"

#include "base/handle.hpp"
#include "renderers/translations/catalogues.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/locale/encoding_utf.hpp>
#include <boost/locale/gnu_gettext.hpp>
#include <fmt/core.h>
#include <unicode/udat.h>

#include <array>

namespace mazespool::renderers {
namespace {

using Messages = boost::locale::message_format<char>;

/// The library asks for "/de_AT/LC_MESSAGES/sheets.mo", and then for the same without the region.
std::vector<char> read_catalogue(const std::string& path, const std::string& /*encoding*/) {
  for (const auto& [locale, file] : catalogues()) {
    if (path.starts_with(fmt::format("/{}/", locale))) {
      return {file.begin(), file.end()};
    }
  }
  return {};
}

std::locale with_messages(const std::string& tag) {
  boost::locale::gnu_gettext::messages_info info;
  const std::size_t dash = std::min(tag.find('-'), tag.size());
  info.language = tag.substr(0, dash);
  info.country = tag.substr(std::min(dash + 1, tag.size()));
  info.encoding = "UTF-8";
  info.paths = {""};
  info.domains.emplace_back("sheets");
  info.callback = read_catalogue;
  return {std::locale::classic(), boost::locale::gnu_gettext::create_messages_facet<char>(info)};
}

/// Each thread keeps the last of what takes long to set up, since a job's sheets mostly share it.
const Messages& messages_for(const std::string& tag) {
  thread_local std::pair<std::string, std::locale> last;
  if (last.first != tag) {
    last = {tag, with_messages(tag)};
  }
  return std::use_facet<Messages>(last.second);
}

std::string format_in(const std::string& tag, Date day, UDateFormatStyle style) {
  // To ICU, English without a region is American.
  const std::string locale = tag == "en" ? "en-GB" : tag;
  UErrorCode status = U_ZERO_ERROR;
  const Handle<UDateFormat, udat_close> format(
      udat_open(UDAT_NONE, style, locale.c_str(), u"GMT", -1, nullptr, 0, &status));
  const std::chrono::duration<UDate, std::milli> time =
      std::chrono::sys_days(day).time_since_epoch();
  std::array<UChar, 100> text{};
  const int size =
      udat_format(format.get(), time.count(), text.data(), text.size(), nullptr, &status);
  if (U_FAILURE(status) != 0) {
    throw std::runtime_error(std::string("cannot write the date: ") + u_errorName(status));
  }
  return boost::locale::conv::utf_to_utf<char>(text.data(), text.data() + size);
}

} // namespace

std::string Words::translate(std::string_view english) const {
  const std::string id(english);
  const char* found = id.empty() ? nullptr : messages_for(tag_).get(0, nullptr, id.c_str());
  return found != nullptr ? found : id;
}

std::string Words::translate_plural(std::string_view one, std::string_view many, int count) const {
  if (const char* found = messages_for(tag_).get(0, nullptr, std::string(one).c_str(), count)) {
    return found;
  }
  return std::string(count == 1 ? one : many);
}

std::string Words::date(Date day, bool brief) const {
  thread_local std::pair<std::tuple<std::string, Date, bool>, std::string> last;
  if (!day.ok()) {
    return "";
  }
  if (last.first != std::tuple(tag_, day, brief)) {
    last = {{tag_, day, brief}, format_in(tag_, day, brief ? UDAT_MEDIUM : UDAT_FULL)};
  }
  return last.second;
}

std::string fill_in(std::string text, std::string_view field, std::string_view value) {
  boost::replace_all(text, fmt::format("{{{}}}", field), value);
  return text;
}

} // namespace mazespool::renderers
