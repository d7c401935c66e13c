// A table with a row per trip: from, to, and perhaps battery and reserve.
#pragma once

#include "network/route_file.hpp"

namespace ration {

/// What a row leaves empty comes from `defaults`. Throws InputError.
[[nodiscard]] std::vector<WrittenTrip> read_queries(const Text& text, const NodeNames& names,
                                                    const WrittenTrip& defaults,
                                                    std::optional<DecimalMark> mark, Notes& notes);

}  // namespace ration
