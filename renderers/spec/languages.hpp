#pragma once

#include "base/option_table.hpp"
#include "renderers/spec/request.hpp"

/// The languages of the words on a sheet. A tag is a language and perhaps a region: "de", "en-US".
namespace mazespool::spec {

/// English, and those in renderers/translations/LINGUAS.
std::vector<std::string_view> known_languages();

/// As a tag. Throws UsageError for a language that sheets do not come in.
std::string parse_language(const OptionValue& value);

/// The tag for a locale such as "de_AT.UTF-8", or for a tag; empty if sheets do not come in it.
std::string language_of_locale(std::string_view locale);

/// The job's --language, else the child's, else that of the caller's locale, else English.
std::string language_for(const JobRequest& request, const Child& child);

} // namespace mazespool::spec
