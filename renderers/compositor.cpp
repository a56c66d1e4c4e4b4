#include "renderers/compositor.hpp"

#include "renderers/built_mazes.hpp"
#include "renderers/layout/decorations.hpp"
#include "renderers/layout/page_furniture.hpp"

namespace mazespool::renderers {
namespace {

using Role = spec::Page::Role;

bool names_children(const spec::Amount& amount) {
  const bool in_own_book = amount.format.book && !amount.key_only;
  return !in_own_book && (amount.children == 1 || !amount.same_mazes);
}

} // namespace

Compositor::Compositor(const spec::JobPlan& plan, const spec::Model& model,
                       const DrawOptions& options)
    : plan_(plan), model_(model), job_number_(options.job_number),
      answer_format_(answer_format(plan.format, model)),
      mazes_(plan.format, model, options.printer), answers_(answer_format_, model, options.printer),
      key_names_children_(names_children(plan.amount())), pages_(paginate(plan.amount(), model)) {}

std::span<const spec::Page> Compositor::pages(PageRange range) const {
  const auto rest = std::span(pages_).subspan(std::min<std::size_t>(range.first, pages_.size()));
  return rest.first(std::min<std::size_t>(range.count, rest.size()));
}

std::span<const spec::SheetPlan> Compositor::sheets_on(const spec::Page& page) const {
  return std::span(plan_.sheets).subspan(page.first, page.role == Role::cover ? 0 : page.count);
}

std::pair<Placement, Decorations> Compositor::place(const spec::SheetPlan& sheet,
                                                    const spec::Page& page) const {
  if (page.role == Role::answers) {
    const Decorations decorations = answer_decorations_of(
        plan_, sheet, job_number_, {model_.takes_one_document(), key_names_children_});
    return {answers_.place(sheet.recipe, decorations), decorations};
  }
  Decorations decorations = decorations_of(plan_, sheet, job_number_);
  try {
    return {mazes_.place(sheet.recipe, decorations), decorations};
  } catch (const Refusal&) {
    // On other paper than it was planned for, the maze may need the previous one's room.
    decorations.previous.reset();
    return {mazes_.place(sheet.recipe, decorations), decorations};
  }
}

LaidOutPage Compositor::places_on(const spec::Page& page) const {
  const spec::SheetFormat& format = page.role == Role::answers ? answer_format_ : plan_.format;
  LaidOutPage places;
  for (int nth = 0; const spec::SheetPlan& sheet : sheets_on(page)) {
    const auto [placement, decorations] = place(sheet, page);
    places.push_back({placement.paper,
                      lay_out(placement.paper, built(sheet.recipe), placement.cell, decorations),
                      place_on_page(format, placement.paper, nth++)});
  }
  return places;
}

Paper Compositor::whole_page() const {
  return paper_for({.landscape = plan_.format.landscape, .book = plan_.format.book}, model_,
                   spec::Style::lines);
}

LaidOutPage Compositor::compose(const spec::Page& page) const {
  const spec::SheetFormat& format = plan_.format;
  LaidOutPage places = places_on(page);
  if (page.role == Role::cover) {
    places.push_back(
        cover(whole_page(), plan_, std::span(plan_.sheets).subspan(page.first, page.count)));
  } else if (page.role == Role::puzzles && format.is_poster()) {
    return poster_piece(whole_page(), std::move(places.front()), format.poster, page.piece);
  } else if (page.role == Role::puzzles && places.size() > 1) {
    places.push_back(cut_marks(whole_page(), places, sheets_on(page)));
  }
  if (page.number > 0) {
    places.push_back(page_number(whole_page(), page.number));
  }
  // The back of a leaf is bound on its right.
  const bool is_back = format.duplex && page.number > 0 && page.number % 2 == 0;
  if (format.book && !is_back) {
    std::ranges::for_each(places, [](Placed& placed) { placed.corner.x += kBindingMargin; });
  }
  return places;
}

} // namespace mazespool::renderers
