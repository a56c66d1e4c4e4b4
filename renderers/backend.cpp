#include "renderers/backend.hpp"

#include "renderers/casio/backend.hpp"
#include "renderers/escpos/backend.hpp"
#include "renderers/gcode/backend.hpp"
#include "renderers/hpgl/backend.hpp"
#include "renderers/page/backend.hpp"

namespace mazespool::renderers {

const Backend& backend_of(const spec::Model& model) {
  switch (model.language) {
  case spec::Language::escpos:
    return escpos::kBackend;
  case spec::Language::casio:
    return casio::kBackend;
  case spec::Language::hpgl:
    return hpgl::kBackend;
  case spec::Language::gcode:
    return gcode::kBackend;
  case spec::Language::pdf:
    return page::kBackend;
  }
  no_such_case();
}

} // namespace mazespool::renderers
