// What the daemon tells a front end that has words and buttons of its own.

#include "daemon/api/json.hpp"
#include "tests/daemon/spooling.hpp"

namespace mazespool::test {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

class FrontEnd : public testing::Test {
protected:
  [[nodiscard]] http::Response post(const std::string& path, const std::string& body = {}) const {
    return http::exchange(api::connect_unix(daemon.socket), {"POST", "/v1/" + path, {}, body},
                          1min);
  }

  [[nodiscard]] api::Problem problem(const std::string& path, const std::string& body = {}) const {
    return api::from_json<api::Problem>(post(path, body).body);
  }

  [[nodiscard]] api::Offers offers(const api::OffersOrder& order) const {
    return api::from_json<api::Offers>(post("offers", api::to_json(order)).body);
  }

  void add(const std::string& model) const {
    daemon.add_printer(model, model, "file:" + (daemon.scratch / model).string());
  }

  const RunningDaemon daemon;
  const api::Client& client = daemon.client;
};

std::vector<std::string> values_of(const api::Offers& offers, const std::string& option) {
  std::vector<std::string> values;
  for (const api::Offer& offer : offers.mazes) {
    if (offer.option == option) {
      values.push_back(offer.value);
    }
  }
  return values;
}

TEST_F(FrontEnd, IsOfferedOnlyWhatPrints) {
  for (const char* model : {"generic-58", "fp-100", "a4"}) {
    add(model);
    for (const char* child : {"Mia:3", "Maximiliane:9"}) {
      const Settings chosen{
          {"for", {child}}, {"surprise", {"true"}}, {"shape", {"hex"}}, {"quest", {"sums"}}};
      const api::Offers found = offers({model, chosen});
      EXPECT_GT(found.mazes.size(), 15U) << model;
      for (const api::Offer& offer : found.mazes) {
        Settings settings = chosen;
        settings[offer.option] = {offer.value};
        for (const std::string& option : offer.replaces) {
          settings.erase(option);
        }
        EXPECT_EQ(refusal_of([&] { client.print({model, settings, 1, true}); }), "")
            << model << ' ' << child << ' ' << offer.option << ' ' << offer.value;
      }
    }
  }
}

TEST_F(FrontEnd, IsNotOfferedWhatThePaperOrTheChildLacks) {
  add("generic-58");
  add("fp-100");
  add("a4");
  const Settings named{{"for", {"Maximiliane:6"}}};
  EXPECT_THAT(values_of(offers({"a4", {{"for", {"Mia:6"}}}}), "mask-text"), ElementsAre("Mia"));
  EXPECT_THAT(values_of(offers({"a4", named}), "quest"), Contains("spell"));
  EXPECT_THAT(values_of(offers({"a4", {{"age", {"6"}}}}), "quest"), Not(Contains("spell")));
  EXPECT_THAT(values_of(offers({"generic-58", {{"age", {"6"}}, {"cell", {"8"}}}}), "mask"),
              Not(Contains("cat")));
  EXPECT_THAT(offers({"a4", {{"shape", {"hex"}}, {"kind", {"arcade"}}}}).unfit,
              ElementsAre("kind"));
  EXPECT_LT(offers({"fp-100"}).themes.size(), offers({"a4"}).themes.size());
  EXPECT_THAT(offers({"fp-100", {{"theme", {"koala"}}}}).unfit, ElementsAre("theme"));
  EXPECT_EQ(offers({"a4", {}, "de"}).themes.at(0).task, "Hilf der Maus zum Käse.");
}

TEST_F(FrontEnd, GetsAnotherThemeThanTheRecentOnesAndPrintsThatSheet) {
  client.add_child({"Mia", {{"age", {"7"}}, {"theme", {"bee"}}}});
  const auto preview = [&](const api::PreviewOrder& order) {
    return api::from_json<api::Preview>(post("previews", api::to_json(order)).body);
  };
  const Settings her_name{{"for", {"Mia"}}, {"mask-text", {"M"}}, {"surprise", {"true"}}};
  EXPECT_EQ(preview({.settings = her_name}).mazes.at(0).theme, "bee");
  const api::Preview next = preview({.settings = her_name, .recent_themes = {"bee"}});
  EXPECT_NE(next.mazes.at(0).theme, "bee");
  EXPECT_TRUE(preview({.settings = next.settings}).picture == next.picture);
}

TEST_F(FrontEnd, GetsACodeAndValuesWithEachRefusal) {
  client.add_child({"Mia", {{"age", {"3"}}}});
  const api::Problem twin = problem("children", R"({"name": "MIA", "settings": {"age": 4}})");
  EXPECT_EQ(twin.code, "child-exists");
  EXPECT_EQ(twin.values.at("name"), "Mia");
  EXPECT_EQ(problem("children/Mia/easier").code, "level-limit");
  EXPECT_EQ(problem("jobs", R"({"copies": 60})").values.at("sheets"), "60");
  EXPECT_EQ(problem("jobs/9/cancel").code, "not-found");
  EXPECT_EQ(problem("previews", R"({"answer_to": ["Código 3C0K"]})").values.at("position"), "10");
}

TEST_F(FrontEnd, LearnsWhomAJobIsFor) {
  const api::Job job = client.print({.settings = {{"for", {"Mia:5", "Leo:9"}}, {"count", {"2"}}}});
  EXPECT_EQ(job.subject, "mazes");
  EXPECT_THAT(job.children, ElementsAre("Mia", "Leo"));
  EXPECT_EQ(client.print({.settings = {{"title", {"Party"}}}}).subject, "title");
  EXPECT_EQ(client.print({.settings = {{"solution", {"true"}}}}).subject, "answers");
}

TEST_F(FrontEnd, RenamesAChildAndAScheduleWithTheirRecords) {
  client.add_child({"Mai", {{"age", {"5"}}}});
  client.add_child({"Leo", {{"age", {"8"}}}});
  client.add_schedule({"Mai's maze", "", {{"at", {"7pm"}}}, {{"for", {"Mai"}}}});
  const api::JobId first = client.follow(client.run_schedule("Mai's maze").id).id;
  EXPECT_THAT(refusal_of([&] { client.set_child({.name = "Mai", .new_name = "leo"}); }),
              HasSubstr("saved already"));
  client.set_child({.name = "Mai", .new_name = "Mia"});
  const api::Schedule renamed =
      client.edit_schedule({.name = "Mai's maze", .new_name = "Mia's maze / 7 pm"});
  EXPECT_THAT(renamed.children, ElementsAre("Mia"));
  EXPECT_EQ(renamed.last.value().job, first);
  EXPECT_EQ(client.next_sheets(renamed.name).previous.at("Mia"),
            recipes_in(client.job_content(first)).at(0));
  for (const char* name : {"", "..", "-x", "a\nb"}) {
    EXPECT_THAT(refusal_of([&] { client.add_schedule({name, "", {{"at", {"7pm"}}}}); }),
                HasSubstr("cannot be the name"));
  }
}

TEST(Printer, IsNotCalledReadyAfterItWasLastSeenOff) {
  Rig rig({.plugged_in = false});
  EXPECT_THAT(rig.client.printer("p").abilities, ElementsAre("paper"));
  EXPECT_THAT(rig.client.printer("preview").abilities, IsEmpty());
  const api::JobId id = rig.print();
  ASSERT_TRUE(rig.reaches(PrinterState::offline));
  rig.client.change_job(id, JobAction::cancel);
  ASSERT_TRUE(rig.reaches(PrinterState::idle));
  EXPECT_EQ(rig.client.printer("p").last_trouble, PrinterState::offline);
  rig.printer.plug_in();
  rig.client.follow(rig.print());
  EXPECT_EQ(rig.client.printer("p").last_trouble, std::nullopt);
}

} // namespace
} // namespace mazespool::test
