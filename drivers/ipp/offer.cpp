#include "drivers/ipp/offer.hpp"

#include "base/numbers.hpp"
#include "base/text.hpp"

#include <cups/cups.h>

#include <algorithm>
#include <array>
#include <climits>

namespace mazespool::drivers {
namespace {

/// A keyword of PWG raster, and what stands for it in `urf-supported`, if anything does.
struct Keyword {
  std::string_view pwg;
  std::string_view apple;
};

/// Best first.
constexpr std::array<Keyword, 3> kColourTypes{
    {{"srgb_8", "SRGB24"}, {"rgb_8", "DEVRGB24"}, {"adobe-rgb_8", "ADOBERGB24"}}};
constexpr std::array<Keyword, 4> kGreyTypes{
    {{"sgray_8", "W8"}, {"black_8", ""}, {"black_1", ""}, {"sgray_1", ""}}};

constexpr std::array<Keyword, 3> kSheetBacks{
    {{"flipped", "DM2"}, {"rotated", "DM3"}, {"manual-tumble", "DM4"}}};

using Resolution = std::pair<int, int>;

/// From "RS300-600".
std::vector<Resolution> apple_resolutions(const std::vector<std::string>& keywords) {
  std::vector<Resolution> resolutions;
  for (const std::string_view keyword : keywords) {
    if (keyword.starts_with("RS")) {
      for (const std::string_view number : split(keyword.substr(2), '-')) {
        const int dpi = parse_number<int>(number).value_or(0);
        resolutions.emplace_back(dpi, dpi);
      }
    }
  }
  return resolutions;
}

/// From "300dpi" and "600x300dpi".
std::vector<Resolution> pwg_resolutions(const std::vector<std::string>& values) {
  std::vector<Resolution> resolutions;
  for (const std::string_view value : values) {
    if (value.ends_with("dpi")) {
      const std::vector<std::string_view> numbers = split(value.substr(0, value.size() - 3), 'x');
      resolutions.emplace_back(parse_number<int>(numbers.front()).value_or(0),
                               parse_number<int>(numbers.back()).value_or(0));
    }
  }
  return resolutions;
}

/// The coarsest in which walls look smooth, since a finer one only makes the printer wait.
std::optional<Resolution> best_of(std::vector<Resolution> resolutions) {
  constexpr int kCoarsest = 72;
  constexpr int kSmooth = 300;
  constexpr int kFinest = 2400;
  std::erase_if(resolutions, [](Resolution each) {
    return std::min(each.first, each.second) < kCoarsest ||
           std::max(each.first, each.second) > kFinest;
  });
  if (resolutions.empty()) {
    return std::nullopt;
  }
  return std::ranges::min(resolutions, {}, [](Resolution each) {
    return std::pair(-std::min({each.first, each.second, int{kSmooth}}), each.first * each.second);
  });
}

} // namespace

const std::vector<const char*>& Offer::attributes() {
  static const std::vector<const char*> names{"color-supported",
                                              "document-format-supported",
                                              "media-default",
                                              "media-ready",
                                              "media-supported",
                                              "output-bin-default",
                                              "print-color-mode-default",
                                              "pwg-raster-document-resolution-supported",
                                              "pwg-raster-document-sheet-back",
                                              "pwg-raster-document-type-supported",
                                              "sides-supported",
                                              "urf-supported"};
  return names;
}

void Offer::add(const std::string& attribute, std::string_view values) {
  for (const std::string_view value : split(values, ',')) {
    values_[attribute].emplace_back(trim(value));
  }
}

const std::vector<std::string>& Offer::values_of(const std::string& attribute) const {
  static const std::vector<std::string> none;
  const auto found = values_.find(attribute);
  return found != values_.end() ? found->second : none;
}

bool Offer::lists(const std::string& attribute, std::string_view value) const {
  return !value.empty() && std::ranges::count(values_of(attribute), value) > 0;
}

std::optional<RasterFormat> Offer::raster(bool apple) const {
  const auto has = [&](const char* attribute, const Keyword& keyword) {
    return apple ? lists("urf-supported", keyword.apple) : lists(attribute, keyword.pwg);
  };
  // Colour goes to a printer without it only if that takes nothing else.
  const bool grey =
      lists("color-supported", "false") || lists("print-color-mode-default", "monochrome");
  std::vector<Keyword> types(kColourTypes.begin(), kColourTypes.end());
  types.insert(grey ? types.begin() : types.end(), kGreyTypes.begin(), kGreyTypes.end());
  const auto type = std::ranges::find_if(
      types, [&](const Keyword& each) { return has("pwg-raster-document-type-supported", each); });
  const std::optional<Resolution> resolution =
      best_of(apple ? apple_resolutions(values_of("urf-supported"))
                    : pwg_resolutions(values_of("pwg-raster-document-resolution-supported")));
  if (type == types.end() || !resolution) {
    return std::nullopt;
  }
  RasterFormat format{apple, std::string(type->pwg), resolution->first, resolution->second};
  for (const Keyword& back : kSheetBacks) {
    if (has("pwg-raster-document-sheet-back", back)) {
      format.sheet_back = back.pwg;
    }
  }
  if (!lists("document-format-supported", format.media_type())) {
    return std::nullopt;
  }
  return format;
}

std::optional<RasterFormat> Offer::raster() const {
  if (lists("document-format-supported", "application/pdf")) {
    return std::nullopt;
  }
  // Phones send Apple raster, so makers have tried that the most.
  const std::optional<RasterFormat> apple = raster(true);
  return apple ? apple : raster(false);
}

std::vector<std::string> Offer::usual_media() const {
  std::vector<std::string> media = values_of("media-default");
  std::ranges::copy(values_of("media-ready"), std::back_inserter(media));
  return media;
}

bool Offer::has_room_for(const std::string& medium) const {
  // In hundredths of a millimetre. libcups keeps only the last size that it has read from a name.
  const auto size_of = [](const std::string& name) {
    const pwg_media_t* found = pwgMediaForPWG(name.c_str());
    return found != nullptr ? std::pair(found->width, found->length) : std::pair(INT_MAX, INT_MAX);
  };
  const std::pair<int, int> wanted = size_of(medium);
  const std::vector<std::string>& media = values_of("media-supported");
  return media.empty() || std::ranges::any_of(media, [&](const std::string& name) {
           const auto [width, length] = size_of(name);
           return width >= wanted.first && length >= wanted.second;
         });
}

bool Offer::has_sides(const std::string& sides) const {
  return values_of("sides-supported").empty() || lists("sides-supported", sides);
}

bool Offer::stacks_face_up() const {
  return lists("output-bin-default", "face-up");
}

} // namespace mazespool::drivers
