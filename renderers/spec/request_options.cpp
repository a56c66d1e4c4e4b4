#include "renderers/spec/request_options.hpp"

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "maze/code.hpp"
#include "maze/tile_file.hpp"
#include "renderers/spec/children.hpp"
#include "renderers/spec/languages.hpp"
#include "renderers/spec/limits.hpp"
#include "renderers/spec/themes.hpp"

#include <fmt/core.h>

namespace mazespool::spec {
namespace {

using Value = const OptionValue&;
using enum OptionKind;

/// "10x15", also with X, × or *; one number stands for both sides. A side that is no number is 0.
std::pair<long long, long long> read_sides(std::string_view text) {
  const auto side = [](std::string_view part) {
    return parse_number<long long>(trim(part)).value_or(0);
  };
  for (const std::string_view times : {"x", "X", "*", "×"}) {
    if (const std::size_t at = text.find(times); at != std::string_view::npos) {
      return {side(text.substr(0, at)), side(text.substr(at + times.size()))};
    }
  }
  return {side(text), side(text)};
}

maze::Size read_size(Value value) {
  const auto [width, height] = read_sides(value.text);
  if (std::min(width, height) < 1) {
    value.refuse("the cells across and down, such as 10x15");
  }
  if (std::max(width, height) > maze::kLongestSide) {
    value.refuse(fmt::format("a size within the limit of {} cells a side", maze::kLongestSide));
  }
  return {static_cast<int>(width), static_cast<int>(height)};
}

void set_poster(JobRequest& job, Value value) {
  const auto [across, down] = read_sides(value.text);
  if (std::min(across, down) < 1 || std::max(across, down) > kMostPosterPages) {
    value.refuse(fmt::format("the pages across and down, from 1x2 to {0}x{0}", kMostPosterPages));
  }
  job.format.poster = {static_cast<int>(across), static_cast<int>(down)};
}

int read_percent(Value value) {
  const std::string_view number =
      value.text.substr(0, value.text.size() - (value.text.ends_with('%') ? 1 : 0));
  return OptionValue{value.option, number}.whole(0, 100);
}

std::vector<std::string_view> shape_choices() {
  std::vector<std::string_view> choices = maze::kShapes.list();
  choices.emplace_back("any");
  return choices;
}

void set_level(JobRequest& job, Value value) {
  if (!parse_number<int>(trim(value.text))) {
    value.refuse("a number: 1 to 3 are easy, 4 to 7 medium, and 8 to 10 hard; or use --age");
  }
  job.maze.level = value.whole(1, kTopLevel);
}

/// People call both a shape: that of the cells, and that of the whole maze.
void point_to_other_option(Value value, std::string_view other,
                           const std::vector<std::string_view>& its_choices) {
  const std::string name = lower_case(trim(value.text));
  if (std::ranges::count(its_choices, name) > 0 &&
      std::ranges::count(value.option.choices, name) == 0) {
    value.refuse(fmt::format("--{} {}", other, name));
  }
}

void set_shape(JobRequest& job, Value value) {
  point_to_other_option(value, "mask", maze::kMasks.list());
  job.maze.any_shape = value.choice() == maze::kShapes.words.size();
  job.maze.recipe.shape =
      job.maze.any_shape ? maze::Shape::square : static_cast<maze::Shape>(value.choice());
}

void set_mask_text(JobRequest& job, Value value) {
  job.maze.mask_text = clean_text(value.text, "--mask-text");
  if (job.maze.mask_text.empty()) {
    value.refuse("a word or a name");
  }
}

void set_mask_image(JobRequest& job, Value value) {
  if (!value.text.starts_with("\x89PNG")) {
    throw Refusal("--mask-image is not a PNG picture", "save it as PNG");
  }
  job.maze.mask_png = value.text;
}

template <auto Field>
void choose(JobRequest& job, Value value) {
  auto& field = job.maze.recipe.*Field;
  field = static_cast<std::remove_reference_t<decltype(field)>>(value.choice());
}

void set_mask(JobRequest& job, Value value) {
  point_to_other_option(value, "shape", maze::kShapes.list());
  choose<&maze::Recipe::mask>(job, value);
}

void set_algorithm(JobRequest& job, Value value) {
  choose<&maze::Recipe::algorithm>(job, value);
  job.maze.names_algorithm = true;
}

void set_texture(JobRequest& job, Value value) {
  job.maze.texture = job.maze.recipe.texture = read_percent(value);
  job.maze.names_algorithm = true;
}

void set_word(JobRequest& job, Value value) {
  job.maze.word = clean_text(value.text, "--word");
  if (job.maze.word.empty()) {
    value.refuse("a word");
  }
}

/// For the options of a class list, which parse_request() takes all at once.
void read_together(JobRequest& /*job*/, Value /*value*/) {}

template <bool JobRequest::* Field>
void set_flag(JobRequest& job, Value value) {
  job.*Field = value.flag();
}

} // namespace

const OptionTable<JobRequest>& maze_option_table() {
  using Job = JobRequest&;
  static const OptionTable<JobRequest> table{
      {{"size", value, "WxH", "cells across and down (default: fills the paper's width)"},
       [](Job job, Value v) { job.maze.size = read_size(v); }},
      {{"level", value, "N", "difficulty from 1 to 10; picks the size and designs the maze"},
       set_level},
      {{"age", value, "N", "the level that suits a child of this age, from 3"},
       [](Job job, Value v) { job.maze.level = level_for_age(v.whole(kYoungest, kOldest)); }},
      {{"grade",
        value,
        "N",
        "the level for a school year: K is age 5",
        {"k", "1", "2", "3", "4", "5", "6", "7"}},
       [](Job job, Value v) { job.maze.level = level_for_age(5 + static_cast<int>(v.choice())); }},
      {{"seed", value, "N", "the same seed and options make the same maze"},
       [](Job job, Value v) { job.maze.seed = v.unsigned_whole(); }},
      {{"code", repeated, "CODE", "the maze with this code from a printed sheet"},
       [](Job job, Value v) { job.maze.given.push_back(maze::parse_code(v.text)); }},
      {{"from", text_file, "FILE", "a maze of your own: tiles, lines or a picture"},
       [](Job job, Value v) {
         job.maze.given.push_back(maze::recipe_for_tiles(maze::parse_tiles(v.text)));
       }},
      {{"surprise", flag, "", "vary shape, outline, task and doors, as suits child and paper"},
       [](Job job, Value v) {
         job.maze.surprise = v.flag() ? std::optional(Surprise{}) : std::nullopt;
       }},
      {{"kind", value, "NAME", "the kind of puzzle", maze::kKinds.list()},
       choose<&maze::Recipe::kind>},
      {{"shape", value, "NAME", "the shape of the cells; any varies it", shape_choices()},
       set_shape},
      {{"algorithm", value, "NAME", "how the maze is made (default for a level: designed)",
        maze::kAlgorithms.list()},
       set_algorithm},
      {{"texture", value, "PERCENT", "how often the backtracker branches off (0: long corridors)"},
       set_texture},
      {{"braid", value, "PERCENT", "open this share of the dead ends into loops"},
       [](Job job, Value v) { job.maze.recipe.braid = read_percent(v); }},
      {{"weave", value, "PERCENT", "tunnel under this share of the straight corridors"},
       [](Job job, Value v) { job.maze.recipe.weave = read_percent(v); }},
      {{"ends", value, "NAME", "where the maze starts and finishes", maze::kEnds.list()},
       choose<&maze::Recipe::ends>},
      {{"quest", value, "NAME", "something to do on the way", maze::kQuests.list()},
       choose<&maze::Recipe::quest>},
      {{"word", value, "TEXT", "what --quest spell spells (default: the child's name)"}, set_word},
      {{"mask", value, "NAME", "the outline of the maze", maze::kMasks.list()}, set_mask},
      {{"mask-text", value, "TEXT", "a maze in the shape of these letters"}, set_mask_text},
      {{"mask-image", binary_file, "FILE", "a maze in the shape of what a picture shows"},
       set_mask_image},
  };
  return table;
}

const OptionTable<JobRequest>& sheet_option_table() {
  using Job = JobRequest&;
  static const OptionTable<JobRequest> table{
      {{"style", value, "NAME", "how walls are drawn (default: the printer's best)",
        kStyles.list()},
       [](Job job, Value v) { job.format.style = static_cast<Style>(v.choice()); }},
      {{"cell", value, "MM", "millimetres from one wall's centre to the next"},
       [](Job job, Value v) { job.format.cell = Millimetres(v.millimetres(1, 60)); }},
      {{"title", value, "TEXT", "the sheet's heading; {name} in it is each child's"},
       [](Job job, Value v) { job.title = clean_text(v.text, "the title"); }},
      {{"theme", value, "NAME",
        "the pictures at start and finish, or any two emoji as START:GOAL (default: varies)",
        theme_names()},
       [](Job job, Value v) { job.theme = parse_theme(v); }},
      {{"language", value, "TAG",
        "of the words on the sheet, perhaps with a region as in en-US (default: the child's, or "
        "yours)",
        known_languages()},
       [](Job job, Value v) { job.language = parse_language(v); }},
      {{"for", repeated, "NAME[:AGE]",
        "a sheet for this child, who may be a saved one; repeat it for more"},
       [](Job job, Value v) {
         std::ranges::move(parse_children(v.text), std::back_inserter(job.children));
       }},
      {{"for-file", text_file, "FILE", "a class list: typed, as CSV, or as a spreadsheet"},
       read_together},
      {{"name-column", value, "HEAD", "the heading, or number, of the list's column of names"},
       read_together},
      {{"age-column", value, "HEAD", "the same for its ages, dates of birth or grades"},
       read_together},
      {{"same-maze", flag, "", "give all children the same mazes"},
       set_flag<&JobRequest::same_maze>},
      {{"deal", flag, "", "share the --code mazes out among the children, in order"},
       set_flag<&JobRequest::deal>},
      {{"count", value, "N", "different mazes for each child"},
       [](Job job, Value v) { job.count = v.whole(1, kMostSheets * kMostPerPage); }},
      {{"rising", flag, "", "let the level rise through the --count mazes"},
       set_flag<&JobRequest::rising>},
      {{"per-page", value, "N", "mazes on each page of an office printer", {"1", "2", "4", "6"}},
       [](Job job, Value v) {
         job.format.per_page = std::max(1, 2 * static_cast<int>(v.choice()));
       }},
      {{"solution", flag, "", "draw the route"}, set_flag<&JobRequest::solution>},
      {{"answers", flag, "", "add the answers after the last maze"},
       set_flag<&JobRequest::answers>},
      {{"key-only", flag, "", "the answers without the mazes"}, set_flag<&JobRequest::key_only>},
      {{"book", flag, "", "a book for each child, with a cover, page numbers and answers"},
       [](Job job, Value v) { job.format.book = v.flag(); }},
      {{"duplex", flag, "", "print on both sides"},
       [](Job job, Value v) { job.format.duplex = v.flag(); }},
      {{"landscape", flag, "", "turn the page"},
       [](Job job, Value v) { job.format.landscape = v.flag(); }},
      {{"poster", value, "WxH", "one maze over several pages to glue together, such as 2x2"},
       set_poster},
      {{"name-line", flag, "", "add a line for the child's name"},
       [](Job job, Value v) { job.trimmings.name_line = v.flag(); }},
      {{"no-stars", flag, "", "do not show the level"},
       [](Job job, Value v) { job.trimmings.no_stars = v.flag(); }},
      {{"no-date", flag, "", "leave the date out"},
       [](Job job, Value v) { job.trimmings.no_date = v.flag(); }},
      {{"bare", flag, "", "the walls and nothing else"}, set_flag<&JobRequest::bare>},
  };
  return table;
}

} // namespace mazespool::spec
