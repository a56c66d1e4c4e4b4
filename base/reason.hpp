#pragma once

#include <map>
#include <string>
#include <utility>

namespace mazespool {

/// Why something was refused, for a front end that has words of its own. docs/api.md lists the
/// codes, which stay the same from release to release.
struct Reason {
  std::string code;
  std::map<std::string, std::string> values;
};

/// Is caught as its `Kind`, from which a dynamic_cast gets the Reason.
template <class Kind>
struct Explained : Kind, Reason {
  Explained(Reason reason, Kind refusal) : Kind(std::move(refusal)), Reason(std::move(reason)) {}
};

} // namespace mazespool
