#include "maze/classics/walk.hpp"

#include "maze/random.hpp"

#include <numeric>

namespace mazespool::maze {
namespace {

constexpr int kDepth = 8;
/// The top left corner of the corridor where each tile begins; the player's own comes first.
constexpr std::array<Point, kDepth + 1> kCorners{
    {{0, 4}, {7, 8}, {16, 13}, {24, 17}, {31, 20}, {37, 23}, {42, 26}, {46, 28}, {49, 29}}};

/// Draws the top left quarter of a view, mirrored to the bottom and, if asked, to the right.
struct Quarter {
  std::vector<Segment>& view;
  WallFaces& faces;
  bool on_right;

  [[nodiscard]] Point place(Point point, bool low) const {
    return {on_right ? kViewSize.x - point.x : point.x, low ? kViewSize.y - point.y : point.y};
  }
  void wall(Point from, Point to) const {
    Lines& loops = from.y == to.y ? faces.fronts : faces.sides;
    loops.add_path(std::array{place(from, false), place(to, false), place(to, true),
                              place(from, true), place(from, false)});
    view.push_back({place(from, false), place(to, false)});
    view.push_back({place(from, true), place(to, true)});
  }
  void upright(Point top) const { view.push_back({place(top, false), place(top, true)}); }
};

void draw_side(const TileMap& tiles, Stance stance, Tile aside, const Quarter& quarter) {
  Tile at = stance.tile;
  for (int depth = 0; depth < kDepth && tiles.open(at); ++depth, at = at + stance.heading) {
    const Point near = kCorners[depth];
    const Point far = kCorners[depth + 1];
    const bool walled = tiles.wall(at + aside);
    const bool walled_next = tiles.wall(at + stance.heading + aside);
    const bool blocked = tiles.wall(at + stance.heading);
    if (walled) {
      quarter.wall(near, far);
    } else if (walled_next) {
      quarter.wall({near.x, far.y}, far);
    }
    if (blocked || walled != walled_next) {
      quarter.upright(far);
    }
    if (blocked) {
      quarter.wall(far, {kViewSize.x / 2, far.y});
    }
  }
}

std::pair<std::vector<Segment>, WallFaces> look(const TileMap& tiles, Stance stance) {
  const Tile left{stance.heading.y, -stance.heading.x};
  std::vector<Segment> view;
  WallFaces faces;
  draw_side(tiles, stance, left, {view, faces, false});
  draw_side(tiles, stance, left * -1, {view, faces, true});
  return {view, faces};
}

} // namespace

std::vector<Segment> first_person_view(const TileMap& tiles, Stance stance) {
  return look(tiles, stance).first;
}

WallFaces wall_faces(const TileMap& tiles, Stance stance) {
  return look(tiles, stance).second;
}

WalkQuiz walk_quiz(const TileMap& tiles, std::uint64_t seed) {
  std::vector<Stance> stances;
  for (int y = 1; y < tiles.height(); y += 2) {
    for (int x = 1; x < tiles.width(); x += 2) {
      for (const Tile heading : kHeadings) {
        if (tiles.open(Tile{x, y} + heading) && tiles.open(Tile{x, y} + heading * 2)) {
          stances.push_back({{x, y}, heading});
        }
      }
    }
  }
  Random random(seed);
  random.shuffle(stances);
  WalkQuiz quiz;
  std::vector<std::vector<Segment>> views;
  for (std::size_t i = 0; i < stances.size() && views.size() < kMostArrows; ++i) {
    std::vector<Segment> view = first_person_view(tiles, stances[i]);
    if (std::ranges::count(views, view) == 0 &&
        std::ranges::count(quiz.arrows, stances[i].tile, &Stance::tile) == 0) {
      views.push_back(std::move(view));
      quiz.arrows.push_back(stances[i]);
    }
  }
  quiz.answers.resize(views.size());
  std::iota(quiz.answers.begin(), quiz.answers.end(), 0);
  random.shuffle(quiz.answers);
  return quiz;
}

} // namespace mazespool::maze
