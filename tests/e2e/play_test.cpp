#include "maze/code.hpp"
#include "maze/puzzle.hpp"
#include "tests/e2e/shell.hpp"
#include "tests/support/eventually.hpp"

namespace mazespool::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

const maze::Recipe kSmallMaze{.size = {4, 3}, .seed = 7};

/// A real terminal, kept by a tmux server of the test's own.
class Playing : public WithADaemon {
protected:
  ~Playing() override { run(tmux + "kill-server"); }

  /// When the game ends, the shell tells whether the terminal is as it was.
  void start(const std::string& options) const {
    write_file(home / "game.sh", "trap : INT; before=$(stty -g); mazespool play " + options +
                                     "; [[ $(stty -g) == \"$before\" ]] && echo restored; read -r");
    out(tmux + "new-session -d -x 80 -y 24 bash game.sh");
  }
  void press(const std::string& keys) const { out(tmux + "send-keys " + keys); }
  [[nodiscard]] std::string screen() const { return out(tmux + "capture-pane -p"); }

  [[nodiscard]] testing::AssertionResult shows(const std::string& text) const {
    if (eventually([&] { return screen().find(text) != std::string::npos; })) {
      return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << text << " is not on the screen:\n" << screen();
  }

  const std::string tmux = "tmux -u -f /dev/null -S terminal ";
};

std::string keys_that_solve(const maze::Recipe& recipe) {
  const std::vector<maze::Tile> route = route_tiles(build(recipe));
  std::string keys;
  for (std::size_t i = 1; i < route.size(); ++i) {
    const maze::Tile step = route[i] - route[i - 1];
    keys += step == maze::kUp     ? "Up "
            : step == maze::kDown ? "Down "
            : step == maze::kLeft ? "Left "
                                  : "Right ";
  }
  return keys;
}

TEST_F(Playing, TwoChildrenRaceToTheEndAndPrintTheMaze) {
  const std::string code = short_code(kSmallMaze);
  start("--for Mia --for Leo --code " + code);
  ASSERT_TRUE(shows("Mia   0:00.0"));
  press(keys_that_solve(kSmallMaze));
  ASSERT_TRUE(shows("Well done, Mia"));
  press("Enter");
  ASSERT_TRUE(shows("Leo   0:00.0   " + code + "   best: "));
  press(keys_that_solve(kSmallMaze) + "p");
  ASSERT_TRUE(shows("Job 1 is queued"));
  EXPECT_THAT(daemon.client.job(1).codes, testing::ElementsAre(code));
  press("q");
  ASSERT_TRUE(shows("restored"));
  EXPECT_THAT(screen(), ContainsRegex("1\\. [0-9:.]+  (Mia|Leo)\n2\\. [0-9:.]+  (Mia|Leo)\n"));
}

TEST_F(Playing, FollowsAResizeAndRestoresTheTerminalOnCtrlC) {
  start("--size 60x60 --view walk --watch");
  ASSERT_TRUE(shows("Any key skips"));
  press("Space");
  ASSERT_TRUE(shows("▼"));
  out(tmux + "resize-window -x 100 -y 40");
  EXPECT_TRUE(
      eventually([&] { return run(tmux + "capture-pane -p -S 39 | grep -q quit").status == 0; }));
  press("C-c");
  ASSERT_TRUE(shows("restored"));
  EXPECT_EQ(out(tmux + "display -p '#{alternate_on} #{cursor_flag}'"), "0 1\n");
}

TEST_F(Playing, ADashGoesOnByItselfAfterOneKey) {
  start("--kind dash");
  ASSERT_TRUE(shows("20000 points"));
  press("q");
  EXPECT_TRUE(shows("Off the field, Player: 6633 points"));
}

TEST_F(Playing, RefusesWhatATerminalCannotShow) {
  EXPECT_THAT(refusal(1, "mazespool play --shape hex"), HasSubstr("only square mazes"));
  EXPECT_THAT(refusal(1, "mazespool play"), HasSubstr("needs a terminal"));
}

} // namespace
} // namespace mazespool::test
