// Lowering a size alone would only drop the last rows. So a size is lowered by cutting a run out of
// everything that it counts, and whatever ranges up to it is numbered again.
#include "stress/shape/shrinking.hpp"

#include <cmath>
#include <map>

#include "stress/reductions.hpp"
#include "stress/shape/graphs.hpp"

namespace ration::shape {
namespace {

using stress::Span;

// Past these, an input is still large enough for the cuts alone.
constexpr std::size_t kMostSizesCut = 60;
constexpr std::size_t kMostNumbersLowered = 300;

/// Where a value is: its part, then a row and a part in it, and so on.
using Path = std::vector<std::size_t>;

const Block& block_of(const Part& part, const Value& value) {
  return part.blocks[part.kind == Part::kChoice ? value.number : 0];
}

Values& block_at(Values& values, const Path& path) {
  Values* block = &values;
  for (std::size_t at = 0; at + 1 < path.size(); at += 2)
    block = &(*block)[path[at]].rows[path[at + 1]];
  return *block;
}

/// Calls `visit(part, value)` on all that an input has.
template <class SomeValues, class Visit>
void for_each_value(const Block& parts, SomeValues& values, const Visit& visit) {
  for (std::size_t at = 0; at < parts.size(); ++at) {
    visit(parts[at], values[at]);
    for (auto& row : values[at].rows) for_each_value(block_of(parts[at], values[at]), row, visit);
  }
}

void erase_columns(Value& grid, Span cut) {
  std::vector<Amount> kept;
  for (Amount at = 0; at < std::ssize(grid.elements); ++at) {
    if (!cut.contains(at % grid.number)) kept.push_back(grid.elements[at]);
  }
  grid.elements = std::move(kept);
  grid.number -= std::clamp<Amount>(grid.number - cut.from, 0, cut.count);
}

void cut_counted(const Part& part, Value& value, std::size_t size, Span cut) {
  if (part.kind == Part::kGraph && part.extent.mentions(size))
    return remove_vertices(part, value, cut.from, cut.count);
  if (part.count.mentions(size)) {
    const Amount width = part.kind == Part::kGrid    ? value.number
                         : part.kind == Part::kGraph ? 2
                                                     : 1;
    cut_out(value.elements, Span{cut.from * width, cut.count * width});
    cut_out(value.rows, cut);
  }
  if (part.kind == Part::kGrid && part.extent.mentions(size)) erase_columns(value, cut);
  const bool is_index = part.range.most.is_variable(size) ||
                        (part.range.most.mentions(part.id) && part.count.mentions(size));
  if (!is_index || part.is_distinct) return;
  const auto renumber = [&](Amount& index) {
    if (index > cut.from) index = std::max(cut.from, index - cut.count);
  };
  if (part.kind == Part::kNumber) renumber(value.number);
  std::for_each(value.elements.begin(), value.elements.end(), renumber);
}

/// Cuts by the size at `place` in its block.
void cut_size(const Block& parts, Values& values, std::size_t place, Span cut) {
  values[place].number -= cut.count;
  for_each_value(parts, values, [&](const Part& part, Value& value) {
    cut_counted(part, value, parts[place].id, cut);
    if (part.kind != Part::kGraph) return;
    for (std::size_t at = 0; at < parts.size(); ++at) {
      if (part.count.is_variable(parts[at].id)) values[at].number = std::ssize(value.rows);
    }
  });
}

class Simplifier {
 public:
  explicit Simplifier(const Shape& shape) : shape_(shape) {}

  std::vector<Edit> list(const Values& values) {
    Path path;
    walk(shape_.parts, values, path);
    add_changes_to_all();
    std::move(lowerings_.begin(), lowerings_.end(), std::back_inserter(edits_));
    return std::move(edits_);
  }

 private:
  void walk(const Block& parts, const Values& values, Path& path) {
    for (std::size_t at = 0; at < parts.size(); ++at) {
      path.push_back(at);
      if (parts[at].kind == Part::kNumber && shape_.is_size[parts[at].id])
        add_cuts(parts, values[at].number, path);
      if (parts[at].kind != Part::kGraph) add_lowerings(parts[at], values[at], path);
      for (std::size_t row = 0; row < values[at].rows.size(); ++row) {
        path.push_back(row);
        walk(block_of(parts[at], values[at]), values[at].rows[row], path);
        path.pop_back();
      }
      path.pop_back();
    }
  }

  void add_cuts(const Block& parts, Amount size, const Path& path) {
    if (++sizes_cut_ > kMostSizesCut) return;
    for (const Span cut : stress::runs_to_cut(std::min<Amount>(size, kMaxTotal / kMostValues))) {
      edits_.emplace_back([&parts, path, cut](Values& values) {
        cut_size(parts, block_at(values, path), path.back(), cut);
      });
    }
  }

  template <class Change>
  void add_lowering(const Path& path, Change change) {
    lowerings_.emplace_back([=](Values& values) { change(block_at(values, path)[path.back()]); });
  }

  void add_lowerings(const Part& part, const Value& value, const Path& path) {
    if (lowerings_.size() > kMostNumbersLowered) return;
    if (part.kind == Part::kNumber) {
      for (const Amount lower : stress::nearer_to_zero(value.number))
        add_lowering(path, [=](Value& changed) { changed.number = lower; });
    }
    for (const Span run : stress::runs_to_cut(std::ssize(value.elements))) {
      add_lowering(path, [=](Value& changed) {
        std::fill_n(changed.elements.begin() + run.from, run.count, 0);
      });
    }
    for (std::size_t at = 0; at < value.elements.size(); ++at) {
      if (lowerings_.size() > kMostNumbersLowered) return;
      const bool is_mark = part.kind == Part::kGrid && value.elements[at] >= std::ssize(part.text);
      if (is_mark) continue;
      for (const Amount lower : stress::nearer_to_zero(value.elements[at])) {
        if (lower != 0) add_lowering(path, [=](Value& changed) { changed.elements[at] = lower; });
      }
    }
  }

  /// Calls `visit` on each number that is no size, letter or vertex.
  template <class Visit>
  static void for_each_amount(const Shape& shape, Values& values, Visit visit) {
    for_each_value(shape.parts, values, [&](const Part& part, Value& value) {
      if (part.kind == Part::kNumber && !shape.is_size[part.id]) visit(value.number);
      if (part.kind == Part::kList)
        std::for_each(value.elements.begin(), value.elements.end(), visit);
    });
  }

  // Many faults depend only on how the numbers compare, or on their ratios.
  void add_changes_to_all() {
    edits_.emplace_back([&shape = shape_](Values& values) {
      std::map<Amount, Amount> ranks{{0, 0}};
      for_each_amount(shape, values, [&](Amount number) { ranks.emplace(number, 0); });
      Amount rank = -std::distance(ranks.begin(), ranks.find(0));
      for (auto& entry : ranks) entry.second = rank++;
      for_each_amount(shape, values, [&](Amount& number) { number = ranks[number]; });
    });
    for (const Amount divisor : {1'000'000, 1000, 10, 2}) {
      edits_.emplace_back([&shape = shape_, divisor](Values& values) {
        for_each_amount(shape, values, [&](Amount& number) { number /= divisor; });
      });
    }
  }

  const Shape& shape_;
  std::vector<Edit> edits_;
  std::vector<Edit> lowerings_;
  std::size_t sizes_cut_ = 0;
};

}  // namespace

std::vector<Edit> simplifications(const Shape& shape, const Values& values) {
  return Simplifier(shape).list(values);
}

double weight_of(const Values& values) {
  double weight = 0;
  for (const Value& value : values) {
    weight += std::abs(static_cast<double>(value.number));
    for (const Amount element : value.elements) weight += std::abs(static_cast<double>(element));
    for (const Values& row : value.rows) weight += weight_of(row);
  }
  return weight;
}

}  // namespace ration::shape
