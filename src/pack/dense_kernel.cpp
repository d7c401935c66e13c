// Going down the row, a vector reads only cells that no earlier vector wrote, so the update needs
// no second row even when the cost is less than the vector's width.
#include "pack/dense_kernel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "pack/dense_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ration::pack::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

template <class Cell>
void add_to_row(Cell* row, std::size_t begin, std::size_t end, std::size_t cost, Cell value) {
  const hn::ScalableTag<Cell> tag;
  const std::size_t lanes = hn::Lanes(tag);
  const auto values = hn::Set(tag, value);
  // The cells above the last aligned address go first, so that no store straddles a cache line.
  const std::size_t ragged = reinterpret_cast<std::uintptr_t>(row + end) / sizeof(Cell) % lanes;
  std::size_t cell = end - std::min(ragged, end - begin);
  add_to_row_plainly(row, cell, end, cost, value);
  while (cell >= begin + 2 * lanes) {
    cell -= 2 * lanes;
    Cell* low = row + cell;
    Cell* high = low + lanes;
    const auto high_taken = hn::Add(hn::LoadU(tag, high - cost), values);
    const auto low_taken = hn::Add(hn::LoadU(tag, low - cost), values);
    hn::Store(hn::Max(hn::Load(tag, high), high_taken), tag, high);
    hn::Store(hn::Max(hn::Load(tag, low), low_taken), tag, low);
  }
  add_to_row_plainly(row, begin, cell, cost, value);
}

}  // namespace ration::pack::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ration::pack {

template <class Cell>
DenseKernel<Cell>* dense_kernel(VectorTarget target) {
  // Where Highway has no vectors to offer, the compiler may still find some in the plain loop.
  if (target == VectorTarget::kPortable && HWY_STATIC_TARGET == HWY_SCALAR)
    return add_to_row_plainly<Cell>;
  return RATION_KERNEL(target, add_to_row<Cell>);
}

template DenseKernel<std::int32_t>* dense_kernel(VectorTarget);
template DenseKernel<std::int64_t>* dense_kernel(VectorTarget);

}  // namespace ration::pack
#endif
