#include "drivers/folder.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include <cstdio>

namespace mazespool::drivers {
namespace {

constexpr mode_t kMode = 0640;

/// Of a system call: 0 or its errno.
int error_of(int result) {
  return result == 0 ? 0 : errno;
}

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

/// Returns 0 or the error.
int write_durably(const Descriptor& file, const ByteSource& content) {
  int error = 0;
  content([&](std::string_view part) {
    if (error == 0 && !write_all(file, part)) {
      error = errno;
    }
  });
  return error != 0 ? error : error_of(::fsync(file.get()));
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
    const int mkdir_error = error_of(::mkdirat(parent, name.c_str(), 0750));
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

/// A file without a name vanishes with a daemon that is killed. FAT and network file systems have
/// none such, so there a hidden one is used, which the next try replaces.
Folder::Draft Folder::open_draft(const std::string& hidden_name) const {
  Descriptor file(::openat(directory_.get(), ".", O_TMPFILE | O_WRONLY | O_CLOEXEC, kMode));
  if (file) {
    return {std::move(file), ""};
  }
  ::unlinkat(directory_.get(), hidden_name.c_str(), 0);
  file = Descriptor(::openat(directory_.get(), hidden_name.c_str(),
                             O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, kMode));
  if (!file) {
    fail(errno);
  }
  return {std::move(file), hidden_name};
}

int Folder::publish(const Draft& draft, const std::string& name) const {
  const int folder = directory_.get();
  if (draft.name.empty()) {
    const std::string self = fmt::format("/proc/self/fd/{}", draft.file.get());
    return error_of(::linkat(AT_FDCWD, self.c_str(), folder, name.c_str(), AT_SYMLINK_FOLLOW));
  }
  const char* hidden = draft.name.c_str();
  const int error = error_of(::renameat2(folder, hidden, folder, name.c_str(), RENAME_NOREPLACE));
  // NFS cannot rename so, but it can link.
  return error == EINVAL ? error_of(::linkat(folder, hidden, folder, name.c_str(), 0)) : error;
}

std::filesystem::path Folder::add(std::string_view stem, std::string_view extension,
                                  const ByteSource& content) const {
  const Draft draft = open_draft(fmt::format(".{}.part", stem));
  // The daemon's umask is for its spool. These files are for its group to read.
  ::fchmod(draft.file.get(), kMode);
  int error = write_durably(draft.file, content);
  std::string name = fmt::format("{}.{}", stem, extension);
  if (error == 0) {
    error = publish(draft, name);
  }
  for (int number = 2; error == EEXIST; ++number) {
    name = fmt::format("{}-{}.{}", stem, number, extension);
    error = publish(draft, name);
  }
  if (!draft.name.empty()) {
    ::unlinkat(directory_.get(), draft.name.c_str(), 0);
  }
  if (error != 0) {
    fail(error);
  }
  ::fsync(Descriptor(::openat(directory_.get(), ".", O_RDONLY | O_CLOEXEC)).get());
  return path_ / name;
}

} // namespace mazespool::drivers
