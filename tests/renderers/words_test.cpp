#include "preview/receipt.hpp"
#include "renderers/spec/children.hpp"
#include "renderers/spec/languages.hpp"
#include "renderers/spec/plan_file.hpp"
#include "renderers/spec/themes.hpp"
#include "renderers/translations/words.hpp"
#include "tests/renderers/rendering.hpp"

#include <gmock/gmock.h>
#include <unicode/datefmt.h>
#include <unicode/timezone.h>

namespace mazespool::renderers {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// Without spaces, which large letters have between them.
std::string printed(const std::string& words, std::size_t sheet = 0) {
  std::string text = preview::read_receipt(render("tm-t88v", words).sheets.at(sheet).bytes,
                                           spec::find_model("tm-t88v"))
                         .text();
  std::erase(text, ' ');
  return text;
}

TEST(Words, ASheetIsWhollyInItsLanguage) {
  const std::string job = "for=Leo:6 theme=bee quest=sums answers language=de";
  EXPECT_THAT(printed(job),
              AllOf(HasSubstr("Hallo,Leo!"), HasSubstr("HilfderBienezurBlume."),
                    HasSubstr("FolgedenrichtigenErgebnissen."), HasSubstr("Samstag,2.Januar2027")));
  EXPECT_THAT(printed(job, 1), HasSubstr("LösungfürLeo"));
  for (const std::string_view language : spec::known_languages()) {
    for (const spec::Theme& theme : spec::themes()) {
      EXPECT_EQ(Words(std::string(language)).translate(theme.task) == theme.task, language == "en");
    }
  }
}

TEST(Words, DatesAreAsTheRegionWritesThem) {
  const Date day = 2027y / 1 / 2;
  EXPECT_EQ(Words("en").date(day), "Saturday, 2 January 2027");
  EXPECT_EQ(Words("en-US").date(day), "Saturday, January 2, 2027");
  EXPECT_EQ(Words("de-AT").date(day), "Samstag, 2. Jänner 2027");
  EXPECT_EQ(Words("es").date(day), "sábado, 2 de enero de 2027");
}

TEST(Words, ARegionThatIsNotKnownHasItsLanguagesDates) {
  EXPECT_EQ(Words("en-ZZ").date(2027y / 1 / 2), "Saturday, 2 January 2027");
  EXPECT_EQ(Words("fr-JP").date(2027y / 1 / 2), "samedi 2 janvier 2027");
}

void expect_dates_as_icu_writes_them(const std::string& tag, bool brief) {
  const std::unique_ptr<icu::DateFormat> format(icu::DateFormat::createDateInstance(
      brief ? icu::DateFormat::kMedium : icu::DateFormat::kFull, tag.c_str()));
  format->setTimeZone(*icu::TimeZone::getGMT());
  for (std::chrono::sys_days day = 2027y / 12 / 1; day < 2029y / 2 / 1;
       day += std::chrono::days(3)) {
    const std::chrono::duration<UDate, std::milli> time = day.time_since_epoch();
    icu::UnicodeString text;
    std::string expected;
    format->format(time.count(), text).toUTF8String(expected);
    ASSERT_EQ(Words(tag).date(day, brief), expected) << tag;
  }
}

TEST(Words, EveryRegionHasTheDatesThatIcuWrites) {
  int count = 0;
  const icu::Locale* first = icu::Locale::getAvailableLocales(count);
  int regions = 0;
  for (const icu::Locale& locale : std::span(first, count)) {
    const std::string tag = spec::language_of_locale(locale.getName());
    if (tag.find('-') != std::string::npos) {
      ++regions;
      expect_dates_as_icu_writes_them(tag, false);
      expect_dates_as_icu_writes_them(tag, true);
    }
  }
  EXPECT_GT(regions, 150);
}

TEST(Words, PluralsFollowTheLanguagesRule) {
  const auto age = [](const char* language, int years) {
    return Words(language).translate_plural("You are {age} year old today!",
                                            "You are {age} years old today!", years);
  };
  EXPECT_EQ(age("fr", 0), "Tu as {age} an aujourd'hui !");
  EXPECT_EQ(age("fr-CA", 2), "Tu as {age} ans aujourd'hui !");
  EXPECT_EQ(age("de", 0), age("de", 2));
  EXPECT_NE(age("de", 1), age("de", 2));
  EXPECT_EQ(age("en", 1), "You are {age} year old today!");
}

TEST(Words, TheLanguageIsTheJobsElseTheChildsElseTheLocales) {
  const spec::Child child{.profile = {.language = "fr"}};
  EXPECT_EQ(spec::language_for({.language = "it", .locale = "de_DE"}, child), "it");
  EXPECT_EQ(spec::language_for({.locale = "de_DE"}, child), "fr");
  EXPECT_EQ(spec::language_for({.locale = "pt_BR.UTF-8"}, {}), "pt-BR");
  EXPECT_EQ(spec::language_for({.locale = "ja_JP.UTF-8"}, {}), "en");
  EXPECT_THAT(refusal_of("a4", "language=ja"), HasSubstr("one of en, de"));
}

TEST(Words, ATitleWithTheNameReplacesTheGreeting) {
  EXPECT_THAT(printed("for=Leo:6 title=Bravo+{name}"),
              AllOf(HasSubstr("BravoLeo"), Not(HasSubstr("Hello"))));
  EXPECT_THAT(printed("for=Leo:6 title=Bravo"), HasSubstr("Hello,Leo!"));
  EXPECT_THAT(printed("for={name}:6 title={age}+{name}"), HasSubstr("{age}{name}"));
  EXPECT_THAT(refusal_of("a4", "title=Bravo+{name}"), HasSubstr("names no child"));
}

TEST(Words, APlanKeepsLanguageAndTheme) {
  const spec::JobPlan plan = render("a4", "language=nl-BE theme=🦄:🌈").plan;
  EXPECT_EQ(spec::decode_plan(encode_plan(plan)), plan);
}

TEST(Children, ACommaPartsThemUnlessItIsInAName) {
  const auto names = [](std::string_view text) {
    std::vector<std::string> each;
    std::ranges::transform(spec::parse_children(text), std::back_inserter(each),
                           spec::format_child);
    return each;
  };
  EXPECT_THAT(names("Mia:5,Leo:9"), ElementsAre("Mia:5", "Leo:9"));
  EXPECT_THAT(names("Mia:5, Leo"), ElementsAre("Mia:5", "Leo"));
  EXPECT_THAT(names("Mia,Leo"), ElementsAre("Mia", "Leo"));
  EXPECT_THAT(names("Doe, Jane:7"), ElementsAre("Doe, Jane:7"));
}

} // namespace
} // namespace mazespool::renderers
