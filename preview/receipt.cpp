#include "preview/receipt.hpp"

#include "preview/escpos/commands.hpp"

#include <boost/locale/encoding_utf.hpp>

#include <algorithm>

namespace mazespool::preview {
namespace {

using namespace virtual_printer;

bool is_text(char byte) {
  return static_cast<unsigned char>(byte) >= 0x20;
}

/// The printer obeys these three wherever it meets them, even inside a picture.
bool holds_real_time_command(std::string_view data) {
  for (auto at = data.find('\020'); at != std::string_view::npos; at = data.find('\020', at + 1)) {
    const int next = Parameters{data}[at + 1];
    if (next == 0x04 || next == 0x05 || next == 0x14) {
      return true;
    }
  }
  return false;
}

// Each of these takes what it can from the start of `rest`, and returns how many bytes that was.

std::size_t take_text(Printer& printer, std::string_view rest) {
  const std::string_view text(rest.begin(), std::ranges::find_if_not(rest, is_text));
  printer.name = {};
  for (const char byte : text) {
    printer.print_character(static_cast<unsigned char>(byte));
    ++printer.offset;
  }
  return text.size();
}

std::size_t take_command(Printer& printer, std::string_view rest) {
  const std::size_t name_length =
      std::string_view("\020\033\034\035").find(rest.front()) < 4 ? 2 : 1;
  printer.name = rest.substr(0, name_length);
  const Command* command = find_command(printer.name);
  const Parameters after = Parameters{rest}.from(name_length);
  const std::uint64_t length = command != nullptr ? command->length(after) : 0;
  if (name_length + length > rest.size()) {
    printer.object("the stream ends inside this command");
    printer.paper.ends_inside_command = true;
    return rest.size();
  }
  if (command == nullptr) {
    printer.object("unknown command; any parameters of it are read as text");
    return name_length;
  }
  const Parameters parameters{after.bytes.substr(0, length)};
  if (holds_real_time_command(parameters.bytes)) {
    printer.object("its data holds DLE EOT, DLE ENQ or DLE DC4, which the printer obeys");
  }
  command->obey(printer, parameters);
  return name_length + length;
}

std::size_t take(Printer& printer, std::string_view rest) {
  if (rest.front() == '\0') {
    // In short runs, since a break is mended with as much padding as the longest command has bytes.
    const std::string_view run = rest.substr(0, 256);
    return std::min(run.find_first_not_of('\0'), run.size());
  }
  return is_text(rest.front()) ? take_text(printer, rest) : take_command(printer, rest);
}

} // namespace

Receipt read_receipt(std::string_view bytes, const spec::Model& model, Inked inked) {
  Printer printer(model.receipt());
  printer.mechanism.inked = inked;
  for (std::size_t at = 0; at < bytes.size();) {
    printer.offset = at;
    at += take(printer, bytes.substr(at));
    printer.paper.end_command(at, bytes.size());
  }
  if (printer.mechanism.mid_line()) {
    printer.paper.report(bytes.size(), "the last line is never fed, so it is never printed");
  }
  return std::move(printer.paper);
}

std::string Receipt::text() const {
  std::u32string letters;
  const PrintedCharacter* last = nullptr;
  for (const PrintedCharacter& character : characters) {
    const bool same_line = last != nullptr && character.y < last->y + last->height;
    if (last != nullptr && !same_line) {
      letters += U'\n';
    }
    const int gap = character.x - (same_line ? last->x + last->width : 0);
    letters.append(std::max(gap, 0) / character.width, U' ');
    letters += character.letter;
    last = &character;
  }
  return boost::locale::conv::utf_to_utf<char>(letters) + (letters.empty() ? "" : "\n");
}

} // namespace mazespool::preview
