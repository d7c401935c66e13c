// The files of the knapsack literature. All are lists of numbers, and differ in their order.
#pragma once

#include "formats/reader.hpp"

namespace ration {

/// Exactly, at the finest decimal among them. Throws InputError at a word that is no number.
[[nodiscard]] ScaledColumn read_words(const Text& text, std::string_view role,
                                      const std::vector<std::string_view>& words);

/// In kplib's format, which is recognised without an option.
[[nodiscard]] std::string write_kplib(const PackProblem& problem);

}  // namespace ration
