#pragma once

#include <span>
#include <string_view>

namespace mazespool::daemon {

struct PageFile {
  std::string_view name;
  std::string_view content;
};

/// The files of daemon/web/, which embed_page.cmake builds into the program.
std::span<const PageFile> page_files();

} // namespace mazespool::daemon
