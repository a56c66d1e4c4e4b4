#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace mazespool::drivers {

/// How a printer that takes no PDF wants its pages.
struct RasterFormat {
  /// Apple raster, or else PWG raster.
  bool apple = false;
  /// The colour space and depth as PWG 5102.4 names them, such as srgb_8.
  std::string type;
  int dpi_across = 0;
  int dpi_down = 0;
  /// How the back of a sheet is to be turned, in the same standard's words.
  std::string sheet_back = "normal";

  [[nodiscard]] const char* media_type() const { return apple ? "image/urf" : "image/pwg-raster"; }
};

/// What a printer or a queue says that it takes. One that says nothing is believed to take all.
class Offer {
public:
  /// The attributes to ask for.
  static const std::vector<const char*>& attributes();

  /// `values` are as IPP's tools show them, such as "300dpi,600x300dpi".
  void add(const std::string& attribute, std::string_view values);

  /// Empty if it is to be sent a PDF.
  [[nodiscard]] std::optional<RasterFormat> raster() const;
  /// The names in IPP of its usual paper, and then of those that are loaded.
  [[nodiscard]] std::vector<std::string> usual_media() const;
  /// Whether any of its papers is as large as that one.
  [[nodiscard]] bool has_room_for(const std::string& medium) const;
  [[nodiscard]] bool has_sides(const std::string& sides) const;
  /// Whether each sheet comes to lie on top of the one before, with its print showing.
  [[nodiscard]] bool stacks_face_up() const;

private:
  [[nodiscard]] const std::vector<std::string>& values_of(const std::string& attribute) const;
  [[nodiscard]] bool lists(const std::string& attribute, std::string_view value) const;
  [[nodiscard]] std::optional<RasterFormat> raster(bool apple) const;

  std::map<std::string, std::vector<std::string>> values_;
};

} // namespace mazespool::drivers
