// These run the very commands and calls of docs/family.md.

#include "base/text.hpp"
#include "daemon/api/http.hpp"
#include "tests/e2e/shell.hpp"
#include "tests/support/simulated_printer.hpp"

#include <regex>

namespace mazespool::test {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;

/// The text of the code blocks in the manual's section with this heading.
std::string code_under(const std::string& heading) {
  const std::string page = read_file(MAZESPOOL_SOURCE "/docs/family.md");
  const std::size_t first = page.find("## " + heading);
  const std::string section = page.substr(first, page.find("\n## ", first) - first);
  std::string code;
  for (bool inside = false; const std::string_view line : split(section, '\n')) {
    if (line.starts_with("```")) {
      inside = !inside;
    } else if (inside) {
      code += std::string(line) + '\n';
    }
  }
  return code;
}

class Parent : public AtTheShell {
protected:
  Parent() {
    socket = daemon.socket;
    // The manual's dates lie in 2027, and must suit whenever this runs.
    const std::string steps =
        std::regex_replace(code_under("The first weeks"), std::regex("--until [0-9-]+"),
                           "--until $$(date -d +9days +%F)");
    said = out(std::regex_replace(steps, std::regex("--born [0-9-]+"),
                                  "--born $$(date -d -1900days +%F)"));
  }

  RunningDaemon daemon{{"--web", "127.0.0.1:0"}};
  std::string said;
};

TEST_F(Parent, FollowsTheWalkThrough) {
  EXPECT_THAT(said, AllOf(HasSubstr("Mia is 5, and at level 3"),
                          HasSubstr("Leo is 8, and at level 7"), HasSubstr("It is paused until"),
                          ContainsRegex("--surprise +yes"), ContainsRegex("Ida +1")));
  EXPECT_THAT(out("mazespool preview --model a4 --for leo -o leo.pdf; pdftotext leo.pdf -"),
              HasSubstr("Bonjour, Leo"));
  EXPECT_THAT(out("LANG=de_DE.UTF-8 mazespool preview --for Mia -o mia.pdf; pdftotext mia.pdf - | "
                  "tr -d ' \n'"),
              HasSubstr("Hallo,Mia!"));
  EXPECT_THAT(daemon.log(), testing::Not(ContainsRegex("Mia|Leo|Ida")));
}

TEST_F(Parent, GetsOneJobFromTwelvePressesOfTheButton) {
  // The walk-through has only just run it.
  out("mazespool schedule remove bedtime; mazespool schedule add bedtime --at 7pm --for Mia");
  const std::size_t before = daemon.client.jobs(true).size();
  const Ran ran =
      run("set +e; presses=0; gpiomon() { ((++presses <= 12)); }\n" + code_under("A button"));
  EXPECT_EQ(daemon.client.jobs(true).size(), before + 1) << ran.err;
  EXPECT_THAT(ran.err, HasSubstr("has only just run"));
}

TEST_F(Parent, MakesHomeAssistantsCalls) {
  const api::WebAccess access = daemon.client.web_access();
  const int port = std::stoi(access.links.at(0).substr(access.links.at(0).rfind(':') + 1));
  const std::string yaml = code_under("Home Assistant");
  const std::regex call(
      R"(url: http://[^/]+(\S+)\s+method: POST\s+headers: \{authorization: !secret mazespool\})");
  const std::size_t before = daemon.client.jobs(true).size();
  for (std::sregex_iterator found(yaml.begin(), yaml.end(), call); found != std::sregex_iterator();
       ++found) {
    http::Request request{"POST", found->str(1)};
    request.headers = {{"host", "127.0.0.1:" + std::to_string(port)},
                       {"authorization", "Bearer " + access.token}};
    EXPECT_EQ(http::exchange(connect_to_loopback(port), request, 1min).status, 200)
        << found->str(1);
  }
  EXPECT_EQ(daemon.client.jobs(true).size(), before + 1);
  EXPECT_EQ(daemon.client.children().at(0).level, 4);
  EXPECT_FALSE(daemon.client.schedule("bedtime").paused);
}

} // namespace
} // namespace mazespool::test
