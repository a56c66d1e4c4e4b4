#include "renderers/spec/children.hpp"
#include "renderers/spec/lists/class_list.hpp"
#include "tests/renderers/rendering.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace mazespool::renderers {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

spec::ClassList read(std::string_view text, const spec::ListColumns& columns = {}) {
  return spec::parse_class_list(text, columns, 2027y / 1 / 2);
}

std::string names_in(std::string_view text, const spec::ListColumns& columns = {}) {
  std::vector<std::string> names;
  std::ranges::transform(read(text, columns).children, std::back_inserter(names),
                         spec::format_child);
  return fmt::format("{}", fmt::join(names, " "));
}

std::string refusal_of_list(std::string_view text, const spec::ListColumns& columns = {}) {
  return refusal_of([&] { read(text, columns); });
}

TEST(ClassList, EveryWayToSaveAListGivesTheSameChildren) {
  const std::vector<spec::Child> children{{"Mia", 5}, {"Zoë Ann", 9}, {"Leo", {}}};
  for (const std::string_view text : {
           "Mia,5\nZoë Ann,9\nLeo\n",
           "Mia:5\nZoë Ann: 9\nLeo",
           "Mia 5\n  Zoë Ann (9)\n\nLeo  \n",
           "Mia 5\nZoë Ann, 9 years\nLeo\n",
           "\xEF\xBB\xBFName,Age\r\nMia,5\r\n,\r\nZoë Ann,9\r\nLeo,\r\n",
           "sep=;\nName;Age\nMia;5,0\nZoë Ann;9\nLeo;\n",
           "Class 2b\t\n\nFirst name\tAge (years)\nMia\t5\nZoë Ann\t9.0\nLeo\t\n",
           "\"name\",\"age\"\r\"Mia\",\"5\"\r\"Zoë\nAnn\", \"9\"\r\"Leo\",\"\"\r",
           "No,Age,Surname,First Name\n1,5,Li,Mia\n2,9,\"O\"\"Hara, Jr\",Zoë Ann\n3,,Fox,Leo\n",
           "```\n# Class 2b\nMia,5\nZoë\tAnn,9\nLeo,\nTotal,14\n```\n",
           ",Mia,5,\n,Zoë Ann,9,\n,Leo,,\n",
       }) {
    EXPECT_EQ(read(text).children, children) << text;
  }
  EXPECT_EQ(read("\"Li, Mia\",5\nR2D2\n").children,
            (std::vector<spec::Child>{{"Mia", 5}, {"R2D2", {}}}));
}

TEST(ClassList, AnUnclearListGetsAMessageWithTheLine) {
  EXPECT_THAT(refusal_of_list("Mia,5\n\nLi, Leo\n"), HasSubstr("line 3"));
  EXPECT_THAT(refusal_of_list("Mia,5\nLeo,2019-03-04\n"),
              HasSubstr("'2019-03-04' is not an age for line 2"));
  EXPECT_THAT(refusal_of_list("name,age\nLi,Mia,5\n"), HasSubstr("line 2"));
  EXPECT_THAT(refusal_of_list("Mia,5\n\"Leo,9\n"), HasSubstr("line 2"));
  EXPECT_THAT(refusal_of_list("Mia\nZo\xEB\n"), HasSubstr("line 2 of the list is not UTF-8"));
  EXPECT_THAT(refusal_of_list("Our class\n\nMia,5\nLeo,9\n"),
              HasSubstr("line 1 of the list could be a title"));
  EXPECT_THAT(refusal_of_list("name,age\n\n"), HasSubstr("no names"));
}

TEST(ClassList, ReadsTheHeadingsOfEachLanguageAndAgesFromWhateverGivesThem) {
  for (const std::string_view text : {
           "Name,Age in years\nIda,5\nBo,9\n",
           "Name;Vorname;Alter\nLund;Ida;5\nEk;Bo;9 Jahre\n",
           "Nom;Prénom;Âge\nLUND;Ida;5\nEK;Bo;9\n",
           "Apellidos,Nombre,Edad\nLund,Ida,5\nEk,Bo,9\n",
           "Cognome;Nome;Età\nLund;Ida;5\nEk;Bo;9\n",
           "Achternaam;Voornaam;Roepnaam;Groep\nLund;Idalia;Ida;2\nEk;Bo;;6\n",
           "Nome do aluno;Data de nascimento\nIda;23/06/2021\nBo;01/03/2017\n",
           "Student,Age\n\"Lund, Ida\",5\n\"Ek, Bo\",9\n",
           "Child's name,DOB\nIda,6/23/21\nBo,3/1/17\n",
           "Name,Date of birth\nIda,2021-06-03\nBo,14 March 2017\n",
           "Vorname;Geburtsdatum\nIda;01.02.2021\nBo;42808\n",
           "Name,Grade\nIda,K\nBo,4th\n",
           "Forename,Year group\nIda,Year 1\nBo,Year 5\n",
           "Name,Level\nIda,3\nBo,7\n",
           "#,Student First Name,Age\n1,Ida,5\n2,Bo,9\n",
           "| Name | Age |\n|---|---|\n| Ida | 5 |\n| Bo | 9 |\n",
           "1,Ida,5\n2,Bo,9\n",
           "Name:,Owls\nTeacher:,Mr Roe\n\nFirst name,Age\nIda,5\nBo,9\n",
           "Name,Age\nIda,5\nBo,9\n,\nNumber of pupils: 2,\nPrinted on 2 Jan,\n",
       }) {
    EXPECT_EQ(names_in(text), "Ida:5 Bo:9") << text;
  }
}

TEST(ClassList, TakesNoLabelRoleOrMarkForAChildOrAnAge) {
  for (const std::string_view text : {
           "Vorname\nIda\nBo\n",
           "• Ida\n- Bo\n",
           "1. Ida\n2) Bo\n",
           "**Ida**\n* Bo\n",
           "Class 3\nIda\nBo\n",
           "id,givenName,familyName,role\n7,Ida,Lund,Student\n8,Bo,Ek,Student\n",
           ("Student,ID,Quiz (1)\n  Points Possible,,10.00\n\"Lund, Ida\",7,8\n\"Ek, "
            "Bo\",8,\n\"Student, Test\",9,\n"),
           "Last Name,First Name,Sums\nDate,,19 Sep\nPoints,,10\nLund,Ida,8\nEk,Bo,7\n",
           "Name,Grade\nIda,A\nBo,87\n",
       }) {
    EXPECT_EQ(names_in(text), "Ida Bo") << text;
  }
}

TEST(ClassList, TellsTwoOfOneNameApart) {
  EXPECT_EQ(names_in("\"Bo Ek, Jr.\"\nBo Ek\n"), "Bo Ek, Jr. Bo Ek");
  EXPECT_EQ(names_in("First name,Last name\nEmma,Berg\nEmma,Öst\nBo,Ek\n"), "Emma B. Emma Ö. Bo");
  EXPECT_EQ(names_in("\"Berg, Emma\"\n\"Black, Emma\"\n"), "Emma Be. Emma Bl.");
}

TEST(ClassList, NamedColumnsSettleWhatItCannotKnow) {
  const std::string_view text = "Nr,Etunimi,Ikä\n1,Ida,5\n2,Bo,9\n";
  EXPECT_THAT(refusal_of_list(text),
              testing::AllOf(HasSubstr("'Etunimi', 'Ikä'"), HasSubstr("--name-column")));
  EXPECT_EQ(names_in(text, {"etunimi", "Ikä"}), "Ida:5 Bo:9");
  EXPECT_EQ(names_in("Lund,Ida,5\nEk,Bo,9\n", {"2", "3"}), "Ida:5 Bo:9");
  EXPECT_THAT(refusal_of_list(text, {"Nimi"}), HasSubstr("no column 'Nimi'"));
  EXPECT_THAT(refusal_of_list("Student,Who\n71,Ida\n"), HasSubstr("is no name"));
}

TEST(ClassList, SaysWhatItUnderstood) {
  EXPECT_EQ(
      describe(read("Class 3\nName,Grade\nIda,K\nBo,\nTotal,2\n")),
      "The list has 2 children: Ida (5, level 3), Bo.\nThe ages are from the column 'Grade'.\n"
      "1 of them has no age.\nPassed over: lines 1, 5.");
  EXPECT_THAT(describe(read("Name,Born\nIda,01/02/2021\n")),
              testing::AllOf(HasSubstr("the day or the month first"), HasSubstr("gives no ages")));
  EXPECT_THAT(read("Klas\nKlas 4\nIda\n").passed_over, ElementsAre(2));
}

} // namespace
} // namespace mazespool::renderers
