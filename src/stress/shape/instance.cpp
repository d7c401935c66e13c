// Drawing and conforming are one walk over the parts: a value comes from the wish if that has one,
// and else from the style, and either way it is held to its range. So every input is legal by
// construction, and shrinking need not know the ranges (after MacIver and Donaldson, 2020).
#include "stress/shape/instance.hpp"

#include <numeric>

#include "core/exact.hpp"
#include "stress/shape/graphs.hpp"
#include "text/format.hpp"

namespace ration::shape {
namespace {

constexpr Amount kMostAttempts = 40;

/// By ones at first, to stay near the picks, and then by leaps.
Amount nudge_for(Amount attempt) { return attempt + (Amount{1} << attempt) / 256; }

/// A part that other picks in its row might allow.
struct EmptyRange : NoInput {
  using NoInput::NoInput;
};

struct TooLarge : NoInput {
  using NoInput::NoInput;
};

/// Spreads equal elements apart within the range, and keeps their order.
void make_distinct(std::vector<Amount>& elements, Amount most) {
  std::vector<std::size_t> order(elements.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](std::size_t a, std::size_t b) { return elements[a] < elements[b]; });
  for (std::size_t rank = 0; rank < order.size(); ++rank) {
    Amount& element = elements[order[rank]];
    element = std::min(element, most - static_cast<Amount>(order.size() - 1 - rank));
    if (rank > 0) element = std::max(element, elements[order[rank - 1]] + 1);
  }
}

class Builder {
 public:
  Builder(const Shape& shape, const Style& style, Random& random, std::size_t most_values)
      : style_(style),
        random_(random),
        most_values_(most_values),
        variables_(shape.is_size.size()),
        least_values_(shape.is_size.size()),
        sums_(shape.is_size.size()) {}

  Values block(const Block& parts, const Values* wish) {
    Values values(parts.size());
    for (std::size_t at = 0; at < parts.size(); ++at)
      build(parts[at], wish == nullptr ? nullptr : &(*wish)[at], values[at]);
    return values;
  }

  Amount nudge = 0;

 private:
  void build(const Part& part, const Value* wish, Value& value) {
    switch (part.kind) {
      case Part::kNumber: return number(part, wish, value);
      case Part::kList:
      case Part::kLetters: return list(part, wish, value);
      case Part::kGrid: return grid(part, wish, value);
      case Part::kGraph: return graph(part, wish, value);
      case Part::kRepeat: return repeat(part, wish, value, count_of(part, part.count));
      case Part::kChoice: return choice(part, wish, value);
      default: spend(part, 1);
    }
  }

  void spend(const Part& part, Wide values) {
    spent_ += values;
    if (spent_ <= most_values_) return;
    throw TooLarge(part.position,
                   formatted("the largest input passes the limit of {} values; lower a range, or "
                             "bound a sum as in N=1..2e5 total 2e5",
                             most_values_));
  }

  [[nodiscard]] Amount evaluate(const Part& part, const Expression& expression) const {
    if (const auto value = expression.value(variables_)) return *value;
    throw EmptyRange(
        part.position,
        "a bound here passes 64 bits, or divides by 0; write a longer number as 1..100 digits");
  }

  [[nodiscard]] Amount count_of(const Part& part, const Expression& expression) const {
    const Amount count = evaluate(part, expression);
    if (count < 0) throw EmptyRange(part.position, formatted("the count here is {}", count));
    return count;
  }

  Amount within(const Part& part, Amount least, Amount most, const Amount* wish) {
    if (least > most)
      throw EmptyRange(part.position, formatted("the range {}..{} is empty", least, most));
    if (wish != nullptr) return std::clamp(*wish, least, most);
    const Wide picked = style_.pick(part, least, most, random_);
    const Amount step = nudge > 0 && random_.one_in(2) ? random_.between(1, nudge) : 0;
    return static_cast<Amount>(
        std::clamp<Wide>(picked + (picked == most ? -step : step), least, most));
  }

  void number(const Part& part, const Value* wish, Value& value) {
    spend(part, 1);
    const Amount least = evaluate(part, part.range.least);
    Amount most = evaluate(part, part.range.most);
    least_values_[part.id] = part.range.least.value(least_values_).value_or(least);
    if (part.total) {
      const Wide left = evaluate(part, *part.total) - sums_[part.id] -
                        Wide{std::min(least, least_values_[part.id])} * rows_to_come_;
      most = static_cast<Amount>(std::clamp<Wide>(left, INT64_MIN, most));
    }
    value.number = within(part, least, most, wish == nullptr ? nullptr : &wish->number);
    variables_[part.id] = value.number;
    sums_[part.id] += value.number;
  }

  void list(const Part& part, const Value* wish, Value& value) {
    const Amount count = count_of(part, part.count);
    spend(part, Wide{count} + 1);
    if (count == 0) return;
    const bool varies = part.range.least.mentions(part.id) || part.range.most.mentions(part.id);
    std::vector<Amount>& elements = value.elements;
    Amount least = 0;
    Amount most = 0;
    for (Amount at = 0; at < count; ++at) {
      variables_[part.id] = at + 1;
      if (at == 0 || varies) {
        least = evaluate(part, part.range.least);
        most = evaluate(part, part.range.most);
      }
      const bool is_wished = wish != nullptr && at < std::ssize(wish->elements);
      elements.push_back(within(part, least, most, is_wished ? &wish->elements[at] : nullptr));
    }
    if (part.is_distinct) {
      if (Wide{most} - least + 1 < count) {
        throw EmptyRange(part.position,
                         formatted("{}..{} has no {} distinct values", least, most, count));
      }
      make_distinct(elements, most);
      if (wish == nullptr) random_.shuffle(elements);
    }
    const bool is_ordered = wish == nullptr && !varies && style_.order != Style::Order::kRandom;
    if (part.is_sorted || is_ordered) std::sort(elements.begin(), elements.end());
    if (!part.is_sorted && is_ordered && style_.order == Style::Order::kFalling)
      std::reverse(elements.begin(), elements.end());
    if (part.is_numeral && count > 1) elements[0] = std::max<Amount>(elements[0], 1);
  }

  // A mark is stored as a letter past the alphabet.
  void grid(const Part& part, const Value* wish, Value& value) {
    const Amount rows = count_of(part, part.count);
    const Amount columns = value.number = count_of(part, part.extent);
    if (columns == 0 && rows > 0) throw EmptyRange(part.position, "the grid has no columns");
    spend(part, Wide{rows} * columns + 1);
    if (rows * columns < std::ssize(part.marks))
      throw EmptyRange(part.position, "the grid has too few cells for its marks");
    const Amount letters = std::ssize(part.text);
    std::vector<Amount>& cells = value.elements;
    std::vector<bool> is_placed(part.marks.size());
    for (Amount at = 0; at < rows * columns; ++at) {
      const Amount old = wish == nullptr ? 0 : at / columns * wish->number + at % columns;
      const bool is_wished =
          wish != nullptr && at % columns < wish->number && old < std::ssize(wish->elements);
      cells.push_back(is_wished ? wish->elements[old] : within(part, 0, letters - 1, nullptr));
      if (cells.back() >= letters) is_placed[cells.back() - letters] = true;
    }
    for (std::size_t mark = 0; mark < is_placed.size(); ++mark) {
      while (!is_placed[mark]) {
        Amount& cell = cells[random_.between(0, rows * columns - 1)];
        is_placed[mark] = cell < letters;
        if (cell < letters) cell = letters + static_cast<Amount>(mark);
      }
    }
  }

  void graph(const Part& part, const Value* wish, Value& value) {
    const Amount vertices = value.number = count_of(part, part.extent);
    const Amount edges = count_of(part, part.count);
    spend(part, Wide{vertices} + 2 * Wide{edges} + 1);
    if (wish != nullptr) {
      value.elements = wish->elements;
      value.elements.resize(2 * edges);
    }
    if (wish == nullptr ? !can_have(part, vertices, edges) : !is_legal(part, value)) {
      throw EmptyRange(part.position,
                       formatted("no such graph has {} vertices and {} edges", vertices, edges));
    }
    if (wish == nullptr) value.elements = draw_edges(part, vertices, edges, style_.order, random_);
    repeat(part, wish, value, edges);
  }

  void repeat(const Part& part, const Value* wish, Value& value, Amount count) {
    spend(part, Wide{count} + 1);
    const Amount outer_rows = rows_to_come_;
    for (Amount row = 0; row < count; ++row) {
      variables_[part.id] = row + 1;
      rows_to_come_ = count - 1 - row;
      const bool is_wished = wish != nullptr && row < std::ssize(wish->rows);
      value.rows.push_back(is_wished ? block(part.blocks[0], &wish->rows[row])
                                     : drawn_row(part.blocks[0]));
    }
    rows_to_come_ = outer_rows;
  }

  // In `a=1..N b=a+1..N`, some row would draw a = N however often the whole input was drawn again.
  Values drawn_row(const Block& parts) {
    const Amount usual = nudge;
    for (Amount attempt = 1;; ++attempt) {
      try {
        Values row = block(parts, nullptr);
        nudge = usual;
        return row;
      } catch (const EmptyRange& empty) {
        if (attempt == kMostAttempts) throw NoInput(empty);  // Outer rows need not try again.
        nudge = nudge_for(attempt);
      }
    }
  }

  void choice(const Part& part, const Value* wish, Value& value) {
    value.number = wish == nullptr ? random_.between(0, std::ssize(part.blocks) - 1) : wish->number;
    value.rows.push_back(
        block(part.blocks[value.number], wish == nullptr ? nullptr : wish->rows.data()));
  }

  const Style& style_;
  Random& random_;
  std::size_t most_values_;
  Wide spent_ = 0;
  std::vector<Amount> variables_;
  std::vector<Amount> least_values_;  // What each number is if all before it are least.
  std::vector<Wide> sums_;
  Amount rows_to_come_ = 0;
};

}  // namespace

Values draw(const Shape& shape, const Style& style, Random& random, std::size_t most_values) {
  for (Amount attempt = 0;; ++attempt) {
    Builder builder(shape, style, random, most_values);
    builder.nudge = nudge_for(attempt);
    try {
      return builder.block(shape.parts, nullptr);
    } catch (const TooLarge&) {
      throw;
    } catch (const NoInput&) {
      if (attempt == kMostAttempts) throw;
    }
  }
}

Values conform(const Shape& shape, const Values& wish, std::size_t most_values) {
  const Style plainest{[](const Part&, Amount least, Amount most, Random&) {
    return std::clamp<Amount>(0, least, most);
  }};
  Random random(0);
  return Builder(shape, plainest, random, most_values).block(shape.parts, &wish);
}

}  // namespace ration::shape
