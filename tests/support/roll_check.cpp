#include "tests/support/roll_check.hpp"

#include "preview/receipt.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace mazespool::test {
namespace {

/// Every dot and letter on a piece of paper, by its place from the top of the piece, in order.
using Ink = std::vector<std::tuple<int, int, char32_t>>;

/// The last is what is still in the printer.
std::vector<Ink> pieces_of(const std::string& bytes, const spec::Model& model) {
  const preview::Receipt receipt = preview::read_receipt(bytes, model);
  std::vector<Ink> pieces(receipt.cuts.size() + 1);
  const auto mark = [&](int x, int y, char32_t letter) {
    const auto piece = std::ranges::upper_bound(receipt.cuts, y) - receipt.cuts.begin();
    pieces[piece].emplace_back(y - (piece == 0 ? 0 : receipt.cuts[piece - 1]), x, letter);
  };
  for (int y = 0; y < receipt.dots.height(); ++y) {
    for (int x = 0; x < receipt.dots.width(); ++x) {
      if (receipt.dots.black(x, y)) {
        mark(x, y, 0);
      }
    }
  }
  for (const preview::PrintedCharacter& character : receipt.characters) {
    mark(character.x, character.y, character.letter);
  }
  for (Ink& piece : pieces) {
    std::ranges::sort(piece);
  }
  return pieces;
}

} // namespace

std::string bytes_of(const api::JobContent& content) {
  std::string bytes;
  for (const api::Binary& sheet : content.sheets) {
    bytes += sheet.bytes;
  }
  return bytes;
}

RollReport check_roll(const std::string& obeyed, const api::JobContent& job) {
  const spec::Model model = spec::find_model(job.model, job.overrides);
  std::vector<Ink> sheets = pieces_of(bytes_of(job), model);
  sheets.pop_back();
  std::vector<Ink> pieces = pieces_of(obeyed, model);
  if (!pieces.back().empty()) {
    return {"the last piece was not cut off"};
  }
  std::erase(pieces, Ink());
  RollReport report;
  std::size_t whole = 0;
  const auto is_part_of = [&](const Ink& piece, std::size_t sheet) {
    return sheet < sheets.size() && std::ranges::includes(sheets[sheet], piece);
  };
  for (const Ink& piece : pieces) {
    if (whole < sheets.size() && piece == sheets[whole]) {
      ++whole;
    } else if (is_part_of(piece, whole) || is_part_of(piece, whole - 1)) {
      ++report.extra;
    } else {
      return {fmt::format("garbage after {} whole sheets", whole)};
    }
  }
  if (whole < sheets.size()) {
    report.fault = fmt::format("only {} of {} sheets are whole", whole, sheets.size());
  }
  return report;
}

} // namespace mazespool::test
