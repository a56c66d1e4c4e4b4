#pragma once

#include "base/names.hpp"
#include "base/option.hpp"
#include "base/units.hpp"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace mazespool::spec {

enum class Language { escpos, casio, pdf };
inline constexpr Names<Language, 3> kLanguages{{"escpos", "casio", "pdf"}};

enum class Support { no, uncertain, yes };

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
};

struct PlotterFacts {
  /// How far the paper may go back behind the furthest point reached.
  Millimetres feed_back;
  double millimetres_per_second = 0;
};

/// A kind of printer. Of `receipt` and `plotter`, only the one for its language means anything.
struct Model {
  std::string_view name;
  std::string_view description;
  Language language = Language::escpos;
  /// What the device can mark; for an office printer, the whole page.
  Millimetres width;
  /// Empty on a roll.
  std::optional<Millimetres> length;
  /// What a sheet stays within unless the user asks for a certain size and cell.
  Millimetres fitted_width;
  std::optional<Millimetres> fitted_length;
  ReceiptFacts receipt;
  PlotterFacts plotter;

  [[nodiscard]] bool sheet_fed() const { return language == Language::casio && length; }
};

std::span<const Model> models();

/// The options that correct a model's facts for one printer: --width, --dpi, --no-cutter...
const std::vector<OptionInfo>& model_options();

/// The model of that name with `overrides` applied. Throws UsageError.
Model find_model(std::string_view name, const Settings& overrides = {});

/// Lays `changes` over `overrides`, so that --cutter replaces an earlier --no-cutter.
Settings merge_overrides(Settings overrides, const Settings& changes);

} // namespace mazespool::spec
