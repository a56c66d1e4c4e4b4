#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace mazespool {

/// Takes a file part by part, so that it need never be in memory whole.
using ByteSink = std::function<void(std::string_view)>;

/// Makes a file when it is called.
using ByteSource = std::function<void(const ByteSink&)>;

inline std::string gather(const ByteSource& source) {
  std::string file;
  source([&file](std::string_view part) { file += part; });
  return file;
}

} // namespace mazespool
