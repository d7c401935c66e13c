#include "mip/repair.hpp"

#include "mip/depth_first_search.hpp"

namespace ration::mip {

/// Up to half of those left free are chosen in the point, since an exchange needs some of each.
void Repair::fix_most(Domain& domain, const Point& broken) {
  auto left = static_cast<std::size_t>(size_);
  for (const bool is_chosen : {true, false}) {
    std::vector<std::size_t> side;
    for (std::size_t index = 0; index < broken.size(); ++index) {
      if (domain.program().variables[index].is_decision && !domain.is_fixed(index) &&
          (broken[index] > 0) == is_chosen)
        side.push_back(index);
    }
    for (const std::size_t kept = is_chosen ? left / 2 : 0; left > kept && !side.empty(); --left) {
      side[random_.next() % side.size()] = side.back();
      side.pop_back();
    }
    for (const std::size_t index : side) domain.narrow({index, {broken[index], broken[index]}});
  }
}

void Repair::run(const Program& program, const Point& broken, Work work,
                 const SearchContext& context) {
  constexpr double kLeastFree = 16;
  const Work until_work = context.guard.work() + work;
  const Amount target = context.cutoff.target;
  Domain domain(program, context.guard);
  if (!domain.propagate()) return;
  while (context.guard.work() < until_work && context.cutoff.target == target) {
    context.guard.tick(8 * broken.size());
    const std::size_t start = domain.mark();
    fix_most(domain, broken);
    const bool is_whole = !domain.propagate() || search_within(domain, work, context);
    domain.return_to(start);
    size_ = std::clamp(size_ * (is_whole ? 1.1 : 0.8), kLeastFree,
                       kLeastFree + static_cast<double>(broken.size()));
  }
}

}  // namespace ration::mip
