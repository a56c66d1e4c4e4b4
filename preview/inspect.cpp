#include "preview/inspect.hpp"

#include "preview/interpreters.hpp"

#include <fmt/core.h>

#include <array>

namespace mazespool::preview {

namespace {

/// What a file plainly is, by how it begins; empty if it may be a printer's stream.
std::string_view format_of(std::string_view bytes) {
  using namespace std::string_view_literals;
  constexpr auto kSignatures = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"%PDF-", "a PDF"},
      {"%!PS", "PostScript"},
      {"\x89PNG", "a PNG picture"},
      {"\xFF\xD8\xFF", "a JPEG picture"},
      {"GIF87a", "a GIF picture"},
      {"GIF89a", "a GIF picture"},
      {"II*\0"sv, "a TIFF picture"},
      {"MM\0*"sv, "a TIFF picture"},
      {"P4\n", "a PBM picture"},
      {"<svg", "an SVG picture"},
      {"<?xml", "an SVG or other XML file"},
      {"<!DOCTYPE", "a web page"},
      {"<!doctype", "a web page"},
      {"<html", "a web page"},
      {"{\\rtf", "a document"},
      {"PK\x03\x04", "a document or a zip file"},
      {"\x1F\x8B\x08", "a compressed file"},
      {"\x7F"
       "ELF",
       "a program"},
  });
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  bytes.remove_prefix(bytes.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
  bytes.remove_prefix(std::min(bytes.find_first_not_of(" \r\n"), bytes.size()));
  for (const auto& [signature, format] : kSignatures) {
    if (bytes.starts_with(signature)) {
      return format;
    }
  }
  return "";
}

} // namespace

Estimate& Estimate::operator+=(const Estimate& other) {
  bytes += other.bytes;
  paper = paper + other.paper;
  ink = ink + other.ink;
  seconds += other.seconds;
  pieces += other.pieces;
  return *this;
}

Inspection inspect(std::string_view bytes, const spec::Model& model) {
  if (const std::string_view format = format_of(bytes);
      !format.empty() && !model.takes_one_document()) {
    Inspection foreign;
    foreign.report_danger(0,
                          fmt::format("this is {}, and not in the printer's own language", format));
    return foreign;
  }
  return interpreter_of(model).inspect(bytes, model);
}

Plot read_plot(std::string_view bytes, const spec::Model& model) {
  return interpreter_of(model).plot(bytes, model);
}

std::string describe(const Estimate& estimate, const spec::Model& model, std::optional<int> baud) {
  return interpreter_of(model).describe(estimate, baud);
}

} // namespace mazespool::preview
