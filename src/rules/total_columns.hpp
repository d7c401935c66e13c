#pragma once

#include <span>

#include "mip/model.hpp"

namespace ration::rules {

/// The same sum, most often in one or two terms: its gains and its losses each become a column of
/// `model`, with a row that defines it. Those that are too large for that stay as they are.
[[nodiscard]] std::vector<mip::Term> in_total_columns(std::span<const mip::Term> sum,
                                                      mip::Model& model);

}  // namespace ration::rules
