#include "renderers/spec/nearest_model.hpp"

#include "base/edit_distance.hpp"
#include "base/text.hpp"
#include "renderers/spec/model.hpp"

#include <fmt/core.h>

namespace mazespool::spec {
namespace {

constexpr std::size_t kLongestName = 60;
/// Fewer letters in common may be chance.
constexpr std::size_t kTelling = 3;

/// Its letters and digits, so that "TM T88V" and "tm-t88v" are the same.
std::string squeezed(std::string_view text) {
  std::string kept = lower_case(text);
  std::erase_if(kept, [](char c) { return !is_digit(c) && (c < 'a' || c > 'z'); });
  return kept;
}

std::size_t letters_shared(const std::string& typed, const std::string& name) {
  if (typed.starts_with(name) || (name.size() >= kTelling && typed.find(name) != typed.npos)) {
    return name.size();
  }
  const std::size_t longer = std::max(typed.size(), name.size());
  const std::size_t edits = edit_distance(typed, name);
  return longer > kTelling + edits && edits <= longer / 3 ? longer - edits - 1 : 0;
}

std::size_t letters_described(std::string typed, const Model& model) {
  const std::string known = squeezed(model.name) + ' ' + squeezed(model.description);
  if (const std::string all = squeezed(typed); all.size() > 1 && known.find(all) != known.npos) {
    return all.size();
  }
  std::ranges::replace(typed, '-', ' ');
  std::size_t letters = 0;
  for (const std::string_view part : split(typed, ' ')) {
    const std::string word = squeezed(part);
    if (word.size() >= kTelling && word != "printer" && known.find(word) != known.npos) {
      letters += word.size();
    }
  }
  return letters;
}

/// In letters that agree.
std::size_t likeness(std::string_view typed, const Model& model) {
  std::size_t best = std::max(letters_described(std::string(typed), model),
                              letters_shared(squeezed(typed), squeezed(model.name)));
  for (const std::string_view sign : split(model.signs.names, '|')) {
    best = std::max(best, letters_shared(squeezed(typed), squeezed(sign)));
  }
  return best;
}

} // namespace

std::string hint_for_unknown_model(std::string_view typed) {
  typed = typed.substr(0, kLongestName);
  if (squeezed(typed).find("tmu") != std::string::npos) {
    return "Epson's TM-U printers strike dots that are not square, and cannot print these sheets";
  }
  // Among equals, a model that stands for a whole family is the safest.
  const Model& nearest = *std::ranges::max_element(models(), {}, [&](const Model& model) {
    return std::pair(likeness(typed, model), !model.signs.family.empty());
  });
  if (likeness(typed, nearest) == 0) {
    return "take generic-58 or generic-80 for a receipt printer, and a4 or letter for an inkjet or "
           "laser; 'mazespool models' lists all";
  }
  return fmt::format("the nearest is --model {}: {}; 'mazespool models' lists all", nearest.name,
                     nearest.description);
}

} // namespace mazespool::spec
