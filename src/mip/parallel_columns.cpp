#include "mip/parallel_columns.hpp"

#include <bit>
#include <numeric>

#include "core/random.hpp"

namespace ration::mip {
namespace {

/// A column as a multiple of its direction, which is the smallest whole one.
struct Shape {
  std::uint64_t direction_hash;
  Amount multiple;
  std::uint32_t variable;
};

class Shapes {
 public:
  explicit Shapes(const Domain& domain) : domain_(domain), program_(domain.program()) {
    for (std::size_t row = 0; row < program_.constraints.size(); ++row)
      is_live_.push_back(domain.can_fail(row) ? 1 : 0);
  }

  /// Those that may have a parallel, by direction and then by size.
  [[nodiscard]] std::vector<Shape> sorted() const {
    std::vector<Shape> shapes;
    shapes.reserve(domain_.free_variables());
    std::vector<std::uint8_t> uses(std::bit_ceil(16 * domain_.free_variables()));
    const auto uses_of = [&](const Shape& own) -> std::uint8_t& {
      return uses[own.direction_hash & (uses.size() - 1)];
    };
    for (std::uint32_t variable = 0; variable < program_.variables.size(); ++variable) {
      if (domain_.is_fixed(variable) || !program_.variables[variable].is_decision) continue;
      std::uint8_t& count = uses_of(shapes.emplace_back(shape_of(variable)));
      count = count == 0 ? 1 : 2;
    }
    std::erase_if(shapes, [&](const Shape& own) { return uses_of(own) < 2 || own.multiple == 0; });
    std::ranges::sort(shapes, {}, [](const Shape& own) {
      return std::tuple(own.direction_hash, own.multiple, own.variable);
    });
    return shapes;
  }

  [[nodiscard]] bool are_parallel(const Shape& one, const Shape& other) const {
    return one.direction_hash == other.direction_hash && direction(one) == direction(other);
  }

 private:
  /// The value comes first, as if in a row of its own.
  template <class Visit>
  void for_terms(std::uint32_t variable, Visit visit) const {
    visit(UINT32_MAX, program_.variables[variable].value);
    for (const auto& [row, coefficient] : program_.columns[variable]) {
      if (is_live_[row]) visit(row, coefficient);
    }
  }

  [[nodiscard]] Shape shape_of(std::uint32_t variable) const {
    Shape shape{0, 0, variable};
    for_terms(variable, [&](std::uint32_t, Amount amount) {
      if (shape.multiple != 1) shape.multiple = std::gcd(shape.multiple, amount);
    });
    for_terms(variable, [&](std::uint32_t row, Amount amount) {
      const Amount part = shape.multiple > 1 ? amount / shape.multiple : amount;
      shape.direction_hash =
          Random(shape.direction_hash + (std::uint64_t{row} << 40U) + part).next();
    });
    return shape;
  }

  [[nodiscard]] std::vector<Term> direction(const Shape& shape) const {
    std::vector<Term> terms;
    terms.reserve(program_.columns[shape.variable].size() + 1);
    for_terms(shape.variable, [&](std::uint32_t row, Amount amount) {
      terms.push_back({row, amount / shape.multiple});
    });
    return terms;
  }

  const Domain& domain_;
  const Program& program_;
  std::vector<std::uint8_t> is_live_;
};

}  // namespace

void ParallelColumns::merge(const Domain& domain, std::vector<Amount>& widths, LimitGuard& guard) {
  const Shapes shapes(domain);
  guard.tick(32 * domain.free_variables());
  const Shape* base = nullptr;
  for (const Shape& shape : shapes.sorted()) {
    guard.tick(32);
    if (base == nullptr || !shapes.are_parallel(*base, shape)) {
      base = &shape;
      continue;
    }
    if (shape.multiple % base->multiple != 0) continue;
    const Amount multiple = shape.multiple / base->multiple;
    Amount& wide = widths[base->variable];
    const Wide reach = wide + Wide{multiple} * widths[shape.variable];
    if (multiple - 1 > wide || reach > kMaxTotal) {  // Some sum in between could not be made.
      base = &shape;
      continue;
    }
    merged_.push_back({shape.variable, base->variable, multiple, widths[shape.variable], wide});
    widths[shape.variable] = 0;
    wide = static_cast<Amount>(reach);
  }
}

void ParallelColumns::split(std::vector<Amount>& steps) const {
  for (std::size_t at = merged_.size(); at-- > 0;) {
    const Merged& own = merged_[at];
    // Among equals, the earlier rows of a sheet come first.
    const Amount given = steps[own.base] - (own.multiple == 1 ? own.base_width : 0);
    steps[own.variable] = std::clamp<Amount>(given / own.multiple, 0, own.width);
    steps[own.base] -= steps[own.variable] * own.multiple;
  }
}

}  // namespace ration::mip
