// Half of a PDF's time went into compressing it, and cairo has no setting for that. It always asks
// zlib for the default level, through deflateInit(). A function of that name in the program is
// found before the library's own, and this one asks for the quickest level instead. The file is a
// fifth larger, and otherwise the same.

#include <zlib.h>

// NOLINTNEXTLINE(readability-identifier-naming)
int deflateInit_(z_streamp strm, int level, const char* version, int stream_size) {
  // A quarter of the usual tables, which are cleared for each of a document's many small streams.
  constexpr int kWindowBits = 13;
  constexpr int kMemoryLevel = 6;
  return deflateInit2_(strm, level == Z_DEFAULT_COMPRESSION ? Z_BEST_SPEED : level, Z_DEFLATED,
                       kWindowBits, kMemoryLevel, Z_DEFAULT_STRATEGY, version, stream_size);
}
