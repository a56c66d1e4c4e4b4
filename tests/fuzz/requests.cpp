#include "daemon/api/json.hpp"
#include "renderers/spec/limits.hpp"
#include "renderers/spec/request.hpp"
#include "tests/fuzz/fuzz.hpp"

#include <algorithm>

/// A job's order in JSON, or else a class list.
void mazespool::fuzz(std::string_view input) {
  const Settings settings = input.starts_with('{') ? api::from_json<api::JobOrder>(input).settings
                                                   : Settings{{"for-file", {std::string(input)}}};
  require(api::from_json<Settings>(api::to_json(settings)) == settings,
          "settings survive the wire");
  const spec::JobRequest request = spec::parse_request(settings);
  const std::int64_t sheets = request.amount().sheets_on(spec::find_model("a4"));
  // A book of one maze has four pages, which planning then counts exactly.
  require(sheets >= 1 && sheets <= 6 * spec::kMostSheets, "the limit holds");
  std::string words = request.title;
  for (const spec::Child& child : request.children) {
    words += child.name;
  }
  require(std::ranges::none_of(words, [](unsigned char c) { return c < ' '; }), "text stays text");
}
