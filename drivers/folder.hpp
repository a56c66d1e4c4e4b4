#pragma once

#include "base/byte_sink.hpp"
#include "drivers/port.hpp"

#include <filesystem>
#include <string_view>

namespace mazespool::drivers {

/// A directory that takes new files. It never follows a link and never overwrites.
/// Every call may throw DeviceError.
class Folder {
public:
  /// Makes the directory if need be, and checks that it can be written to.
  explicit Folder(std::filesystem::path path);

  /// Durably writes `content` as STEM.EXTENSION, or if that exists as STEM-2.EXTENSION and so on.
  /// The name appears only once the file is whole. Returns the path.
  [[nodiscard]] std::filesystem::path add(std::string_view stem, std::string_view extension,
                                          const ByteSource& content) const;

private:
  struct Draft {
    Descriptor file;
    /// Empty if it has none.
    std::string name;
  };

  [[nodiscard]] Draft open_draft(const std::string& hidden_name) const;
  /// Gives it its name, unless that is taken. Returns 0 or the error.
  [[nodiscard]] int publish(const Draft& draft, const std::string& name) const;
  [[noreturn]] void fail(int error) const;

  std::filesystem::path path_;
  Descriptor directory_;
};

} // namespace mazespool::drivers
