#include "preview/inspect.hpp"

#include "preview/interpreters.hpp"

namespace mazespool::preview {

Estimate& Estimate::operator+=(const Estimate& other) {
  bytes += other.bytes;
  paper = paper + other.paper;
  ink = ink + other.ink;
  seconds += other.seconds;
  pieces += other.pieces;
  return *this;
}

Inspection inspect(std::string_view bytes, const spec::Model& model) {
  return interpreter_of(model).inspect(bytes, model);
}

Plot read_plot(std::string_view bytes, const spec::Model& model) {
  return interpreter_of(model).plot(bytes, model);
}

std::string describe(const Estimate& estimate, const spec::Model& model) {
  return interpreter_of(model).describe(estimate);
}

} // namespace mazespool::preview
