#include "tests/e2e/shell.hpp"

#include <sstream>

namespace mazespool::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) {
    lines.push_back(line);
  }
  return lines;
}

using Help = AtTheShell;

TEST_F(Help, EveryCommandHasExamplesThatParseAndIsInTheManuals) {
  const std::string manual =
      out("mazespool --manual | groff -man -ww -Tascii -P-cbou -rLL=999n 2>&1");
  EXPECT_THAT(manual, Not(HasSubstr("warning")));
  const std::string usage = out("cat $SOURCE/docs/usage.md");
  const auto commands = lines_of(out(
      "mazespool --help | sed -n '/^COMMANDS/,/^$/s/^  \\(.\\{16\\}\\).*/\\1/p' | sed 's/ *$//'"));
  ASSERT_GT(commands.size(), 25);
  for (const std::string& command : commands) {
    const std::string example =
        found_in(out("mazespool help " + command), "^  (mazespool " + command + ".*)$");
    EXPECT_THAT(out(example + " --help"), HasSubstr("Usage: mazespool " + command));
    EXPECT_THAT(manual, HasSubstr(example));
    EXPECT_THAT(usage, HasSubstr("`" + command));
  }
}

TEST_F(Help, ListsOnlyWhatACommandTakesAndSaysHowToGetAPdf) {
  EXPECT_THAT(out("mazespool help schedule add"), Not(HasSubstr("\n  --from")));
  EXPECT_THAT(out("mazespool help play"), Not(HasSubstr("--quest")));
  EXPECT_THAT(refusal(2, "mazespool play --quest sums"), HasSubstr("a quest is for paper"));
  EXPECT_THAT(out("mazespool --help"), HasSubstr("-o mia.pdf"));
}

TEST_F(Help, TheDaemonsManualHasItsOptions) {
  EXPECT_EQ(out("groff -man -ww -Tascii -P-cbou $SOURCE/daemon/mazespoold.8 2>&1 | "
                "sed -n '/warning/p; /^OPTIONS/,/^FILES/s/^ \\{7\\}\\(-h, "
                "\\)\\?\\(--[a-z-]*\\).*/\\2/p'"),
            out("mazespoold --help | sed -n 's/^  \\(-h . \\)\\?\\(--[a-z-]*\\).*/\\2/p'"));
}

TEST_F(Help, TheFirstProgramLoadsNoDrawingOrDeviceLibrary) {
  const std::string libraries = out("ldd $(which mazespool)");
  for (const char* heavy : {"cairo", "pango", "cups", "usb", "serialport", "sqlite", "curses"}) {
    EXPECT_THAT(libraries, Not(HasSubstr(heavy)));
  }
}

using Completion = WithADaemon;

TEST_F(Completion, KnowsCommandsOptionsModelsStylesAndPrintersInEachShell) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"sched", "schedule"},           {"printer lo", "loaded"},
      {"print --algo", "--algorithm"}, {"render --model fp", "fp-100"},
      {"print --style ou", "outline"}, {"print -P pr", "preview"},
      {"printer pause p", "preview"}};
  for (const auto& [typed, whole] : cases) {
    const std::string setting = "scripts=$SOURCE/cli/completion; line='mazespool " + typed + "'\n";
    EXPECT_EQ(out(setting + R"(source $scripts/mazespool.bash; COMP_WORDS=($line)
                               COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _mazespool mazespool; echo "${COMPREPLY[@]}")"),
              whole + "\n");
    EXPECT_EQ(
        out(setting +
            R"(fish --no-config -c "source $scripts/mazespool.fish; complete -C '$line'" | cut -f1)"),
        whole + "\n");
    EXPECT_EQ(
        out(setting +
            R"(zsh -f -c "words=($line); CURRENT=\$#words; _describe() { print -l -- \${(P)2} }
                                          source $scripts/_mazespool" | cut -d: -f1)"),
        whole + "\n");
  }
}

} // namespace
} // namespace mazespool::test
