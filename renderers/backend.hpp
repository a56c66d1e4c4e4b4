#pragma once

#include "base/dates.hpp"
#include "renderers/layout/layout.hpp"
#include "renderers/spec/sheet.hpp"

#include <functional>

namespace mazespool::renderers {

/// Pages that are laid out only when they are asked for, so that one is in memory at a time.
struct PageSource {
  int count = 0;
  std::function<LaidOutPage(int)> page;
  Date date;
  spec::PageFormat format = spec::PageFormat::pdf;
  /// For a backend that gathers its pages; may be empty.
  std::function<void(std::int64_t)> check_size;
};

/// How sheets are made in one printer language.
struct Backend {
  /// The styles that the model can print, best first.
  std::vector<spec::Style> (*styles)(const spec::Model& model);
  Metrics (*metrics)(const spec::Model& model);
  void (*write)(const spec::Model& model, const PageSource& pages, const spec::SheetSink& use);
  /// `printer` is its name, for any commands that the page gives.
  spec::Sheet (*test_page)(const spec::Model& model, std::string_view printer);
  /// Gives a sheet from elsewhere the bytes that abort it and that bring the device back in step.
  void (*add_recovery)(spec::Sheet& sheet, const spec::Model& model);
};

const Backend& backend_of(const spec::Model& model);

/// Backend::write for a language in which each piece of paper stands alone.
template <spec::Sheet (*Render)(const Paper&, const Layout&)>
void write_each(const spec::Model& /*model*/, const PageSource& pages, const spec::SheetSink& use) {
  for (int number = 0; number < pages.count; ++number) {
    for (const Placed& placed : pages.page(number)) {
      use(Render(placed.paper, placed.layout));
    }
  }
}

} // namespace mazespool::renderers
