// A request's table, to be shown while the decision is still unfinished or wrong.
#pragma once

#include "service/request.hpp"
#include "table/roles.hpp"

namespace ration {

struct Preview {
  Table table;                    ///< With all its rows, totals too.
  Understanding understanding{};  ///< By the titles alone.
};

/// For pack. Throws InputError only if no table can be read.
[[nodiscard]] Preview preview_of(Request& request);

}  // namespace ration
