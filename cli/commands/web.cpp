#include "cli/commands/commands.hpp"
#include "cli/options.hpp"
#include "cli/queueing.hpp"

namespace mazespool::cli {
namespace {

void web(const Invocation& invocation) {
  const api::WebAccess access = invocation.client().web_access(invocation.has("new-token"));
  if (said_as_json(invocation, access)) {
    return;
  }
  std::ranges::for_each(access.links, say);
  note("Whoever has such a link can print, and can see and manage all jobs and schedules.");
}

} // namespace

Command web_command() {
  return {.name = "web",
          .summary = "give the link to the family's page",
          .usage = {"[--new-token]"},
          .description =
              "The page is served when mazespoold runs with --web ADDRESS:PORT. The link "
              "holds the household's token, so share it only at home.",
          .groups = {{"OPTIONS",
                      {{"new-token", OptionKind::flag, "",
                        "replace the token: earlier links stop working"}}},
                     spool_group()},
          .examples = {{"web", "open the link on a phone, and bookmark it"}},
          .run = web};
}

} // namespace mazespool::cli
