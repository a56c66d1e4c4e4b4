#include "drivers/folder.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

namespace mazespool::drivers {
namespace {

bool write_all(const Descriptor& file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(file.get(), bytes.data(), bytes.size());
    if (count < 0) {
      return false;
    }
    bytes.remove_prefix(count);
  }
  return true;
}

} // namespace

Folder::Folder(std::filesystem::path path) : path_(std::move(path)) {
  std::filesystem::path walked;
  for (const auto& name : path_) {
    if (name.empty()) {
      continue;
    }
    walked /= name;
    const int parent = directory_ ? directory_.get() : AT_FDCWD;
    const int mkdir_error = ::mkdirat(parent, name.c_str(), 0750) == 0 ? 0 : errno;
    Descriptor next(::openat(parent, name.c_str(), O_PATH | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
    if (!next) {
      const int error = errno == ENOENT ? mkdir_error : errno;
      if (std::error_code ignored; std::filesystem::is_symlink(walked, ignored)) {
        throw DeviceError(fmt::format("{} is a link, and links are not followed; name the "
                                      "directory itself",
                                      walked.string()));
      }
      fail(error);
    }
    directory_ = std::move(next);
  }
  if (::faccessat(directory_.get(), ".", W_OK | X_OK, 0) != 0) {
    fail(errno);
  }
}

void Folder::fail(int error) const {
  throw DeviceError(fmt::format("cannot write in {}: {}", path_.string(), error_text(error)));
}

std::filesystem::path Folder::add(std::string_view stem, std::string_view extension,
                                  std::span<const std::string_view> parts, int repeats) const {
  std::string name;
  Descriptor file;
  for (int attempt = 1; !file; ++attempt) {
    name = fmt::format("{}{}.{}", stem, attempt > 1 ? fmt::format("-{}", attempt) : "", extension);
    file = Descriptor(
        ::openat(directory_.get(), name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0640));
    if (!file && errno != EEXIST) {
      fail(errno);
    }
  }
  // The daemon's umask is for its spool. These files are for its group to read.
  ::fchmod(file.get(), 0640);
  bool written = true;
  for (std::size_t i = 0; written && i < repeats * parts.size(); ++i) {
    written = write_all(file, parts[i % parts.size()]);
  }
  if (!written || ::fsync(file.get()) != 0) {
    const int error = errno;
    ::unlinkat(directory_.get(), name.c_str(), 0);
    fail(error);
  }
  ::fsync(Descriptor(::openat(directory_.get(), ".", O_RDONLY | O_CLOEXEC)).get());
  return path_ / name;
}

} // namespace mazespool::drivers
