#pragma once

#include "renderers/layout/layout.hpp"
#include "renderers/render.hpp"

#include <memory>

namespace mazespool::renderers::page {

/// An office printer's job, written page by page.
class Document {
public:
  Document(const spec::Model& model, PageFormat format, std::chrono::year_month_day date);
  ~Document();
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;

  /// Puts the layout in the page's next place, or on a new page if there is none or `new_page`.
  void add(const Paper& paper, const Layout& layout, bool new_page);

  [[nodiscard]] int pages() const { return pages_; }

  /// One PDF, or a picture for each page.
  std::vector<spec::Sheet> finish();

private:
  struct Output;

  void start_page();
  void close_output();

  Point size_;
  PageFormat format_;
  std::chrono::year_month_day date_;
  std::unique_ptr<Output> output_;
  std::vector<spec::Sheet> sheets_;
  int pages_ = 0;
  int places_used_ = 0;
};

Layout test_layout(const Paper& paper);

} // namespace mazespool::renderers::page
