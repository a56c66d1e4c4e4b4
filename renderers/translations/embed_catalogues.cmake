# Writes the catalogue of each of LINGUAS in DIRECTORY to OUTPUT, as C++. A .po file's strings and its
# rule for plurals are in C's syntax already, so only its keywords have to be replaced.
foreach(locale IN LISTS LINGUAS)
  execute_process(COMMAND ${MSGFMT} --check-format -o /dev/null ${DIRECTORY}/${locale}.po
                  COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND ${MSGATTRIB} --translated --no-fuzzy --no-obsolete --no-wrap --force-po
                          ${DIRECTORY}/${locale}.po
                  OUTPUT_VARIABLE po COMMAND_ERROR_IS_FATAL ANY)
  set(rule "n != 1")
  if(po MATCHES "; *plural=([^;\\]+)")
    set(rule ${CMAKE_MATCH_1})
  endif()
  string(REGEX REPLACE "\n(#|msgid_plural )[^\n]*" "" po "\n${po}")
  string(REGEX REPLACE "\nmsgid " "\"\"sv},\nMessage{" po "${po}")
  string(REGEX REPLACE "\nmsgstr(\\[0\\])? " ", " po "${po}")
  string(REGEX REPLACE "\nmsgstr\\[[1-9]\\] " " \"\\\\0\" " po "${po}")
  string(APPEND tables "constexpr std::array k_${locale}{Message{${po}\"\"sv}};\n\n")
  string(REPLACE _ - tag ${locale})
  string(APPEND rows
         "    Catalogue{\"${tag}\", k_${locale}, []([[maybe_unused]] int n) -> int { return ${rule}; }},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"renderers/translations/catalogues.hpp\"

#include <array>

namespace mazespool::renderers {

using namespace std::string_view_literals;

${tables}constexpr std::array kAll{
${rows}};

std::span<const Catalogue> catalogues() {
  return kAll;
}

} // namespace mazespool::renderers
")
