#include "renderers/layout/quest_art.hpp"

#include "maze/sums.hpp"
#include "renderers/layout/art.hpp"
#include "renderers/layout/label.hpp"

namespace mazespool::renderers {
namespace {

using Sort = maze::Token::Sort;

// The room that a token needs to be read, in millimetres.
constexpr double kRoomForASum = 6.4;
constexpr double kRoomForASumInARow = 9;
constexpr double kRoomForALetter = 4;

/// How much of a cell's width is free of its walls.
double free_share(const maze::Recipe& recipe) {
  if (recipe.shape == maze::Shape::triangle) {
    return 0.6;
  }
  return recipe.weave != 0 ? 0.66 : 0.86;
}

double box_size(const Paper& paper) {
  return 14 * paper.scale;
}

/// A to Z, and then AA, AB and so on.
std::u32string name_of_sum(std::size_t nth) {
  constexpr std::size_t kLetters = 26;
  const auto last = static_cast<char32_t>('A' + nth % kLetters);
  return nth < kLetters ? std::u32string{last} : name_of_sum(nth / kLetters - 1) + last;
}

/// As on a die, within a box `size` across.
Layer dots_to_count(std::size_t count, Point centre, double size) {
  constexpr std::array<Point, 3> kPairs{{{1, -1}, {1, 1}, {1, 0}}};
  const double radius = size * 0.15;
  Layer dots{Ink::art, radius / 4, {}, Fill::solid};
  for (const Point pair : std::span(kPairs).first(count / 2)) {
    dots.lines.add(Arc{centre + pair * (size * 0.36), radius});
    dots.lines.add(Arc{centre - pair * (size * 0.36), radius});
  }
  if (count % 2 == 1) {
    dots.lines.add(Arc{centre, radius});
  }
  return dots;
}

} // namespace

double least_cell_for_quest(const Paper& paper, const maze::Recipe& recipe) {
  if (recipe.quest == maze::Quest::none) {
    return 0;
  }
  // A plain maze on a roll can make up in length for its wide cells; a circle or a mask cannot.
  const bool may_list =
      paper.size.y == kEndless && (recipe.shape == maze::Shape::circle || recipe.masked());
  const bool holds_sums = recipe.quest == maze::Quest::sums && !may_list;
  // All is in small print on a page that is shared among several mazes.
  const double scale = paper.per_page > 2 ? 0.8 : 1;
  return (holds_sums ? kRoomForASum : kRoomForALetter) * scale / free_share(recipe);
}

double tally_height(const Paper& paper, maze::Quest quest) {
  const bool has_tally = quest == maze::Quest::collect || quest == maze::Quest::spell;
  return has_tally ? box_size(paper) * 1.35 : 0;
}

QuestArt::QuestArt(const Paper& paper, const maze::Puzzle& puzzle, double cell, bool solution)
    : paper_(paper), maze_(puzzle.maze), recipe_(puzzle.recipe), tokens_(tokens_of(puzzle)),
      room_(std::min(cell * free_share(recipe_), 24.0)), solution_(solution),
      lists_sums_(paper.size.y == kEndless && room_ < 0.85 * kRoomForASum) {}

void QuestArt::add_sum(std::u32string_view question, Point centre, double size,
                       Drawing& drawing) const {
  if (question.front() == maze::kCountingDot) {
    drawing.push_back(dots_to_count(question.size(), centre, size * 0.66));
  } else if (question.size() <= 3 && size >= kRoomForASumInARow) {
    drawing.push_back(label(paper_, question, centre, {size * 0.8, size * 0.42}, Ink::art));
  } else {
    // One number above the other, as in an exercise book, and so clear of the results beside it.
    const std::size_t sign = question.find_first_not_of(U"0123456789");
    const Point half_line{0, size * 0.23};
    const Point room{size * 0.82, size * 0.33};
    drawing.push_back(label(paper_, question.substr(0, sign), centre - half_line, room, Ink::art));
    drawing.push_back(label(paper_, question.substr(sign), centre + half_line, room, Ink::art));
  }
}

void QuestArt::add_token(const maze::Token& token, Point centre, Drawing& drawing) const {
  const bool marked = solution_ && token.right;
  const Ink ink = marked ? Ink::route : Ink::wall;
  // A small cell has no room to spare.
  const double share = room_ < 5 ? 0.66 : 0.52;
  switch (token.sort) {
  case Sort::thing: {
    Layer gem{marked ? Ink::route : Ink::art, art_weight(paper_, room_) * (room_ < 4 ? 0.6 : 1)};
    gem.lines.add(gem_art(), room_ * 0.86, centre - Point{room_, room_} * 0.43);
    drawing.push_back(std::move(gem));
    return;
  }
  case Sort::sum:
    return add_sum(token.text, centre, room_, drawing);
  case Sort::letter:
  case Sort::result:
    drawing.push_back(label(paper_, token.text, centre, Point{0.76, share} * room_, ink));
    if (marked && room_ >= kRoomForALetter) {
      drawing.push_back({ink, art_weight(paper_, 0), {{}, {Arc{centre, room_ * 0.52}}}});
    }
    return;
  }
}

std::vector<Point> QuestArt::places(const Projection& projection) const {
  std::vector<Point> centres(tokens_.size());
  std::ranges::transform(tokens_, centres.begin(), [&](const maze::Token& token) {
    return projection.from_grid(centre_of(maze_, token.cell));
  });
  return centres;
}

Drawing QuestArt::in_maze(const Projection& projection) const {
  const std::vector<Point> centres = places(projection);
  Drawing drawing;
  std::size_t sums = 0;
  for (std::size_t i = 0; i < tokens_.size(); ++i) {
    if (tokens_[i].sort == Sort::sum && lists_sums_) {
      drawing.push_back(
          label(paper_, name_of_sum(sums++), centres[i], Point{0.8, 0.7} * room_, Ink::art));
    } else {
      add_token(tokens_[i], centres[i], drawing);
    }
  }
  return drawing;
}

std::vector<maze::Token> QuestArt::right_tokens(Sort sort) const {
  std::vector<maze::Token> found;
  std::ranges::copy_if(tokens_, std::back_inserter(found), [sort](const maze::Token& token) {
    return token.right && token.sort == sort;
  });
  return found;
}

/// A place for each token. Only a roll has room for more than one row.
Picture QuestArt::tally(const std::vector<maze::Token>& tokens) const {
  constexpr double kPitch = 1.15;
  constexpr double kLeastBox = 5.5;
  const auto count = static_cast<int>(tokens.size());
  const int most = static_cast<int>(paper_.size.x / (kLeastBox * kPitch));
  const int rows = paper_.size.y == kEndless ? (count + most - 1) / most : 1;
  const int columns = (count + rows - 1) / rows;
  const double size = std::min(box_size(paper_), paper_.size.x / (columns * kPitch));
  const double pitch = size * kPitch;
  const double height = tally_height(paper_, recipe_.quest) + (rows - 1) * pitch;
  Picture picture{(paper_.size.x - columns * pitch) / 2, {columns * pitch, height}};
  Layer places{Ink::art, art_weight(paper_, size)};
  for (int nth = 0; nth < count; ++nth) {
    const maze::Tile place{nth % columns, nth / columns};
    const Point centre = Point{place.x + 0.5, place.y + 0.5} * pitch;
    const Point corner = centre - Point{size, size} * 0.5;
    if (tokens[nth].sort == Sort::thing) {
      places.lines.add(gem_art(), size, corner);
      continue;
    }
    places.lines.add_frame(corner, {size, size});
    if (solution_) {
      picture.drawing.push_back(
          label(paper_, tokens[nth].text, centre, Point{0.8, 0.6} * size, Ink::route));
    }
  }
  picture.drawing.push_back(std::move(places));
  return picture;
}

Picture QuestArt::list_of_sums() const {
  constexpr Point kEntry{23.5, 6.5};
  constexpr Point kName{4, 2.8};
  const std::vector<maze::Token> sums = right_tokens(Sort::sum);
  const std::vector<maze::Token> results = right_tokens(Sort::result);
  const auto columns = std::max<std::size_t>(paper_.size.x / kEntry.x, 1);
  const double width = paper_.size.x / static_cast<double>(columns);
  Picture list{0, {paper_.size.x, 1}};
  for (std::size_t nth = 0; nth < sums.size(); ++nth) {
    const maze::Tile place{static_cast<int>(nth % columns), static_cast<int>(nth / columns)};
    const Point left{place.x * width, (place.y + 0.5) * kEntry.y};
    const auto write = [&](const std::u32string& text, double x, Point room) {
      list.drawing.push_back(label(paper_, text, left + Point{x, 0}, room, Ink::wall));
    };
    write(name_of_sum(nth) + U":", 2.5, kName);
    if (sums[nth].text.front() == maze::kCountingDot) {
      list.drawing.push_back(dots_to_count(sums[nth].text.size(), left + Point{10, 0}, 5));
    } else {
      write(sums[nth].text + U"=", 11, {11, kName.y});
    }
    if (solution_) {
      write(results[nth].text, 19.8, {5.2, kName.y});
    }
    list.size.y = left.y + kEntry.y * 0.75;
  }
  return list;
}

Layout QuestArt::below_maze() const {
  switch (recipe_.quest) {
  case maze::Quest::none:
    return {};
  case maze::Quest::collect:
    return {tally(tokens_)};
  case maze::Quest::spell: {
    std::vector<maze::Token> letters;
    letters.reserve(recipe_.word.size());
    for (const maze::Letter& letter : recipe_.word) {
      letters.push_back({.sort = Sort::letter, .text = letter});
    }
    return {tally(letters)};
  }
  case maze::Quest::sums:
    return lists_sums_ ? Layout{list_of_sums()} : Layout{};
  }
  no_such_case();
}

} // namespace mazespool::renderers
