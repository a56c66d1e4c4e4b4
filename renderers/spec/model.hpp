#pragma once

#include "base/names.hpp"
#include "base/option.hpp"
#include "base/units.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace mazespool::spec {

/// Only the tables of backends and of interpreters choose by it. All other code asks the model
/// what it can do.
enum class Language { escpos, casio, hpgl, gcode, pdf };

std::string_view name_of(Language language);

/// How the names of files in that language end, the usual way first.
std::vector<std::string_view> file_endings(Language language);

/// How a device can be asked what it is doing.
enum class StatusProtocol { none, escpos, hpgl, grbl };

enum class Support { no, uncertain, yes };

/// A character of 12 by 24 dots: a number for each row, with the leftmost dot in bit 11.
using GlyphRows = std::array<std::uint16_t, 24>;

struct ReceiptFacts {
  Dots line;
  int dpi = 0;
  bool cutter = false;
  /// Where this is uncertain they are used only for a style that is asked for by name.
  Support custom_characters = Support::uncertain;
  int motion_units_per_dot = 1;
  /// Knows `ESC *` and the `GS (` family.
  bool extended_commands = false;
  /// Answers `GS ( H` once a sheet is on paper.
  bool confirms_printing = false;
  bool may_start_in_chinese = false;
  /// Prints a raster twice as wide and tall when asked to.
  bool double_size = true;
  /// Takes pictures by `ESC *`, and not as rasters.
  bool column_pictures = false;
  Dots font_width{12};
  /// The owner's own wall for the style `blocks`.
  std::optional<GlyphRows> block_glyph;

  bool operator==(const ReceiptFacts&) const = default;
};

/// What only its owner can know of a home-built plotter.
struct PenCommands {
  /// Lines of G-code, each with its newline.
  std::string up;
  std::string down;

  bool operator==(const PenCommands&) const = default;
};

struct PlotterFacts {
  /// How far the paper may go back behind the furthest point reached, where that has a limit.
  Millimetres feed_back;
  double millimetres_per_second = 0;
  int pens = 1;
  int most_pens = 1;
  /// The unit of its coordinates.
  Millimetres step;
  /// What a fitted sheet leaves free of the area, on each side.
  Millimetres margin;
  /// Its x runs along the sheet's length, so that a sheet lies on its side.
  bool turned = false;
  bool draws_arcs = true;
  /// The number by which the machine is told its paper, if it can be.
  std::optional<int> paper_code;
  /// For a machine that has no command of its own for the pen.
  std::optional<PenCommands> pen_commands;
  /// It finds its corner by its switches before each sheet.
  bool homes = false;

  bool operator==(const PlotterFacts&) const = default;
};

struct OfficeFacts {
  /// The paper's name in IPP.
  std::string_view medium;

  bool operator==(const OfficeFacts&) const = default;
};

/// Words in a device's own name or IEEE 1284 ID that give its model away: in capitals, with `|`
/// between them. A family's sign counts only if no model's name is there.
struct Signs {
  std::string_view names;
  std::string_view family;

  bool operator==(const Signs&) const = default;
};

/// A kind of printer.
struct Model {
  std::string_view name;
  std::string_view description;
  Language language = Language::escpos;
  StatusProtocol status_protocol = StatusProtocol::none;
  /// What the device can mark; for an office printer, the whole page.
  Millimetres width;
  /// Empty on a roll.
  std::optional<Millimetres> length;
  /// What a sheet stays within unless the user asks for a certain size and cell.
  Millimetres fitted_width;
  std::optional<Millimetres> fitted_length;
  std::variant<ReceiptFacts, PlotterFacts, OfficeFacts> facts;
  Signs signs;
  /// For a serial address that gives none.
  int usual_baud = 19200;

  bool operator==(const Model&) const = default;

  [[nodiscard]] bool has_dot_grid() const { return std::holds_alternative<ReceiptFacts>(facts); }
  [[nodiscard]] bool draws_with_pen() const { return std::holds_alternative<PlotterFacts>(facts); }
  /// A whole job, with its copies, is one file of pages, and a page may hold several mazes.
  [[nodiscard]] bool takes_one_document() const {
    return std::holds_alternative<OfficeFacts>(facts);
  }
  /// A sheet that is broken off stays in the device, and cannot be cut away.
  [[nodiscard]] bool break_spoils_paper() const { return draws_with_pen(); }
  /// Only a Casio draws from wherever its paper stands.
  [[nodiscard]] bool has_bed() const { return draws_with_pen() && plotter().feed_back.value == 0; }
  [[nodiscard]] bool fed_by_hand() const { return draws_with_pen() && length; }
  /// It cannot find its corner, so after a broken sheet a person must put the pen there.
  [[nodiscard]] bool starts_where_pen_stands() const {
    return draws_with_pen() && plotter().pen_commands && !plotter().homes;
  }
  /// Empty for a device that does not choose among papers.
  [[nodiscard]] std::string_view ipp_medium() const;

  /// For a model that has_dot_grid(), and for one that draws_with_pen().
  [[nodiscard]] const ReceiptFacts& receipt() const { return std::get<ReceiptFacts>(facts); }
  [[nodiscard]] const PlotterFacts& plotter() const { return std::get<PlotterFacts>(facts); }
};

std::span<const Model> models();

/// The options that correct a model's facts for one printer: --width, --dpi, --no-cutter...
const std::vector<OptionInfo>& model_options();

/// The row of that name, which may be of no use until it is corrected. Throws UsageError.
const Model& model_named(std::string_view name);

/// Throws UsageError.
Model corrected(Model model, const Settings& overrides);

/// The model of that name with `overrides` applied. Throws UsageError.
Model find_model(std::string_view name, const Settings& overrides = {});

/// The model that an IEEE 1284 ID or a product name suggests; empty if none.
std::string_view guess_model(std::string_view identity);

/// Lays `changes` over `overrides`, so that --cutter replaces an earlier --no-cutter.
Settings merge_overrides(Settings overrides, const Settings& changes);

} // namespace mazespool::spec
