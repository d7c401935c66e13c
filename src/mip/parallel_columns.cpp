#include "mip/parallel_columns.hpp"

#include <numeric>

namespace ration::mip {
namespace {

/// A column as a multiple of its direction, which is the smallest whole one.
struct Shape {
  std::vector<std::pair<std::size_t, Amount>> direction;  // By row; the value comes last.
  Amount multiple = 0;
  std::uint32_t column = 0;
};

std::vector<Shape> sorted_shapes(const Model& model, LimitGuard& guard) {
  std::vector<Shape> shapes(model.decisions);
  for (std::size_t row = 0; row < model.rows.size(); ++row) {
    for (const auto& [index, coefficient] : model.rows[row].terms) {
      if (index < shapes.size()) shapes[index].direction.emplace_back(row, coefficient);
    }
  }
  for (std::uint32_t index = 0; index < shapes.size(); ++index) {
    Shape& shape = shapes[index];
    guard.tick(16 * shape.direction.size() + 1);
    if (shape.direction.empty()) continue;
    shape.column = index;
    shape.direction.emplace_back(model.rows.size(), model.columns[index].value);
    for (const auto& [row, amount] : shape.direction)
      shape.multiple = std::gcd(shape.multiple, amount);
    for (auto& [row, amount] : shape.direction) amount /= shape.multiple;
  }
  std::erase_if(shapes, [](const Shape& shape) { return shape.direction.empty(); });
  std::sort(shapes.begin(), shapes.end(), [&](const Shape& one, const Shape& other) {
    guard.tick(4);
    return std::tie(one.direction, one.multiple, one.column) <
           std::tie(other.direction, other.multiple, other.column);
  });
  return shapes;
}

}  // namespace

void ParallelColumns::merge(Model& model, LimitGuard& guard) {
  const std::vector<Shape> shapes = sorted_shapes(model, guard);
  const Shape* base = nullptr;
  for (const Shape& shape : shapes) {
    if (base == nullptr || base->direction != shape.direction) {
      base = &shape;
      continue;
    }
    Between& wide = model.columns[base->column].range;
    Between& own = model.columns[shape.column].range;
    const Amount multiple = shape.multiple / base->multiple;
    const Wide reach = wide.max + Wide{multiple} * (own.max - own.min);
    // Otherwise some sum in between could not be made.
    if (shape.multiple % base->multiple != 0 || multiple > wide.max - wide.min + 1 ||
        reach > kMaxTotal) {
      if (shape.multiple % base->multiple == 0) base = &shape;
      continue;
    }
    merged_.push_back({shape.column, base->column, wide.min, multiple, own.max - own.min});
    wide.max = static_cast<Amount>(reach);
    own.max = own.min;
  }
}

void ParallelColumns::split(std::vector<Amount>& point) const {
  for (std::size_t at = merged_.size(); at-- > 0;) {
    const Merged& own = merged_[at];
    const Amount copies = std::min(own.width, (point[own.base] - own.base_min) / own.multiple);
    point[own.column] += copies;
    point[own.base] -= copies * own.multiple;
  }
}

}  // namespace ration::mip
