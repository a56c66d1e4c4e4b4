#include "cli/play/game.hpp"

#include "cli/play/scenes.hpp"
#include "maze/classics/arcade.hpp"
#include "maze/kinds.hpp"

#include <algorithm>
#include <utility>

namespace mazespool::cli::play {
namespace {

using namespace std::chrono_literals;

/// The letter for a heading, from four in the order of kHeadings.
std::u32string_view facing(maze::Tile heading, std::u32string_view letters) {
  return letters.substr((std::ranges::find(maze::kHeadings, heading) - maze::kHeadings.begin()) % 4,
                        1);
}

class Race : public Game {
public:
  Race(const maze::TileMap& tiles, bool in_person)
      : tiles_(tiles), in_person_(in_person), stance_{tiles.start, maze::kDown},
        trail_{tiles.start} {
    for (const maze::Tile heading : {maze::kUp, maze::kLeft, maze::kRight, maze::kDown}) {
      if (tiles.open(tiles.start + heading)) {
        stance_.heading = heading;
      }
    }
  }

  void press(maze::Tile key) override {
    if (in_person_) {
      stance_ = step_in_person(tiles_, stance_, key);
    } else {
      stance_ = step_on_map(tiles_, stance_, key);
    }
    // The thread is wound up again on the way back.
    trail_.erase(std::ranges::find(trail_, stance_.tile), trail_.end());
    trail_.push_back(stance_.tile);
  }

  [[nodiscard]] Outcome outcome() const override {
    return stance_.tile == tiles_.finish ? Outcome::won : Outcome::playing;
  }

  void draw(Frame& frame) const override {
    const MapScene map(frame, tiles_, stance_.tile,
                       in_person_ ? draw_view(frame, tiles_, stance_) : 0);
    for (const maze::Tile tile : trail_) {
      map.mark(tile, U"· ", Colour::trail);
    }
    map.mark(tiles_.finish, U"▚▚", Colour::goal);
    map.mark(stance_.tile, in_person_ ? facing(stance_.heading, U"▲►▼◄") : U"()", Colour::player);
    frame.footer = in_person_ ? "↑↓ step  ←→ turn" : "Arrows move";
  }

private:
  const maze::TileMap& tiles_;
  bool in_person_;
  maze::Stance stance_;
  std::vector<maze::Tile> trail_;
};

class DashGame : public Game {
public:
  explicit DashGame(const maze::TileMap& field) : field_(field), dash_{field.start} {}

  void press(maze::Tile key) override { key_ = key; }
  void tick() override {
    trail_.push_back(dash_.at);
    dash_ = step_dash(field_, dash_, std::exchange(key_, {}));
  }
  [[nodiscard]] std::chrono::milliseconds beat() const override { return 280ms; }
  [[nodiscard]] Outcome outcome() const override { return dash_.outcome; }
  [[nodiscard]] std::optional<int> score() const override { return dash_.score; }

  void draw(Frame& frame) const override {
    const MapScene map(frame, field_, dash_.at);
    for (const maze::Tile tile : trail_) {
      map.mark(tile, field_.wall(tile) ? U"░░" : U"· ", Colour::trail);
    }
    map.mark(dash_.at, U"$ ", Colour::player);
    frame.footer = "Q up  Z down  L right";
  }

private:
  const maze::TileMap& field_;
  Dash dash_;
  maze::Tile key_;
  std::vector<maze::Tile> trail_;
};

class ArcadeGame : public Game {
public:
  explicit ArcadeGame(const maze::TileMap& map) : map_(map), arcade_(start_arcade(map)) {}

  void press(maze::Tile key) override { arcade_.wanted = key; }
  void tick() override { arcade_ = step_arcade(map_, std::move(arcade_)); }
  [[nodiscard]] std::chrono::milliseconds beat() const override { return 45ms; }
  [[nodiscard]] Outcome outcome() const override {
    return arcade_.dots.empty() ? Outcome::won : Outcome::playing;
  }

  void draw(Frame& frame) const override {
    const MapScene map(frame, map_, arcade_.tile);
    const std::vector<maze::Tile> big = arcade_big_dots(map_);
    for (const maze::Tile dot : arcade_.dots) {
      map.mark(dot, std::ranges::count(big, dot) > 0 ? U"●" : U"·", Colour::plain);
    }
    map.mark(arcade_.tile, U"()", Colour::player, arcade_.offset.x);
    frame.footer = std::to_string(arcade_.dots.size()) + " dots left  Arrows turn";
  }

private:
  const maze::TileMap& map_;
  Arcade arcade_;
};

} // namespace

maze::TileMap field_of(const maze::Puzzle& puzzle) {
  maze::TileMap tiles = tiles_of(puzzle);
  // Around a masked maze lies open ground, which would be a short cut to the finish.
  if (const maze::Tile behind = tiles.start + maze::kUp;
      !puzzle.source_tiles && tiles.open(behind)) {
    tiles.set_wall(behind);
  }
  return traits_of(puzzle.recipe.kind).played_sideways ? tiles.transposed() : tiles;
}

std::unique_ptr<Game> start_game(Contest contest, const maze::TileMap& field) {
  switch (contest) {
  case Contest::dash:
    return std::make_unique<DashGame>(field);
  case Contest::arcade:
    return std::make_unique<ArcadeGame>(field);
  case Contest::map:
  case Contest::walk:
    return std::make_unique<Race>(field, contest == Contest::walk);
  }
  no_such_case();
}

} // namespace mazespool::cli::play
