#include "renderers/spec/pagination.hpp"

#include "base/refusal.hpp"

#include <fmt/core.h>

namespace mazespool::spec {
namespace {

using Role = Page::Role;

class Paginator {
public:
  Paginator(const Amount& amount, const Model& model)
      : amount_(amount), format_(amount.format), children_(static_cast<int>(amount.children)),
        each_(static_cast<int>(amount.mazes_each)),
        answers_per_page_(answer_format(amount.format, model).per_page) {}

  std::vector<Page> pages() && {
    if (format_.book && !amount_.key_only) {
      for (int child = 0; child < children_; ++child) {
        add_book(child * each_);
      }
    } else {
      add_loose_pages();
    }
    return std::move(pages_);
  }

private:
  void add(Role role, int first, int count, int per_page) {
    const maze::Size pieces = role == Role::puzzles ? format_.poster : maze::Size{1, 1};
    for (int done = 0; done < count; done += per_page) {
      for (int piece = 0; piece < pieces.width * pieces.height; ++piece) {
        pages_.push_back({.role = role,
                          .first = first + done,
                          .count = std::min(per_page, count - done),
                          .piece = {piece % pieces.width, piece / pieces.width}});
      }
    }
  }

  /// So that no child has another's maze, or the answers, on the back.
  void end_leaf() {
    if (format_.duplex && pages_.size() % 2 == 1) {
      pages_.push_back({Role::blank});
    }
  }

  void add_book(int first) {
    pages_.push_back({Role::cover, first, each_});
    end_leaf();
    const std::size_t first_numbered = pages_.size();
    add(Role::puzzles, first, each_, format_.per_page);
    if (amount_.answers) {
      add(Role::answers, first, each_, answers_per_page_);
    }
    for (int number = 0; Page & page : std::span(pages_).subspan(first_numbered)) {
      page.number = ++number;
    }
    end_leaf();
  }

  void add_loose_pages() {
    // Children share a page only if all the mazes of each are on it.
    const int sharing = std::max(format_.per_page / each_, 1);
    for (int child = 0; child < children_ && !amount_.key_only; child += sharing) {
      add(Role::puzzles, child * each_, std::min(sharing, children_ - child) * each_,
          format_.per_page);
      end_leaf();
    }
    if (amount_.answers) {
      add(Role::answers, 0, amount_.same_mazes ? each_ : children_ * each_, answers_per_page_);
      end_leaf();
    }
  }

  const Amount& amount_;
  const SheetFormat& format_;
  int children_;
  int each_;
  int answers_per_page_;
  std::vector<Page> pages_;
};

} // namespace

std::vector<Page> paginate(const Amount& amount, const Model& model) {
  std::vector<Page> pages = Paginator(amount, model).pages();
  if (amount.only_page && *amount.only_page < std::ssize(pages)) {
    return {pages[*amount.only_page]};
  }
  return pages;
}

SheetFormat answer_format(SheetFormat format, const Model& model) {
  if (model.takes_one_document()) {
    format.per_page = format.is_poster() ? 1 : kMostPerPage;
    format.poster = {1, 1};
    format.cell.reset();
  }
  return format;
}

Model turned_for(const SheetFormat& format, Model model) {
  for (const auto& [option, is_set] : {std::pair{"per-page", format.per_page > 1},
                                       {"book", format.book},
                                       {"duplex", format.duplex},
                                       {"poster", format.is_poster()},
                                       {"landscape", format.landscape}}) {
    if (is_set && !model.takes_one_document()) {
      throw Refusal(fmt::format("--{} is for office printers, not {}", option, model.name),
                    "leave it out; --count gives more sheets");
    }
  }
  if (format.landscape && model.length && model.fitted_length) {
    std::swap(model.width, *model.length);
    std::swap(model.fitted_width, *model.fitted_length);
  }
  return model;
}

} // namespace mazespool::spec
