#include "cli/request.hpp"

#include "base/text.hpp"
#include "daemon/api/children.hpp"

#include <algorithm>

namespace mazespool::cli {

spec::JobRequest request_of(const Invocation& invocation, const Settings& settings) {
  spec::JobRequest request = spec::parse_request(settings);
  request.locale = users_locale();
  if (!api::may_name_saved_child(request) || !is_set_up(invocation.client().location())) {
    return request;
  }
  const std::vector<api::Child> saved = invocation.client().children();
  for (spec::Child& child : request.children) {
    const auto record =
        std::ranges::find(saved, lower_case(child.name),
                          [](const api::Child& each) { return lower_case(each.name); });
    if (record != saved.end()) {
      api::use_record(child, *record, request);
    }
  }
  return request;
}

} // namespace mazespool::cli
