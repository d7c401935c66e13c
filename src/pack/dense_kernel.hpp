// One row of the dense table: row[c] = max(row[c], row[c - cost] + value), in place.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "platform/vector_target.hpp"

namespace ration::pack {

/// Updates the cells `begin` to `end`, from the top down. `begin` is at least `cost`.
template <class Cell>
using DenseKernel = void(Cell* row, std::size_t begin, std::size_t end, std::size_t cost,
                         Cell value);

/// The plain loop that every kernel must equal.
template <class Cell>
void add_to_row_plainly(Cell* row, std::size_t begin, std::size_t end, std::size_t cost,
                        Cell value) {
  for (std::size_t cell = end; cell-- > begin;) {
    row[cell] = std::max<Cell>(row[cell], row[cell - cost] + value);
  }
}

/// For `Cell` of std::int32_t or std::int64_t.
template <class Cell>
[[nodiscard]] DenseKernel<Cell>* dense_kernel(VectorTarget target);

}  // namespace ration::pack
