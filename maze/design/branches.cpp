#include "maze/design/branches.hpp"

#include <numeric>
#include <tuple>

namespace mazespool::maze {
namespace {

/// A place where a branch could leave the route.
struct Opening {
  Cell from;
  Cell first;
  /// Whether it tempts a child who comes from the start, and one who comes from the finish.
  std::array<bool, 2> lures;
  /// Whether the route has no fork in the cell before it or after it.
  bool has_room = true;
  /// Settles a tie, which the standard libraries would each sort in their own way.
  int precedence = 0;
};

class Gardener {
public:
  Gardener(const Ground& ground, const std::vector<Cell>& route, const BranchPlan& plan,
           Draft& draft, Random& random)
      : ground_(ground), route_(route), plan_(plan), draft_(draft), random_(random) {}

  /// One branch in each stretch of the route. The first to be planted find the most room, so the
  /// stretches take their turns at random.
  void plant() {
    std::vector<std::int64_t> stretches(plan_.count);
    std::iota(stretches.begin(), stretches.end(), 0);
    random_.shuffle(stretches);
    const std::int64_t inner = std::ssize(route_) - 2;
    for (const std::int64_t nth : stretches) {
      plant_between(1 + nth * inner / plan_.count, 1 + (nth + 1) * inner / plan_.count);
    }
  }

  /// Until no branch can go on.
  void grow() {
    while (!growing_.empty()) {
      for (std::vector<Cell>& live : growing_) {
        grow_one_cell(live);
      }
      std::erase_if(growing_, [](const std::vector<Cell>& live) { return live.empty(); });
    }
  }

  /// Gives a branch to each part that the route has cut off from all the others.
  void fill_pockets() {
    std::vector<Opening> openings = openings_between(0, std::ssize(route_));
    for (std::size_t nth = 0; nth < openings.size(); ++nth) {
      const Opening opening = openings[nth];
      if (!draft_.cells().sealed(opening.first)) {
        continue;
      }
      const std::size_t dug = draft_.passages().size();
      const bool wanted_lures = wants_lures();
      start_branch(opening, {opening.first});
      grow();
      // Its count of cells stands for its depth, which is near enough to steer by.
      count_branch(opening, draft_.passages().size() - dug);
      if (wanted_lures && !wants_lures()) {
        rank(std::span(openings).subspan(nth + 1));
      }
    }
  }

private:
  /// Of the two walkers, the one who lacks more lures so far.
  [[nodiscard]] std::size_t neediest() const {
    return met_[1].short_of(plan_.wanted) > met_[0].short_of(plan_.wanted) ? 1 : 0;
  }

  [[nodiscard]] bool wants_lures() const { return met_[neediest()].short_of(plan_.wanted) > 0; }

  [[nodiscard]] Cell goal_of(std::size_t walker) const {
    return walker == 0 ? route_.back() : route_.front();
  }

  [[nodiscard]] Opening opening_at(std::int64_t step, int side) const {
    Opening opening{route_[step], ground_.step(route_[step], side), {}};
    for (const std::size_t walker : {0, 1}) {
      const Cell goal = goal_of(walker);
      if (opening.from != goal) {
        const Cell right = route_[walker == 0 ? step + 1 : step - 1];
        opening.has_room = opening.has_room && std::popcount(draft_.cells().open_sides(right)) <= 2;
        opening.lures[walker] =
            ground_.squared_distance(opening.first, goal) < ground_.squared_distance(right, goal);
      }
    }
    return opening;
  }

  /// Those that have room come first. Among them the most tempting lead while lures are wanted,
  /// and after that the least tempting.
  void rank(std::span<Opening> openings) const {
    const std::size_t walker = neediest();
    const bool wanted = wants_lures();
    for (int precedence = 0; Opening & opening : openings) {
      opening.precedence = precedence--;
    }
    std::ranges::sort(openings, std::greater{}, [&](const Opening& opening) {
      return std::tuple(opening.has_room, opening.lures[walker] == wanted,
                        opening.lures[1 - walker] == wanted, opening.precedence);
    });
  }

  std::vector<Opening> openings_between(std::int64_t first, std::int64_t end) {
    std::vector<Opening> openings;
    for (std::int64_t step = first; step < end; ++step) {
      for_each_side(draft_.free_sides(route_[step]),
                    [&](int side) { openings.push_back(opening_at(step, side)); });
    }
    random_.shuffle(openings);
    rank(openings);
    return openings;
  }

  void start_branch(const Opening& opening, std::vector<Cell> trunk) {
    draft_.dig_along(opening.from, trunk);
    growing_.push_back(std::move(trunk));
  }

  void count_branch(const Opening& opening, std::size_t depth) {
    for (const std::size_t walker : {0, 1}) {
      if (opening.lures[walker]) {
        met_[walker].add_lure(static_cast<int>(depth));
      }
    }
  }

  [[nodiscard]] std::size_t depth_wanted(const Opening& opening, std::size_t walker) const {
    if (opening.lures[walker] && met_[walker].long_lures < plan_.wanted.long_lures) {
      return kLong + 1;
    }
    if (opening.lures[walker] && met_[walker].deep_lures < plan_.wanted.deep_lures) {
      return kDeep + 1;
    }
    return kGlance + 1;
  }

  /// The first cells of a branch, which head for the goal; empty if there is no room for them.
  std::vector<Cell> trunk_from(Cell first, std::size_t depth, Cell goal) {
    constexpr int kPull = 50;
    return draft_.wander(
        first, kPull, [&](Cell cell) { return ground_.squared_distance(cell, goal); },
        [depth](const std::vector<Cell>& way) { return way.size() == depth; }, random_);
  }

  void plant_between(std::int64_t first, std::int64_t end) {
    for (const Opening& opening : openings_between(first, end)) {
      const std::size_t walker = opening.lures[neediest()] ? neediest() : 1 - neediest();
      const std::size_t depth = depth_wanted(opening, walker);
      std::vector<Cell> trunk = trunk_from(opening.first, depth, goal_of(walker));
      if (trunk.empty() && depth > kGlance + 1) {
        trunk = trunk_from(opening.first, kGlance + 1, goal_of(walker));
      }
      if (!trunk.empty()) {
        count_branch(opening, trunk.size());
        start_branch(opening, std::move(trunk));
        return;
      }
    }
  }

  /// `live` are the branch's cells that may have a free neighbour, with its tip last.
  void grow_one_cell(std::vector<Cell>& live) {
    if (random_.chance(plan_.forking)) {
      std::swap(live.back(), live[random_.below(live.size())]);
    }
    for (; !live.empty(); live.pop_back()) {
      const Cell tip = live.back();
      const Sides tunnels = plan_.weave > 0 ? draft_.tunnel_sides(tip) : 0;
      if (tunnels != 0 && random_.chance(plan_.weave)) {
        live.push_back(draft_.tunnel(tip, pick_side(tunnels, random_)));
        return;
      }
      if (const Sides sides = draft_.free_sides(tip)) {
        live.push_back(draft_.dig(tip, pick_side(sides, random_)));
        return;
      }
    }
  }

  const Ground& ground_;
  const std::vector<Cell>& route_;
  const BranchPlan& plan_;
  Draft& draft_;
  Random& random_;
  /// The lures that are planted for each walker.
  std::array<Temptations, 2> met_;
  std::vector<std::vector<Cell>> growing_;
};

} // namespace

void add_branches(const Ground& ground, const std::vector<Cell>& route, const BranchPlan& plan,
                  Draft& draft, Random& random) {
  Gardener gardener(ground, route, plan, draft, random);
  gardener.plant();
  gardener.grow();
  gardener.fill_pockets();
}

} // namespace mazespool::maze
