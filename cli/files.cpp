#include "cli/files.hpp"

#include "base/descriptor.hpp"
#include "base/refusal.hpp"
#include "renderers/spec/limits.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include <array>

namespace mazespool::cli {
namespace {

[[noreturn]] void refuse(std::string_view verb, const std::string& path) {
  throw Refusal(fmt::format("cannot {} {}: {}", verb, path, error_text(errno)));
}

Descriptor open_file(const std::string& path, int flags, int standard) {
  return Descriptor(path == kStandardStream ? ::dup(standard)
                                            : ::open(path.c_str(), flags | O_CLOEXEC, 0666));
}

} // namespace

std::string read_input(const std::string& path) {
  const Descriptor file = open_file(path, O_RDONLY, STDIN_FILENO);
  if (!file) {
    refuse("read", path);
  }
  std::string content;
  std::array<char, 1 << 16> block;
  while (const ssize_t count = ::read(file.get(), block.data(), block.size())) {
    if (count < 0) {
      refuse("read", path);
    }
    content.append(block.data(), count);
    if (content.size() > spec::kLargestInput) {
      throw Refusal(
          fmt::format("{} is larger than the limit of {} MiB", path, spec::kLargestInput >> 20));
    }
  }
  return content;
}

void write_output(const std::string& path, std::string_view content) {
  // In place and not by renaming, so that the path may be a device or a pipe.
  const Descriptor file = open_file(path, O_WRONLY | O_CREAT | O_TRUNC, STDOUT_FILENO);
  if (!file) {
    refuse("write", path);
  }
  while (!content.empty()) {
    const ssize_t count = ::write(file.get(), content.data(), content.size());
    if (count < 0) {
      refuse("write", path == kStandardStream ? "the output" : path);
    }
    content.remove_prefix(count);
  }
  // A printer's driver drops what is still on its way when the file is closed.
  static_cast<void>(file.wait_for(POLLOUT, std::chrono::minutes(1)));
}

} // namespace mazespool::cli
