// The files of the knapsack literature. All are lists of numbers, and differ in their order.
#pragma once

#include "sheet/sheet.hpp"
#include "text/text.hpp"

namespace ration {

enum class KnapsackFormat {
  kValueCost,  ///< "count budget", then a pair of numbers per item.
  kCostValue,
  kKplib,     ///< "count", "budget", then "value cost" per item.
  kJooken,    ///< "count", then "id value cost" per item, then "budget".
  kPisinger,  ///< Many instances: a name, "n", "c", "z" and "time" lines, "index,value,cost,x"
              ///< rows.
};

/// By its first lines; nothing for a table. Throws InputError for a plain list, whose two columns
/// could be in either order.
[[nodiscard]] std::optional<KnapsackFormat> recognise_knapsack(const Text& text);

/// One sheet, or for Pisinger's format one per instance. Published solutions and optima in the file
/// are skipped. Throws InputError.
[[nodiscard]] std::vector<Sheet> read_knapsacks(const Text& text, KnapsackFormat format);

/// In kplib's format, which is recognised without an option.
[[nodiscard]] std::string write_kplib(const PackProblem& problem);

}  // namespace ration
