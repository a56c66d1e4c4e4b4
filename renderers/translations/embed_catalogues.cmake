# Compiles the catalogue of each of LINGUAS in DIRECTORY with MSGFMT, and writes them all to OUTPUT.
foreach(locale IN LISTS LINGUAS)
  execute_process(COMMAND ${MSGFMT} --check-format -o ${locale}.mo ${DIRECTORY}/${locale}.po
                  COMMAND_ERROR_IS_FATAL ANY)
  file(READ ${locale}.mo hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND rows "      Catalogue{\"${locale}\", \"${escaped}\"sv},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"renderers/translations/catalogues.hpp\"

#include <array>

std::span<const mazespool::renderers::Catalogue> mazespool::renderers::catalogues() {
  using namespace std::string_view_literals;
  static constexpr std::array kAll{
${rows}  };
  return kAll;
}
")
