#include "daemon/queue/offers.hpp"

#include "base/text.hpp"
#include "daemon/children/children.hpp"
#include "daemon/queue/admission.hpp"
#include "daemon/queue/intake.hpp"
#include "renderers/choice/chooser.hpp"
#include "renderers/drawing/letters.hpp"
#include "renderers/drawing/pen_pictures.hpp"
#include "renderers/layout/decorations.hpp"
#include "renderers/spec/languages.hpp"
#include "renderers/spec/themes.hpp"

namespace mazespool::daemon {
namespace {

/// The options that make a sort of maze. Where two do not go together, the later gives way.
constexpr std::array kSorts{"mask", "mask-text", "shape", "quest", "ends", "kind"};

/// Tries sorts of maze on one child's sheet, without building any.
class Fitting {
public:
  /// `plain` names no sort of maze.
  Fitting(const spec::JobRequest& plain, const spec::Model& model, Date day)
      : name_(plain.readers().front().name), placer_(plain.format, model, "") {
    const spec::Child child = plain.readers().front();
    const int level = renderers::base_level(plain, child);
    decorations_ = renderers::decorations_of({day, plain.title, plain.format},
                                             {.name = name_,
                                              .level = level,
                                              .stars = level,
                                              .theme = "mouse",
                                              .language = spec::language_for(plain, child)});
  }

  [[nodiscard]] std::string first_name() const { return std::string(split(name_, ' ').front()); }

  [[nodiscard]] bool fits(const Settings& sort) const {
    try {
      const spec::JobRequest request = spec::parse_request(sort);
      const maze::Recipe& form = request.maze.recipe;
      if (form.quest == maze::Quest::spell && renderers::spelling_of(name_).empty()) {
        return false;
      }
      return renderers::Chooser(request, placer_, 0).try_form(form, decorations_).has_value();
    } catch (const Refusal&) {
      return false;
    }
  }

  /// Adds to `sort` as much of `chosen` as fits, and returns the options that had to be left out.
  [[nodiscard]] std::vector<std::string> left_out(Settings sort, const Settings& chosen) const {
    std::vector<std::string> options;
    for (const char* option : kSorts) {
      if (!chosen.contains(option) || sort.contains(option)) {
        continue;
      }
      sort[option] = chosen.at(option);
      if (!fits(sort)) {
        sort.erase(option);
        options.emplace_back(option);
      }
    }
    return options;
  }

private:
  std::string name_;
  renderers::Placer placer_;
  renderers::Decorations decorations_;
};

std::vector<std::string> values_of(const std::string& option, const Fitting& fitting) {
  if (option == "mask-text") {
    return {fitting.first_name()};
  }
  const auto info = std::ranges::find(spec::maze_options(), option, &OptionInfo::name);
  return {info->choices.begin(), info->choices.end()};
}

std::vector<api::ThemeOffer> themes_on(const spec::Model& model, const std::string& locale) {
  const std::string language = spec::language_of_locale(locale);
  const renderers::Words words(language.empty() ? "en" : language);
  std::vector<api::ThemeOffer> themes;
  for (const spec::Theme& theme : spec::themes()) {
    const bool is_quick = !model.draws_with_pen() || (renderers::has_pen_picture(theme.start) &&
                                                      renderers::has_pen_picture(theme.goal));
    if (is_quick && theme.name != spec::kNoTheme) {
      themes.push_back({std::string(theme.name), std::string(theme.start), std::string(theme.goal),
                        words.translate(theme.task)});
    }
  }
  return themes;
}

} // namespace

api::Offers find_offers(Spool& spool, const Caller& caller, api::OffersOrder order) {
  const spec::Model model = printer_named(spool, order.printer).facts();
  check_options_size(spool, caller, order.settings);
  Settings chosen;
  for (const char* option : kSorts) {
    chosen.insert(order.settings.extract(option));
  }
  spec::JobRequest plain = read_request(spool, caller, order.settings);
  plain.locale = order.locale;
  use_saved_children(spool, caller, plain);

  const Fitting fitting(plain, model, caller.date_at(spool.clock.now()));
  api::Offers offers{.themes = themes_on(model, order.locale),
                     .unfit = fitting.left_out({}, chosen)};
  if (!plain.theme.empty() &&
      std::ranges::count(spec::themes(), plain.theme, &spec::Theme::name) > 0 &&
      std::ranges::count(offers.themes, plain.theme, &api::ThemeOffer::name) == 0) {
    offers.unfit.emplace_back("theme");
  }
  for (const char* option : kSorts) {
    for (const std::string& value : values_of(option, fitting)) {
      if (const Settings alone{{option, {value}}}; fitting.fits(alone)) {
        offers.mazes.push_back({option, value, fitting.left_out(alone, chosen)});
      }
    }
  }
  return offers;
}

} // namespace mazespool::daemon
