#include "cli/play/match.hpp"

#include "base/refusal.hpp"
#include "cli/play/scenes.hpp"
#include "maze/kinds.hpp"

#include <fmt/core.h>

namespace mazespool::cli::play {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

constexpr milliseconds kFrameTime = 40ms;

enum class Next { go_on, again, turn, maze, quit };

std::string in_words(Contest contest, std::int64_t value) {
  return contest == Contest::dash
             ? fmt::format("{} points", value)
             : fmt::format("{}:{:02}.{}", value / 60'000, value / 1000 % 60, value / 100 % 10);
}

/// None for a key that is no move.
maze::Tile heading_of(Keystroke key, Contest contest) {
  const std::array<std::string_view, 4> letters{contest == Contest::dash ? "iwq" : "iw", "ld",
                                                "ksz", "ja"};
  for (std::size_t i = 0; i < letters.size(); ++i) {
    if (letters.at(i).find(key.letter) != std::string_view::npos) {
      return maze::kHeadings.at(i);
    }
  }
  return key.arrow;
}

class Round {
public:
  Round(const Screen& screen, const Match& match, const maze::TileMap& field, std::string player)
      : screen_(screen), match_(match), player_(std::move(player)),
        game_(start_game(contest(), field)) {
    guarded([&] {
      if (const std::vector<Result> best = match_.times.ranking(); !best.empty()) {
        best_ = fmt::format("   best: {}, {}", in_words(contest(), best[0].value), best[0].player);
      }
    });
  }

  Next play() {
    Next next = Next::go_on;
    while (next == Next::go_on && game_->outcome() == Outcome::playing) {
      show([&](Frame& frame) { game_->draw(frame); });
      next = take_key(std::chrono::ceil<milliseconds>(started_ ? next_beat_ - Clock::now() : 1s));
      keep_time();
    }
    return next == Next::go_on ? celebrate() : next;
  }

private:
  [[nodiscard]] Contest contest() const { return match_.times.contest; }
  [[nodiscard]] std::int64_t value() const { return game_->score().value_or(elapsed_.count()); }

  /// A printer or a file in trouble must not end the game.
  void guarded(const std::function<void()>& work) {
    try {
      work();
    } catch (const std::runtime_error& error) {
      message_ = error.what();
    }
  }

  void show(const std::function<void(Frame&)>& draw) const {
    Frame frame = Screen::blank_frame();
    draw(frame);
    frame.header =
        fmt::format(" {}   {}   {}{}", player_, in_words(contest(), value()), match_.name, best_);
    frame.footer =
        ' ' +
        (message_.empty() ? frame.footer + "  R again  N new maze  P print  Esc quit" : message_);
    screen_.show(frame);
  }

  Next take_key(milliseconds patience) {
    const std::optional<Keystroke> key = Screen::wait_for_key(patience);
    if (!key) {
      return Next::go_on;
    }
    message_.clear();
    if (const maze::Tile heading = heading_of(*key, contest()); heading != maze::Tile{}) {
      move(heading);
    } else if (key->letter == 'p') {
      guarded([&] { message_ = match_.print(); });
    } else if (key->letter == 'r') {
      return Next::again;
    } else if (key->letter == '\n' && game_->outcome() != Outcome::playing) {
      return Next::turn;
    } else if (key->letter == 'n') {
      return Next::maze;
    } else if (key->letter == 'q' || key->letter == kEscape) {
      return Next::quit;
    }
    return Next::go_on;
  }

  void move(maze::Tile heading) {
    if (game_->outcome() == Outcome::playing) {
      game_->press(heading);
    }
    if (!started_) {
      started_ = next_beat_ = Clock::now();
    }
  }

  void keep_time() {
    const Clock::time_point now = Clock::now();
    if (started_ && now >= next_beat_) {
      game_->tick();
      next_beat_ = now + game_->beat();
    }
    elapsed_ = std::chrono::floor<milliseconds>(now - started_.value_or(now));
  }

  Next celebrate() {
    const bool won = game_->outcome() == Outcome::won;
    std::vector<std::string> notice{fmt::format("{}, {}: {}", won ? "Well done" : "Off the field",
                                                player_, in_words(contest(), value()))};
    guarded([&] {
      notice.emplace_back(match_.times.record({player_, value()}) && won ? "That is your best."
                                                                         : "");
      std::ranges::copy(ranking_lines(match_.times), std::back_inserter(notice));
    });
    Next next = Next::go_on;
    for (int step = 0; next == Next::go_on; ++step) {
      show([&](Frame& frame) {
        if (won) {
          draw_flag(frame, step);
        } else {
          game_->draw(frame);
        }
        frame.notice = notice;
        frame.footer = "Enter next turn";
      });
      next = take_key(kFrameTime);
    }
    return next;
  }

  const Screen& screen_;
  const Match& match_;
  std::string player_;
  std::unique_ptr<Game> game_;
  std::string best_;
  std::string message_;
  /// The clock runs from the first move.
  std::optional<Clock::time_point> started_;
  Clock::time_point next_beat_;
  milliseconds elapsed_{};
};

} // namespace

void watch_carving(const Screen& screen, const maze::Puzzle& puzzle) {
  constexpr std::size_t kMostFrames = 150;
  const maze::TileMap field = field_of(puzzle);
  const std::vector<maze::Tile> order = carving_order(puzzle.recipe);
  const bool sideways = traits_of(puzzle.recipe.kind).played_sideways;
  maze::TileMap rock(field.width(), field.height(), true);
  for (std::size_t i = 0; i < order.size(); ++i) {
    const maze::Tile tile = sideways ? maze::Tile{order[i].y, order[i].x} : order[i];
    rock.set_wall(tile, false);
    if (i % (order.size() / kMostFrames + 1) == 0) {
      Frame frame = Screen::blank_frame();
      MapScene(frame, rock, tile).mark(tile, U"▓▓", Colour::player);
      frame.footer = " Any key skips this";
      screen.show(frame);
      if (Screen::wait_for_key(kFrameTime)) {
        return;
      }
    }
  }
}

bool play_match(const Screen& screen, const Match& match) {
  const maze::TileMap field = field_of(match.puzzle);
  Next next = Next::turn;
  for (std::size_t turn = 0; next == Next::turn || next == Next::again;
       turn += next == Next::turn ? 1 : 0) {
    next = Round(screen, match, field, match.players[turn % match.players.size()]).play();
  }
  return next == Next::maze;
}

std::vector<std::string> ranking_lines(const BestTimes& times) {
  constexpr std::size_t kMostLines = 8;
  std::vector<std::string> lines;
  for (const auto& [player, value] : times.ranking()) {
    lines.push_back(
        fmt::format("{}. {}  {}", lines.size() + 1, in_words(times.contest, value), player));
  }
  lines.resize(std::min(lines.size(), kMostLines));
  return lines;
}

} // namespace mazespool::cli::play
