#include "renderers/spec/lists/headings.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <array>

namespace mazespool::spec {
namespace {

constexpr std::array<std::pair<Column, std::string_view>, 11> kHeadings{{
    {Column::called, "preferredname preferredfirstname preferredforename knownas nickname rufname "
                     "roepnaam prenomusuel"},
    {Column::first_name,
     "firstname firstnames first fname givenname givennames forename forenames christianname "
     "vorname vornamen prenom prenoms nombredepila voornaam voornamen primeironome nomeproprio"},
    {Column::name, "name names fullname displayname namen nom noms nomcomplet nomprenom "
                   "nometprenom nombre nombres "
                   "nombrecompleto nombreyapellidos apellidosynombre nome nomi nomecompleto "
                   "nomeecognome nomedoaluno naam"},
    {Column::pupil, "student students pupil pupils child children kid kids learner schuler "
                    "schulerin kind kinder eleve eleves "
                    "enfant alumno alumna alumnoa estudiante alunno studente leerling leerlingen "
                    "aluno aluna estudante"},
    {Column::surname,
     "lastname last lname surname familyname nachname familienname nomdefamille apellido apellidos "
     "primerapellido cognome achternaam sobrenome apelido ultimonome"},
    {Column::age,
     "age ages years ageinyears ageyears currentage alter alterinjahren edad eta leeftijd idade"},
    {Column::birth,
     "dateofbirth birthdate birthday dob born geburtsdatum geburtstag geboren datedenaissance "
     "naissance nele "
     "neele fechadenacimiento nacimiento datadinascita geboortedatum datadenascimento nascimento"},
    {Column::level, "level mazelevel niveau nivel livello"},
    {Column::grade, "grade grades gradelevel klassenstufe jahrgangsstufe grado"},
    {Column::year_group, "yeargroup ncyear"},
    {Column::groep, "groep"},
}};

bool is_among(std::string_view word, std::string_view words) {
  return std::ranges::count(split(words, ' '), word) > 0;
}

std::optional<Column> column_called(std::string_view letters) {
  const auto* found = std::ranges::find_if(
      kHeadings, [&](const auto& row) { return is_among(letters, row.second); });
  return found == kHeadings.end() ? std::nullopt : std::optional(found->first);
}

} // namespace

std::string letters_in(std::string_view text) {
  // In UTF-8, Latin-1's letters are 0xC3 and a byte whose low five bits are the same in both cases.
  constexpr std::string_view kUnaccented = "aaaaaaaceeeeiiiidnooooo.ouuuuy.s";
  constexpr char kLead = '\xC3';
  std::string letters;
  for (char before = 0; const char byte : lower_case(text)) {
    if (before == kLead) {
      letters += kUnaccented[byte & 0x1F];
    } else if (byte >= 'a' && byte <= 'z') {
      letters += byte;
    }
    before = byte;
  }
  return letters;
}

std::optional<Column> column_headed(std::string_view heading) {
  const std::string_view main = heading.substr(0, heading.find_first_of("(:[", 1));
  if (std::ranges::any_of(main, is_digit)) {
    return std::nullopt;
  }
  const std::string letters = letters_in(main);
  if (const std::optional<Column> column = column_called(letters)) {
    return column;
  }
  for (const std::string_view whose :
       {"students", "student", "pupils", "pupil", "childs", "child", "legal"}) {
    if (const auto column = letters.starts_with(whose) ? column_called(letters.substr(whose.size()))
                                                       : std::nullopt) {
      return column;
    }
  }
  return std::nullopt;
}

bool is_label(std::string_view field) {
  constexpr std::string_view kWhole =
      "total totals average classaverage mean count date points pointspossible studenttest "
      "teststudent classlist "
      "roster klassenliste summe gesamt moyenne promedio totale totaal";
  // These are labels only with a number or a colon: a child may be called Klas.
  constexpr std::string_view kFirstWords =
      "class grade year room period group section page term teacher school number printed "
      "generated exported klasse "
      "gruppe lehrer lehrerin anzahl seite classe groupe effectif clase curso grupo klas groep "
      "aantal turma";
  const bool has_detail = field.find_first_of("0123456789:") != std::string_view::npos;
  return is_among(letters_in(field), kWhole) ||
         (has_detail && is_among(letters_in(field.substr(0, field.find(' '))), kFirstWords));
}

} // namespace mazespool::spec
