#include "renderers/spec/themes.hpp"

#include "base/text.hpp"
#include "renderers/spec/languages.hpp"

#include <boost/locale/encoding_utf.hpp>
#include <fmt/format.h>

namespace mazespool::spec {
namespace {

using maze::Mask;

// Plans and children's records keep these by name: add to them, and remove none.
constexpr std::array kThemes{
    Theme{"none", "", "🚩", translatable("Find the way to the flag."), Mask::none,
          Season::on_request},
    Theme{"mouse", "🐭", "🧀", translatable("Help the mouse find the cheese.")},
    Theme{"rocket", "🚀", "🌙", translatable("Fly the rocket to the moon."), Mask::star},
    Theme{"bee", "🐝", "🌼", translatable("Help the bee find the flower.")},
    Theme{"fish", "🐟", "🐚", translatable("Help the fish find the shell.")},
    Theme{"boat", "⛵", "🏝", translatable("Sail the boat to the island.")},
    Theme{"rabbit", "🐰", "🥕", translatable("Help the rabbit find the carrot.")},
    Theme{"car", "🚗", "🏠", translatable("Drive the car home."), Mask::house},
    Theme{"cat", "🐱", "🐟", translatable("Help the cat find the fish."), Mask::cat},
    Theme{"kitten", "🐈", "🥛", translatable("Help the kitten find the milk."), Mask::cat},
    Theme{"dog", "🐶", "🏠", translatable("Help the dog get home."), Mask::house},
    Theme{"pig", "🐷", "🍎", translatable("Help the pig find the apple.")},
    Theme{"frog", "🐸", "👑", translatable("Help the frog find the crown.")},
    Theme{"bear", "🐻", "🍯", translatable("Help the bear find the honey.")},
    Theme{"snail", "🐌", "🍄", translatable("Take the snail to the mushroom.")},
    Theme{"turtle", "🐢", "🏝", translatable("Take the turtle to the island.")},
    Theme{"butterfly", "🦋", "🌷", translatable("Fly the butterfly to the tulip."), Mask::heart},
    Theme{"ladybird", "🐞", "🌼", translatable("Take the ladybird to the flower.")},
    Theme{"caterpillar", "🐛", "🍎", translatable("Feed the caterpillar an apple.")},
    Theme{"owl", "🦉", "🌳", translatable("Help the owl find her tree."), Mask::tree},
    Theme{"robot", "🤖", "🔋", translatable("Help the robot find a battery.")},
    Theme{"balloon", "🎈", "⭐", translatable("Fly the balloon to the star."), Mask::star},
    Theme{"train", "🚂", "🏰", translatable("Drive the train to the castle.")},
    Theme{"ghost", "👻", "💎", translatable("Help the ghost find the jewel."), Mask::diamond},
    Theme{"letter", "💌", "📫", translatable("Take the letter to the postbox."), Mask::heart},
    Theme{"dragon", "🐉", "💎", translatable("Help the dragon find the jewel."), Mask::diamond},
    Theme{"princess", "👸", "🏰", translatable("Take the princess to her castle.")},
    Theme{"unicorn", "🦄", "🌈", translatable("Ride the unicorn to the rainbow.")},
    Theme{"monkey", "🐵", "🍌", translatable("Help the monkey find the banana.")},
    Theme{"panda", "🐼", "🎋", translatable("Help the panda find the bamboo.")},
    Theme{"elephant", "🐘", "🍉", translatable("Take the elephant to the melon.")},
    Theme{"horse", "🐴", "🥕", translatable("Help the horse find the carrot.")},
    Theme{"penguin", "🐧", "🐟", translatable("Help the penguin find the fish.")},
    Theme{"whale", "🐳", "🌊", translatable("Help the whale back to the sea.")},
    Theme{"octopus", "🐙", "⚓", translatable("Take the octopus to the anchor.")},
    Theme{"koala", "🐨", "🌳", translatable("Help the koala find a tree."), Mask::tree},
    Theme{"alien", "👽", "🌍", translatable("Help the alien get to Earth.")},
    Theme{"fire-engine", "🚒", "🔥", translatable("Get the fire engine to the fire.")},
    Theme{"tractor", "🚜", "🌽", translatable("Drive the tractor to the corn.")},
    Theme{"helicopter", "🚁", "🏝", translatable("Fly to the island.")},
    Theme{"football", "⚽", "🏆", translatable("Kick the ball to the cup.")},
    Theme{"lion", "🦁", "👑", translatable("Help the lion find his crown.")},
    Theme{"cow", "🐮", "🌻", translatable("Take the cow to the sunflower.")},
    Theme{"chick", "🐤", "🥚", translatable("Help the chick find the egg."), Mask::none,
          Season::spring},
    Theme{"lamb", "🐑", "🌷", translatable("Help the lamb find the tulip."), Mask::none,
          Season::spring},
    Theme{"crab", "🦀", "🏖", translatable("Help the crab get to the beach."), Mask::none,
          Season::summer},
    Theme{"bicycle", "🚲", "🍦", translatable("Ride to the ice cream."), Mask::none,
          Season::summer},
    Theme{"squirrel", "🐿", "🌰", translatable("Help the squirrel find the nut."), Mask::none,
          Season::autumn},
    Theme{"bat", "🦇", "🎃", translatable("Help the bat find the pumpkin."), Mask::none,
          Season::halloween},
    Theme{"snowman", "⛄", "🥕", translatable("Help the snowman find a nose."), Mask::none,
          Season::winter},
    Theme{"santa", "🎅", "🎄", translatable("Help Santa find the tree."), Mask::tree,
          Season::advent},
    Theme{"reindeer", "🦌", "🎁", translatable("Take the reindeer to the gift."), Mask::none,
          Season::advent},
    Theme{"birthday", "🎈", "🎂", translatable("Find your birthday cake."), Mask::none,
          Season::on_request},
};

/// One picture, perhaps with what joins or varies it.
bool is_emoji(std::string_view text) {
  constexpr std::size_t kLongest = 10;
  const std::u32string parts = boost::locale::conv::utf_to_utf<char32_t>(std::string(text));
  const auto belongs = [](char32_t c) { return is_picture(c) || c == 0x200D || c == 0xFE0F; };
  return !parts.empty() && parts.size() <= kLongest && is_picture(parts[0]) &&
         std::ranges::all_of(parts, belongs) &&
         boost::locale::conv::utf_to_utf<char>(parts) == text;
}

} // namespace

bool is_picture(char32_t c) {
  return (c >= 0x2190 && c <= 0x2BFF) || (c >= 0x1F000 && c <= 0x1FAFF);
}

std::span<const Theme> themes() {
  return kThemes;
}

std::vector<std::string_view> theme_names() {
  std::vector<std::string_view> names(kThemes.size());
  std::ranges::transform(kThemes, names.begin(), &Theme::name);
  return names;
}

std::optional<Theme> find_theme(std::string_view name) {
  if (const auto* found = std::ranges::find(kThemes, name, &Theme::name); found != kThemes.end()) {
    return *found;
  }
  const std::vector<std::string_view> pair = split(name, ':');
  if (pair.size() != 2 || !is_emoji(pair[0]) || !is_emoji(pair[1])) {
    return std::nullopt;
  }
  return Theme{name, pair[0], pair[1], translatable("Find the way through.")};
}

std::string parse_theme(const OptionValue& value) {
  std::string name = lower_case(value.text);
  std::erase(name, ' ');
  if (!find_theme(name)) {
    value.refuse(
        fmt::format("two emoji, such as 🦄:🌈, or one of {}", fmt::join(theme_names(), ", ")));
  }
  return name;
}

} // namespace mazespool::spec
