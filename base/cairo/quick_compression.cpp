// Half of a PDF's time went into compressing it, and cairo has no setting for that. It always asks
// zlib for the default level, through deflateInit(). A function of that name in the program is
// found before the library's own, and this one asks for the quickest level instead. The file is a
// fifth larger, and otherwise the same.

#include <zlib.h>

// NOLINTNEXTLINE(readability-identifier-naming)
int deflateInit_(z_streamp strm, int level, const char* version, int stream_size) {
  constexpr int kUsualMemoryLevel = 8;
  return deflateInit2_(strm, level == Z_DEFAULT_COMPRESSION ? Z_BEST_SPEED : level, Z_DEFLATED,
                       MAX_WBITS, kUsualMemoryLevel, Z_DEFAULT_STRATEGY, version, stream_size);
}
