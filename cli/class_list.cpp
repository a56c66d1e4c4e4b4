#include "cli/class_list.hpp"

#include "base/descriptor.hpp"
#include "base/refusal.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"
#include "daemon/api/autostart.hpp"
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

std::string as_text(const std::string& file) {
  constexpr rlimit kSeconds{20, 20};
  constexpr rlimit kBytes{spec::kLargestInput, spec::kLargestInput};
  const Descriptor input(checked(::memfd_create("list", 0), "memfd_create"));
  const Descriptor output(checked(::memfd_create("text", 0), "memfd_create"));
  write_output(path_of(input), file);
  const std::string program = api::daemon_program().replace_filename("mazespool-table");
  const pid_t child = checked(::fork(), "fork");
  if (child == 0) {
    // A small archive may unpack to any size.
    ::setrlimit(RLIMIT_CPU, &kSeconds);
    ::setrlimit(RLIMIT_FSIZE, &kBytes);
    ::dup2(input.get(), STDIN_FILENO);
    ::dup2(output.get(), STDOUT_FILENO);
    ::execl(program.c_str(), program.c_str(), nullptr);
    ::_exit(1);
  }
  int status = 0;
  checked(::waitpid(child, &status, 0), "waitpid");
  if (status != 0) {
    throw Refusal("the list is no text, and no xlsx or ods file that can be read",
                  "save it as 'CSV UTF-8'");
  }
  return read_input(path_of(output));
}

} // namespace

void prepare_class_list(Settings& settings) {
  const auto found = settings.find("for-file");
  if (found == settings.end()) {
    return;
  }
  if (std::string& file = found->second.front(); !is_utf8_text(file)) {
    file = as_text(file);
  }
  note(describe(spec::class_list_in(settings)));
}

} // namespace mazespool::cli
