#include "daemon/api/json.hpp"
#include "renderers/spec/limits.hpp"
#include "tests/daemon/spooling.hpp"

#include <sys/socket.h>

namespace mazespool::test {
namespace {

using namespace std::chrono_literals;
using testing::Not;
using testing::StartsWith;

std::string reply_on(const Descriptor& socket) {
  std::string reply(4096, '\0');
  reply.resize(std::max<ssize_t>(::recv(socket.get(), reply.data(), reply.size(), 0), 0));
  return reply;
}

Descriptor send_to(const RunningDaemon& daemon, const std::string& bytes) {
  Descriptor socket = api::connect_unix(daemon.socket);
  ::send(socket.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
  return socket;
}

http::Response call(const RunningDaemon& daemon, const http::Request& request) {
  return http::exchange(api::connect_unix(daemon.socket), request, 1min);
}

TEST(Server, RefusesWhatIsMalformedOrTooLarge) {
  const RunningDaemon daemon;
  for (const auto& [bytes, status] : std::vector<std::pair<std::string, std::string>>{
           {"hello\r\n\r\n", "400"},
           {"GET /v1/jobs HTTP/1.1\r\nx: " + std::string(20'000, 'x') + "\r\n\r\n", "400"},
           {"POST /v1/jobs HTTP/1.1\r\ncontent-length: 16777217\r\n\r\n", "413"},
           {"POST /v1/jobs HTTP/1.1\r\ntransfer-encoding: chunked\r\n\r\n1000001\r\n", "413"},
           {"GET /v1/jobs/%zz HTTP/1.1\r\n\r\n", "400"},
           {"GET /v1/jobs/-1 HTTP/1.1\r\n\r\n", "400"},
           {"GET /v1/printers/ HTTP/1.1\r\n\r\n", "404"},
           {"GET /v2/jobs HTTP/1.1\r\n\r\n", "404"}}) {
    EXPECT_THAT(reply_on(send_to(daemon, bytes)), StartsWith("HTTP/1.1 " + status))
        << bytes.substr(0, 60);
  }
  for (const std::string& body :
       {std::string("{"), std::string("[]"), std::string(R"({"copies": 1e9})"),
        std::string(R"({"copies": 4294967297})"), std::string(R"({"colour": 1})"),
        std::string(R"({"settings": {"size": [[1]]}})"), std::string(spec::kLargestInput, '[')}) {
    EXPECT_EQ(call(daemon, {"POST", "/v1/jobs", {}, body}).status, 400) << body.substr(0, 60);
  }
  EXPECT_THAT(refusal_of([&] {
                daemon.client.print_raw({}, std::string(spec::kLargestInput + 1, '\0'), "");
              }),
              HasSubstr("16 MiB"));
  EXPECT_THAT(daemon.client.jobs(true), testing::IsEmpty());
  EXPECT_EQ(
      daemon.client.print_raw({.hold = true}, std::string(spec::kLargestInput, '\0'), "").sheets,
      1);
}

TEST(Server, SilentClientsHoldUpNoOneAndAreTimedOut) {
  const RunningDaemon daemon;
  std::vector<Descriptor> silent(300);
  for (Descriptor& socket : silent) {
    socket = send_to(daemon, "GET /v1/jo");
  }
  EXPECT_EQ(daemon.client.follow(daemon.client.print({}).id).state, JobState::done);
  EXPECT_THAT(reply_on(silent.back()), StartsWith("HTTP/1.1 408"));
}

TEST(Server, TellsOfAChangeWithoutBeingAskedAgain) {
  const RunningDaemon daemon;
  const std::string known = std::to_string(daemon.client.wait_for_change(0));
  const Descriptor watcher =
      send_to(daemon, "GET /v1/changes?since=" + known + " HTTP/1.1\r\n\r\n");
  daemon.client.print({.hold = true});
  EXPECT_THAT(reply_on(watcher), testing::AllOf(HasSubstr("revision"), Not(HasSubstr(known))));
}

TEST(Server, ReportsALongJobsProgressAndDropsItWithItsClient) {
  RunningDaemon daemon;
  struct Interrupted {};
  daemon.client.on_progress = [](int done, int all) {
    EXPECT_LT(done, all);
    throw Interrupted();
  };
  const Settings slow{{"count", {"1000"}}, {"style", {"raster"}}, {"level", {"10"}}};
  EXPECT_THROW(daemon.client.print({.settings = slow, .yes = true}), Interrupted);
  EXPECT_EQ(daemon.end(SIGTERM), 0);
  daemon.start();
  EXPECT_THAT(daemon.client.jobs(true), testing::IsEmpty());
}

TEST(Client, SaysWhatToRestartWhenAnotherReleaseDoesNotUnderstand) {
  const Scratch scratch;
  const Descriptor listener = api::bind_unix(scratch / "socket");
  ::listen(listener.get(), 1);
  const std::jthread older([&] {
    const Descriptor socket(::accept(listener.get(), nullptr, nullptr));
    http::read_request(socket, [](const http::Request&) {});
    http::write_response(socket,
                         {404, {{http::kVersionHeader, "0.0.1"}}, R"({"error": "no such call"})"});
  });
  EXPECT_THAT(refusal_of([&] { std::ignore = api::Client({scratch / "socket"}).about(); }),
              testing::AllOf(HasSubstr("release 0.0.1"), HasSubstr("restart")));
}

class Web : public testing::Test {
protected:
  [[nodiscard]] http::Response fetch(http::Request request,
                                     const http::Headers& changes = {}) const {
    request.headers = changes;
    request.headers.insert({{"host", host}, {"authorization", "Bearer " + access.token}});
    std::erase_if(request.headers, [](const auto& header) { return header.second.empty(); });
    return http::exchange(connect_to_loopback(port), request, 1min);
  }

  const RunningDaemon daemon{{"--web", "127.0.0.1:0", "--web-host", "Mazes.example"}};
  const api::WebAccess access = daemon.client.web_access();
  const int port = std::stoi(access.links.at(0).substr(access.links.at(0).rfind(':') + 1));
  const std::string host = "127.0.0.1:" + std::to_string(port);
  const http::Request print{"POST", "/v1/jobs"};
};

TEST_F(Web, NeedsTheToken) {
  for (const std::string& wrong :
       {std::string(), std::string("Bearer"), "Bearer " + access.token + "0",
        "Bearer " + access.token.substr(1), access.token}) {
    EXPECT_EQ(fetch(print, {{"authorization", wrong}}).status, 401) << wrong;
  }
  EXPECT_THAT(daemon.client.jobs(true), testing::IsEmpty());
  EXPECT_EQ(fetch(print).status, 200);
  const std::string replaced = daemon.client.web_access(true).token;
  EXPECT_EQ(fetch(print).status, 401);
  EXPECT_EQ(fetch(print, {{"authorization", "Bearer " + replaced}}).status, 200);
}

TEST_F(Web, RefusesAForeignHostOrOrigin) {
  for (const char* foreign :
       {"", "evil.example", "127.0.0.1.evil.example", "localhost.evil.example:80"}) {
    EXPECT_EQ(fetch(print, {{"host", foreign}}).status, 403) << foreign;
    EXPECT_EQ(fetch({"GET", "/"}, {{"host", foreign}}).status, 403) << foreign;
  }
  for (const char* foreign : {"null", "http://evil.example", "http://127.0.0.1:1"}) {
    EXPECT_EQ(fetch(print, {{"origin", foreign}}).status, 403) << foreign;
  }
  EXPECT_THAT(daemon.client.jobs(true), testing::IsEmpty());
  EXPECT_EQ(fetch(print, {{"origin", "http://" + host}}).status, 200);
  EXPECT_EQ(fetch(print, {{"host", "mazes.example"}, {"origin", "https://mazes.example"}}).status,
            200);
}

TEST_F(Web, PrintsInTheBrowsersLanguage) {
  ASSERT_EQ(fetch(print, {{"accept-language", "nl-BE,nl;q=0.9,en;q=0.8"}}).status, 200);
  EXPECT_THAT(daemon.client.job_content(1).settings.at("language"), testing::ElementsAre("nl-BE"));
}

TEST_F(Web, RefusesEachCallOutsideItsList) {
  for (const auto& [method, path] :
       std::vector<std::pair<std::string, std::string>>{{"POST", "raw-jobs"},
                                                        {"POST", "raw%2Djobs"},
                                                        {"DELETE", "jobs"},
                                                        {"GET", "jobs/1/content"},
                                                        {"POST", "printers"},
                                                        {"PATCH", "printers/preview"},
                                                        {"DELETE", "printers/preview"},
                                                        {"POST", "printers/preview/default"},
                                                        {"POST", "printers/preview/pause"},
                                                        {"POST", "printers/preview/test"},
                                                        {"GET", "devices"},
                                                        {"GET", "schedules/a/next"},
                                                        {"GET", "web-access"},
                                                        {"POST", "web-access"}}) {
    EXPECT_EQ(fetch({method, "/v1/" + path}).status, 403) << path;
    EXPECT_EQ(fetch({method, "/v1/" + path}, {{"authorization", ""}}).status, 401) << path;
  }
  EXPECT_EQ(fetch({"GET", "/../state/spool.db"}).status, 404);
}

TEST_F(Web, TakesNoDeviceOrPathInTheCallsThatItAllows) {
  const std::string secret = daemon.scratch / "names";
  write_file(secret, "Zebedee\n");
  daemon.client.add_child({"Mia", {{"age", {"5"}}}});
  for (const auto& [method, path] : {std::pair{"POST", "/v1/offers"},
                                     {"POST", "/v1/previews"},
                                     {"POST", "/v1/jobs"},
                                     {"PATCH", "/v1/children/Mia"}}) {
    EXPECT_EQ(fetch({method, path, {}, R"({"device": "file:/tmp"})"}).status, 400) << path;
    const http::Response reply =
        fetch({method, path, {}, R"({"settings": {"for-file": ")" + secret + R"("}})"});
    EXPECT_THAT(reply.body, Not(HasSubstr("Zebedee"))) << path;
    EXPECT_EQ(fetch({method, path}, {{"authorization", ""}}).status, 401) << path;
  }
}

TEST_F(Web, ResumesAPrinterAndChangesNothingElseOfIt) {
  const std::string device = "parallel:" + (daemon.scratch / "port").string();
  daemon.add_printer("one", "tm-t88v", device);
  const api::Printer paused = daemon.client.change_printer("one", PrinterAction::pause);
  daemon.add_printer("other", "tm-t88v", device);
  const http::Request resume{
      "POST", "/v1/printers/one/resume", {}, R"({"device": "file:/tmp", "model": "a4"})"};
  EXPECT_THAT(fetch(resume).body, testing::AllOf(HasSubstr("device-in-use"),
                                                 Not(HasSubstr(daemon.scratch.path().string()))));
  daemon.client.remove_printer("other");
  EXPECT_EQ(fetch(resume, {{"authorization", ""}}).status, 401);
  EXPECT_THAT(fetch(resume).body, Not(HasSubstr(device)));
  const api::Printer resumed = daemon.client.printer("one");
  EXPECT_EQ(resumed.state, PrinterState::idle);
  EXPECT_EQ(resumed.device, paused.device);
  EXPECT_EQ(resumed.model, paused.model);
}

TEST_F(Web, NamesNoDeviceInTheReasonOfABrokenJob) {
  for (const auto& [model, speech, state] :
       {std::tuple{"tm-t88v", Speech::confirmations, JobState::held},
        {"fa-10", Speech::plotter, JobState::interrupted}}) {
    const SimulatedPrinter printer({.speech = speech, .breaks_after = 500});
    daemon.add_printer(model, model, printer.uri());
    const Settings large{{"size", {"12x60"}}};
    const api::JobId id = daemon.client.print({.printer = model, .settings = large}).id;
    const JobState broken = state;
    ASSERT_TRUE(eventually([&] { return daemon.client.job(id).state == broken; })) << model;
    EXPECT_THAT(daemon.client.job(id).reason, HasSubstr("127.0.0.1"));
  }
  EXPECT_THAT(fetch({"GET", "/v1/jobs"}).body,
              testing::AllOf(HasSubstr("release it"), HasSubstr("printer loaded"),
                             Not(HasSubstr("127.0.0.1"))));
}

TEST_F(Web, DatesASheetWhereThePhoneIs) {
  // These two are always on different days. The last two name no zone.
  for (const char* zone :
       {"Pacific/Kiritimati", "Pacific/Pago_Pago", "Mars/Olympus", "/etc/localtime"}) {
    ASSERT_EQ(fetch(print, {{"mazespool-timezone", zone}}).status, 200) << zone;
  }
  EXPECT_GT(daemon.client.job_content(1).date, daemon.client.job_content(2).date);
}

TEST_F(Web, ServesThePageUnderAStrictPolicyAndNamesNoPath) {
  const http::Response page = fetch({"GET", "/"}, {{"authorization", ""}});
  EXPECT_THAT(page.body, HasSubstr("<html"));
  EXPECT_THAT(page.headers.at("content-security-policy"),
              testing::AllOf(StartsWith("default-src 'none'"), Not(HasSubstr("unsafe"))));
  daemon.client.follow(daemon.client.print({.settings = {{"title", {"Mia's"}}}}).id);
  const std::string lists =
      fetch({"GET", "/v1/jobs?all=true"}).body + fetch({"GET", "/v1/printers"}).body;
  EXPECT_THAT(lists, testing::AllOf(HasSubstr("Mia's"), Not(HasSubstr(daemon.state.string()))));
}

} // namespace
} // namespace mazespool::test
