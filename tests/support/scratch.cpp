#include "tests/support/scratch.hpp"

#include "base/descriptor.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace mazespool::test {

namespace fs = std::filesystem;

Scratch::Scratch() {
  std::string name = fs::canonical(fs::temp_directory_path()) / "mazespool-XXXXXX";
  checked(::mkdtemp(name.data()) != nullptr ? 0 : -1, name);
  path_ = name;
  fs::permissions(path_, fs::perms::group_exec | fs::perms::others_exec, fs::perm_options::add);
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

std::string read_file(const fs::path& path) {
  std::ostringstream content;
  content << std::ifstream(path, std::ios::binary).rdbuf();
  return content.str();
}

void write_file(const fs::path& path, std::string_view content) {
  std::ofstream file(path, std::ios::binary);
  checked(file << content << std::flush ? 0 : -1, path);
}

} // namespace mazespool::test
