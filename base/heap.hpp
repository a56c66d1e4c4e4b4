#pragma once

#include <malloc.h>

namespace mazespool {

/// For a program that draws and then ends; call it first. The C library would hand each page's
/// memory back to the system and fetch it again, until it had worked its way up to these limits.
inline void keep_freed_memory() {
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  mallopt(M_TRIM_THRESHOLD, 64 << 20);
}

} // namespace mazespool
