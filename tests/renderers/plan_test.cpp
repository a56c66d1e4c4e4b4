#include "renderers/spec/plan_file.hpp"
#include "tests/renderers/rendering.hpp"
#include "tests/support/usable_models.hpp"

#include <gmock/gmock.h>

namespace mazespool::renderers {
namespace {

using testing::HasSubstr;

TEST(Plan, ComesBackFromItsStoredFormAndDrawsTheSameBytes) {
  for (const spec::Model& model : test::usable_models()) {
    for (const char* words :
         {"for=Mia:5 for=Mia:9 count=2 answers title=Zoë", "mask-text=Jo",
          "size=5x5 cell=4.4 solution", "kind=arcade bare", "shape=any count=3"}) {
      const maze::Recipe previous{.size = {4, 4}};
      const RenderedJob job = render(model, settings(words), {{"Mia", {{}, previous, 1}}});
      const spec::JobPlan stored = spec::decode_plan(encode_plan(job.plan));
      EXPECT_EQ(stored, job.plan) << model.name << ' ' << words;
      EXPECT_TRUE(draw(stored, model).back().bytes == job.sheets.back().bytes);
    }
  }
}

TEST(Plan, IsRefusedIfDamagedOrNewer) {
  const std::string text = encode_plan(render("a4", "for=Mia:5 theme=bee").plan);
  for (const auto& [from, to] :
       std::map<std::string, std::string>{{R"("version":1)", R"("version":99)"},
                                          {R"("child":0)", R"("child":-1)"},
                                          {R"("per_page":1)", R"("per_page":0)"},
                                          {"bee", "wasp"},
                                          {"2027-01", "2027-13"},
                                          {"]", ""}}) {
    std::string damaged = text;
    damaged.replace(text.find(from), from.size(), to);
    EXPECT_THAT(refusal_of([&] { spec::decode_plan(damaged); }), HasSubstr("damaged")) << to;
  }
}

TEST(Plan, ItsSettingsGiveEachChildTheSameMazesOnOtherPaper) {
  const spec::JobPlan plan = render("tm-t88v", "for=Mia:5 for=Leo:9 count=2").plan;
  spec::JobPlan dealt = render(spec::find_model("a4"), settings_of(plan)).plan;
  for (std::size_t i = 0; i < dealt.sheets.size(); ++i) {
    dealt.sheets[i].number = plan.sheets.at(i).number;
  }
  EXPECT_EQ(dealt, plan);
  EXPECT_THAT(refusal_of("a4", "deal for=Mia for=Leo code=2AE86"),
              HasSubstr("as many --code for each child"));
}

TEST(Models, EachOfficePaperHasItsOwnNameInIpp) {
  EXPECT_EQ(spec::find_model("a4").ipp_medium(), "iso_a4_210x297mm");
  EXPECT_EQ(spec::find_model("letter").ipp_medium(), "na_letter_8.5x11in");
  std::set<std::string_view> media;
  for (const spec::Model& model : test::usable_models()) {
    if (model.takes_one_document()) {
      EXPECT_TRUE(media.insert(model.ipp_medium()).second) << model.name;
      EXPECT_EQ(spec::guess_model(model.ipp_medium()), model.name);
    }
  }
}

} // namespace
} // namespace mazespool::renderers
