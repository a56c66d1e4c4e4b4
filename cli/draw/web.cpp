#include "base/handle.hpp"
#include "cli/draw/commands.hpp"
#include "cli/files.hpp"
#include "cli/options.hpp"
#include "cli/queueing.hpp"

#include <qrencode.h>

#include <array>

namespace mazespool::cli {
namespace {

/// Two rows to a line of text. Without colours it suits light letters on a dark ground.
std::string qr_code_of(const std::string& link, bool in_colour) {
  const Handle<QRcode, QRcode_free> code(
      QRcode_encodeString(link.c_str(), 0, QR_ECLEVEL_L, QR_MODE_8, 1));
  if (!code) {
    throw Refusal("the link does not fit in a QR code");
  }
  const auto is_dark = [&](int x, int y) {
    const bool inside = std::min(x, y) >= 0 && std::max(x, y) < code->width;
    return inside && (code->data[y * code->width + x] & 1) != 0;
  };
  constexpr int kMargin = 4;
  constexpr std::array kBlocks{"█", "▀", "▄", " "};
  std::string text;
  for (int y = -kMargin; y < code->width + kMargin; y += 2) {
    std::string line;
    for (int x = -kMargin; x < code->width + kMargin; ++x) {
      line += kBlocks[(is_dark(x, y) ? 2 : 0) + (is_dark(x, y + 1) ? 1 : 0)];
    }
    text += in_colour ? "\x1b[97;40m" + line + "\x1b[0m\n" : line + '\n';
  }
  return text;
}

void web(const Invocation& invocation) {
  const api::WebAccess access = invocation.client().web_access(invocation.has("new-token"));
  if (said_as_json(invocation, access)) {
    return;
  }
  if (output_is_terminal() || invocation.has("qr")) {
    write_output(std::string(kStandardStream),
                 qr_code_of(access.links.at(0), output_takes_colour()));
  }
  std::ranges::for_each(access.links, say);
  note("Whoever has such a link can print, and can see and manage all jobs and schedules.");
}

} // namespace

Command web_command() {
  return {.name = "web",
          .summary = "give the link to the family's page",
          .usage = {"[--new-token] [--qr]"},
          .description =
              "The page is served when mazespoold runs with --web ADDRESS:PORT. The link "
              "holds the household's token, so share it only at home.",
          .groups = {{"OPTIONS",
                      {{"new-token", OptionKind::flag, "",
                        "replace the token: earlier links stop working"},
                       {"qr", OptionKind::flag, "",
                        "give the QR code also where the output is no terminal"}}},
                     spool_group()},
          .examples = {{"web", "point a phone's camera at the QR code"}},
          .run = web};
}

} // namespace mazespool::cli
