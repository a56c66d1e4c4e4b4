#include "cli/input_files.hpp"

#include "base/descriptor.hpp"
#include "base/refusal.hpp"
#include "base/text.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"
#include "daemon/api/autostart.hpp"
#include "maze/puzzle.hpp"
#include "maze/tile_file.hpp"
#include "renderers/spec/limits.hpp"
#include "renderers/spec/lists/class_list.hpp"

#include <boost/locale/encoding_utf.hpp>
#include <fmt/core.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>

namespace mazespool::cli {
namespace {

bool is_utf8_text(const std::string& file) {
  return file.find('\0') == std::string::npos &&
         boost::locale::conv::utf_to_utf<char>(file) == file;
}

std::string path_of(const Descriptor& file) {
  return fmt::format("/proc/self/fd/{}", file.get());
}

std::string converted(const std::string& file, const char* use) {
  constexpr rlimit kSeconds{20, 20};
  constexpr rlimit kBytes{spec::kLargestInput, spec::kLargestInput};
  const Descriptor input(checked(::memfd_create("list", 0), "memfd_create"));
  const Descriptor output(checked(::memfd_create("text", 0), "memfd_create"));
  const Descriptor messages(checked(::memfd_create("messages", 0), "memfd_create"));
  write_output(path_of(input), file);
  const std::string program = api::daemon_program().replace_filename("mazespool-convert");
  const pid_t child = checked(::fork(), "fork");
  if (child == 0) {
    // A small archive may unpack to any size.
    ::setrlimit(RLIMIT_CPU, &kSeconds);
    ::setrlimit(RLIMIT_FSIZE, &kBytes);
    ::dup2(input.get(), STDIN_FILENO);
    ::dup2(output.get(), STDOUT_FILENO);
    ::dup2(messages.get(), STDERR_FILENO);
    ::execl(program.c_str(), program.c_str(), use, nullptr);
    ::_exit(1);
  }
  int status = 0;
  checked(::waitpid(child, &status, 0), "waitpid");
  const std::string said = read_input(path_of(messages));
  constexpr std::string_view kPrefix = "mazespool: ";
  if (status != 0 && said.starts_with(kPrefix)) {
    const std::vector<std::string_view> lines =
        split(std::string_view(said).substr(kPrefix.size()), '\n');
    throw Refusal(std::string(lines.front()), std::string(lines.size() > 1 ? trim(lines[1]) : ""));
  }
  if (status != 0) {
    throw Refusal("the file is damaged, or too large to read", "save it again, as CSV or PNG");
  }
  if (!said.empty()) {
    note(said.substr(0, said.size() - 1));
  }
  return read_input(path_of(output));
}

std::string describe_map(const std::string& file) {
  const maze::Puzzle puzzle = build(maze::recipe_for_tiles(maze::parse_tiles(file)));
  return fmt::format("The map has {} by {} tiles, and a route of {}.", puzzle.source_tiles->width(),
                     puzzle.source_tiles->height(), route_tiles(puzzle).size());
}

} // namespace

void prepare_input_files(Settings& settings) {
  if (settings.contains("for-file")) {
    std::string& file = settings["for-file"].front();
    file = is_utf8_text(file) ? file : converted(file, "list");
    note(describe(spec::class_list_in(settings)));
  }
  if (settings.contains("from")) {
    std::string& file = settings["from"].front();
    file = is_utf8_text(file) || file.starts_with("P4") ? file : converted(file, "map");
    note(describe_map(file));
  }
  if (settings.contains("block-glyph")) {
    std::string& file = settings["block-glyph"].front();
    // A PBM picture may be text too.
    file = is_utf8_text(file) && !file.starts_with('P') ? file : converted(file, "glyph");
  }
  if (settings.contains("mask-image")) {
    std::string& file = settings["mask-image"].front();
    file = converted(file, "mask");
  }
}

} // namespace mazespool::cli
