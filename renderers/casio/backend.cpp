#include "renderers/casio/backend.hpp"

#include "renderers/casio/plot.hpp"

namespace mazespool::renderers::casio {
namespace {

spec::Sheet render(const Paper& paper, const Layout& layout) {
  return encode(in_own_letters(pen::plot_of(paper, layout)), paper.model.plotter());
}

spec::Sheet test_page(const spec::Model& model, std::string_view /*printer*/) {
  return encode(in_own_letters(pen::test_plot(model)), model.plotter());
}

void recover(spec::Sheet& sheet, const spec::Model& /*model*/) {
  add_recovery(sheet);
}

} // namespace

constinit const Backend kBackend{pen::styles, pen::metrics, write_each<render>, test_page, recover};

} // namespace mazespool::renderers::casio
