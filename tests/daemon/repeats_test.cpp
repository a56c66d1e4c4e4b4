#include "daemon/api/json.hpp"
#include "tests/daemon/spooling.hpp"

#include <future>

namespace mazespool::test {
namespace {

using namespace std::chrono_literals;
using testing::SizeIs;

class Repeats : public testing::Test {
protected:
  [[nodiscard]] http::Response post(const std::string& path, const std::string& key,
                                    const std::string& body = {}) const {
    return http::exchange(api::connect_unix(daemon.socket),
                          {"POST", "/v1/" + path, {{"idempotency-key", key}}, body}, 1min);
  }

  [[nodiscard]] api::JobId job_from(const std::string& path, const std::string& key,
                                    const std::string& body = {}) const {
    return api::from_json<api::Job>(post(path, key, body).body).id;
  }

  void crash() {
    daemon.end(SIGKILL);
    daemon.start();
  }

  RunningDaemon daemon;
  const api::Client& client = daemon.client;
};

TEST_F(Repeats, OfEachCallThatMakesPaperGiveTheSameJobEvenAfterACrash) {
  client.add_schedule({"s", "", {{"at", {"7pm"}}}});
  const std::vector<std::string> paths{"jobs", "jobs/1/reprint", "schedules/s/run",
                                       "printers/preview/test", "raw-jobs"};
  for (int round = 0; round < 3; ++round) {
    for (api::JobId id = 0; const std::string& path : paths) {
      EXPECT_EQ(job_from(path, path, "{}"), ++id) << path;
    }
    if (round == 1) {
      crash();
    }
  }
  EXPECT_THAT(client.jobs(true), SizeIs(paths.size()));
  EXPECT_EQ(job_from("jobs", "another", "{}"), std::ssize(paths) + 1);
}

TEST_F(Repeats, ThatArriveTogetherMakeOneJob) {
  std::vector<std::future<api::JobId>> calls(6);
  for (auto& call : calls) {
    call = std::async(std::launch::async,
                      [&] { return job_from("jobs", "k", R"({"settings": {"count": 5}})"); });
  }
  for (auto& call : calls) {
    EXPECT_EQ(call.get(), 1);
  }
  EXPECT_THAT(client.jobs(true), SizeIs(1));
}

TEST_F(Repeats, OfAChangeGetItsReplyAndChangeNothing) {
  client.add_child({"Mia", {{"age", {"5"}}}});
  const std::string reply = post("children/Mia/harder", "k").body;
  crash();
  EXPECT_EQ(post("children/Mia/harder", "k").body, reply);
  EXPECT_EQ(client.children().at(0).level, 4);
}

TEST_F(Repeats, OfARefusedCallAreCarriedOutAndAKeyServesOneCall) {
  EXPECT_EQ(post("children/Mia/harder", "k").status, 404);
  client.add_child({"Mia", {{"age", {"5"}}}});
  EXPECT_EQ(post("children/Mia/harder", "k").status, 200);
  EXPECT_EQ(api::from_json<api::Problem>(post("children/Mia/easier", "k").body).code, "key-reused");
  for (const std::string& key : {std::string("a b"), std::string(129, 'k')}) {
    EXPECT_EQ(post("children/Mia/easier", key).status, 400);
  }
  EXPECT_EQ(client.children().at(0).level, 4);
}

TEST_F(Repeats, AreKnownForTheLatest500Keys) {
  const auto is_known = [&](const std::string& key) {
    return post("printers/preview/pause", key).status == 422;
  };
  for (int key = 0; key <= 500; ++key) {
    ASSERT_EQ(post("printers/preview/default", std::to_string(key)).status, 200);
  }
  EXPECT_TRUE(is_known("1"));
  EXPECT_FALSE(is_known("0"));
}

} // namespace
} // namespace mazespool::test
