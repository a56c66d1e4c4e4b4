// mazespool-convert list|map|mask|glyph reads a user's file on its input, and writes it as the
// daemon takes it. It is a program of its own so that the others start without these libraries, and
// outlive a damaged file.

#include "cli/console.hpp"
#include "cli/convert/convert.hpp"
#include "cli/dispatch.hpp"
#include "cli/files.hpp"

int main(int argc, char** argv) {
  using namespace mazespool::cli;
  return exit_status_of([&] {
    const std::string_view use = argc == 2 ? argv[1] : "";
    const std::string file = read_input("-");
    const bool is_utf16 = file.starts_with("\xFF\xFE") || file.starts_with("\xFE\xFF");
    if (use == "mask") {
      write_output("-", as_mask(file));
    } else if (use == "glyph" && !is_utf16) {
      write_output("-", as_glyph(file));
    } else {
      write_output("-", use == "map" && is_picture(file) ? as_pbm(file) : as_utf8_text(file));
    }
    return 0;
  });
}
