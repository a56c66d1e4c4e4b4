#pragma once

#include "renderers/spec/model.hpp"

namespace mazespool::test {

/// What an owner must give before the model can be used; for most, nothing.
inline Settings setup_for(std::string_view model) {
  if (model == "grbl") {
    return {{"paper", {"a4"}}, {"pen-up", {"G0 Z3"}}, {"pen-down", {"G1 Z0 F1000"}}};
  }
  return {};
}

inline spec::Model usable_model(std::string_view name) {
  return spec::find_model(name, setup_for(name));
}

inline std::vector<spec::Model> usable_models() {
  std::vector<spec::Model> models;
  for (const spec::Model& model : spec::models()) {
    models.push_back(usable_model(model.name));
  }
  return models;
}

} // namespace mazespool::test
