#include "stress/shape/styles.hpp"

#include <cmath>
#include <set>

#include "core/exact.hpp"
#include "learn/puzzles/edges.hpp"

namespace ration::shape {
namespace {

using stress::Stage;

Amount uniform(Wide least, Wide most, Random& random) {
  return static_cast<Amount>(least + random.next() % (most - least + 1));
}

/// At most `room` from the number of the range that is nearest to 0.
Amount near_zero(Amount least, Amount most, Amount room, Random& random) {
  const Wide nearest = std::clamp<Amount>(0, least, most);
  return uniform(std::max<Wide>(least, nearest - room), std::min<Wide>(most, nearest + room),
                 random);
}

Amount extreme(Amount least, Amount most, Random& random) {
  const Amount step = least < most && random.one_in(3) ? 1 : 0;
  if (random.one_in(5)) return near_zero(least, most, 1, random);
  return random.one_in(2) ? least + step : most - step;
}

/// With no more edges than vertices, a small graph would seldom have two ways anywhere.
Amount small_size(const Part& part, Amount least, Amount most, Amount room, Random& random) {
  return near_zero(least, most, part.counts_edges ? 3 * room : room, random);
}

/// Letters that seldom repeat make no pattern, and a grid that is half walls has no long way. So an
/// input uses the first few letters, and mostly favours one.
class LetterHabit {
 public:
  explicit LetterHabit(Random& random)
      : room_(random.one_of({1, 1, 1, 2, 3, 99})),
        favourite_(random.between(0, 1)),
        tenths_(random.one_of({0, 0, 4, 6})) {}

  static bool suits(const Part& part) {
    return part.kind == Part::kLetters || part.kind == Part::kGrid;
  }

  Amount pick(Amount most, Random& random) const {
    if (random.between(1, 10) <= tenths_) return std::min(favourite_, most);
    return random.between(0, std::min(room_, most));
  }

 private:
  Amount room_;
  Amount favourite_;
  Amount tenths_;
};

/// Now and then one size stays tiny, as a pattern does beside its text.
Style with_room(const Shape& shape, Amount size_room, Amount number_room, Random& habits) {
  const LetterHabit letters(habits);
  const std::uint64_t tiny_sizes = habits.next() & habits.next();
  return {[=, &shape](const Part& part, Amount least, Amount most, Random& random) {
    if (LetterHabit::suits(part)) return letters.pick(most, random);
    if (!shape.is_size[part.id]) return near_zero(least, most, number_room, random);
    const bool is_tiny = (tiny_sizes >> part.id % 64 & 1U) != 0;
    return small_size(part, least, most, is_tiny ? 2 : size_room, random);
  }};
}

/// At or beside a square or a power, where floating point and digit counts go wrong.
Amount near_round(Amount least, Amount most, Random& random) {
  const Amount drawn = uniform(least, most, random);
  const Wide magnitude = std::max<Wide>(magnitude_of(drawn), 1);
  Wide round = 1;
  if (const Amount base = random.one_of({0, 0, 2, 10}); base > 0) {
    for (Amount times = random.between(1, 63); times > 0 && round * base <= magnitude; --times)
      round *= base;
  } else {
    const auto root = static_cast<Amount>(std::sqrt(roughly(magnitude)));
    round = Wide{root} * root;
  }
  return static_cast<Amount>(
      std::clamp<Wide>((drawn < 0 ? -round : round) + random.between(-1, 1), least, most));
}

/// Each part has its own habit for the whole input, so that many great numbers come together.
Style wide(const Shape& shape, std::uint64_t habits) {
  return {[=, &shape](const Part& part, Amount least, Amount most, Random& random) {
    if (shape.is_size[part.id]) return small_size(part, least, most, 5, random);
    switch (Random(habits + part.id).next() % 6) {
      case 0: return uniform(least, most, random);
      case 1: return near_zero(least, most, Amount{1} << random.between(1, 62), random);
      case 2: return uniform(std::max<Wide>(least, Wide{most} - 3), most, random);
      case 3: return uniform(least, std::min<Wide>(most, Wide{least} + 3), random);
      case 4: return near_round(least, most, random);
      default: return extreme(least, most, random);
    }
  }};
}

Style largest(const Shape& shape, Style::Order order) {
  return {[&shape](const Part& part, Amount least, Amount most, Random& random) {
            return shape.is_size[part.id] ? most : uniform(least, most, random);
          },
          order};
}

/// `is_greatest` goes by id.
Style at_bounds(const std::vector<bool>& is_greatest) {
  return {[=](const Part& part, Amount least, Amount most, Random&) {
    return is_greatest[part.id] ? most : least;
  }};
}

/// Each pair of bounds, and again with every size at its least.
void add_edges(const Shape& shape, std::vector<InputStyle>& styles) {
  std::set<std::vector<bool>> seen;
  for (const bool keeps_sizes : {false, true}) {
    for (const std::vector<bool>& pattern : edge_patterns(shape.ranged.size())) {
      std::vector<bool> is_greatest(shape.is_size.size());
      for (std::size_t at = 0; at < pattern.size(); ++at) {
        const std::size_t id = shape.ranged[at];
        is_greatest[id] = pattern[at] && (keeps_sizes || !shape.is_size[id]);
      }
      if (!seen.insert(is_greatest).second) continue;
      styles.push_back({"edge", "", keeps_sizes ? Stage::kLargeEdge : Stage::kEdge, 0,
                        [=](Random&) { return at_bounds(is_greatest); }});
    }
  }
}

}  // namespace

// A small input costs a few milliseconds and a largest one a hundred times that, hence the counts.
std::vector<InputStyle> styles_of(const Shape& shape) {
  std::vector<InputStyle> styles;
  add_edges(shape, styles);
  const auto in_order = [&shape](Style::Order order) {
    return [=, &shape](Random&) { return largest(shape, order); };
  };
  styles.insert(
      styles.end(),
      {{"small", "a few small numbers", Stage::kSmall, 40,
        [&shape](Random& random) {
          const Amount size_room = random.one_of({3, 5, 7});
          const Amount number_room = random.one_of({1, 2, 4, 9, 20});
          return with_room(shape, size_room, number_room, random);
        }},
       {"wide", "few numbers, of any size and at their bounds", Stage::kSmall, 16,
        [&shape](Random& random) { return wide(shape, random.next()); }},
       {"medium", "some dozens of numbers", Stage::kLarge, 16,
        [&shape](Random& random) {
          const Amount size_room = random.one_of({15, 40, 150});
          const Amount number_room = random.one_of({3, 30, 1000, INT64_MAX});
          return with_room(shape, size_room, number_room, random);
        }},
       {"largest", "every size at its greatest", Stage::kSlow, 1, in_order(Style::Order::kRandom)},
       {"rising", "the same, with rising lists, and a path for a tree", Stage::kSlow, 0,
        in_order(Style::Order::kRising)},
       {"falling", "the same, with falling lists, and a star for a tree", Stage::kSlow, 0,
        in_order(Style::Order::kFalling)}});
  return styles;
}

void require_inputs(const Shape& shape) {
  Random random(0);
  std::ignore = draw(shape, with_room(shape, 7, 9, random), random);
  std::ignore = draw(shape, largest(shape, Style::Order::kRandom), random);
}

}  // namespace ration::shape
