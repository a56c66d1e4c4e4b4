#include "preview/interpreters.hpp"

#include "preview/escpos/mechanism.hpp"
#include "preview/plot_readers.hpp"
#include "preview/receipt.hpp"

#include <fmt/core.h>

#include <cmath>

namespace mazespool::preview {
namespace {

/// A start bit, eight data bits and a stop bit.
constexpr double kBitsPerByte = 10;

double seconds_on_line(std::size_t bytes, int baud) {
  return static_cast<double>(bytes) * kBitsPerByte / baud;
}

Inspection inspect_receipt(std::string_view bytes, const spec::Model& model) {
  Receipt receipt = read_receipt(bytes, model, Inked::no);
  const Millimetres printed = to_millimetres(Dots(receipt.dots.height()), model.receipt().dpi);
  const auto cuts = static_cast<double>(receipt.cuts.size());
  return {std::move(static_cast<Reading&>(receipt)),
          {.bytes = bytes.size(),
           .paper = printed + virtual_printer::kCutterDistance * cuts,
           .seconds = seconds_on_line(bytes.size(), kEstimateBaud),
           .pieces = std::max(static_cast<int>(cuts), 1)}};
}

Inspection inspect_plot(std::string_view bytes, const spec::Model& model) {
  Plot plot = read_plot(bytes, model);
  const Estimate estimate{bytes.size(), plot.length, plot.ink, plot.seconds, 1};
  return {std::move(static_cast<Reading&>(plot)), estimate};
}

Inspection inspect_pdf(std::string_view bytes, const spec::Model& /*model*/) {
  Inspection document{{.boundaries = {static_cast<std::uint32_t>(bytes.size())}},
                      {.bytes = bytes.size()}};
  if (!bytes.starts_with("%PDF-")) {
    document.report_danger(0, "this is not a PDF file");
  }
  return document;
}

std::string in_words(Millimetres length) {
  return length.value < 995 ? fmt::format("{:.0f} cm", length.value / 10)
                            : fmt::format("{:.1f} m", length.value / 1000);
}

std::string in_words(double seconds) {
  const long whole = std::lround(seconds);
  if (whole < 10) {
    return fmt::format("{:.1f} s", seconds);
  }
  if (whole < 100) {
    return fmt::format("{} s", whole);
  }
  return whole < 3600 ? fmt::format("{} min {} s", whole / 60, whole % 60)
                      : fmt::format("{} h {} min", whole / 3600, whole / 60 % 60);
}

std::string describe_receipt(const Estimate& estimate, std::optional<int> baud) {
  std::string words = in_words(estimate.paper) + " of paper";
  if (baud) {
    words += fmt::format(", at least {} on its serial line",
                         in_words(seconds_on_line(estimate.bytes, *baud)));
  }
  return words;
}

std::string describe_plot(const Estimate& estimate, std::optional<int> baud) {
  const double on_the_line = baud ? seconds_on_line(estimate.bytes, *baud) : 0;
  return fmt::format("about {} to plot, {} of ink",
                     in_words(std::max(estimate.seconds, on_the_line)), in_words(estimate.ink));
}

std::string describe_pdf(const Estimate& estimate, std::optional<int> /*baud*/) {
  if (estimate.pieces == 0) {
    return "a PDF";
  }
  return fmt::format("{} page{}", estimate.pieces, estimate.pieces == 1 ? "" : "s");
}

constexpr Interpreter kEscPos{inspect_receipt, drawn_paper::receipt_pages, describe_receipt};
constexpr Interpreter kCasio{inspect_plot, drawn_paper::plot_pages, describe_plot, read_casio};
constexpr Interpreter kHpgl{inspect_plot, drawn_paper::plot_pages, describe_plot, read_hpgl};
constexpr Interpreter kGcode{inspect_plot, drawn_paper::plot_pages, describe_plot, read_gcode};
constexpr Interpreter kPdf{inspect_pdf, nullptr, describe_pdf};

} // namespace

const Interpreter& interpreter_of(const spec::Model& model) {
  switch (model.language) {
  case spec::Language::escpos:
    return kEscPos;
  case spec::Language::casio:
    return kCasio;
  case spec::Language::hpgl:
    return kHpgl;
  case spec::Language::gcode:
    return kGcode;
  case spec::Language::pdf:
    return kPdf;
  }
  no_such_case();
}

} // namespace mazespool::preview
