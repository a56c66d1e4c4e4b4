# Writes OUTPUT, the definition of page_files(), from the FILES under DIRECTORY.
set(rows "")
foreach(path IN LISTS FILES)
  file(RELATIVE_PATH name ${DIRECTORY} ${path})
  file(SIZE ${path} size)
  file(READ ${path} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND rows "      {\"${name}\", {\"${escaped}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"daemon/server/page_files.hpp\"

#include <vector>

std::span<const mazespool::daemon::PageFile> mazespool::daemon::page_files() {
  static const std::vector<PageFile> files{
${rows}  };
  return files;
}
")
