// An integer program as it is stated: the greatest sum of values × columns, under rows with limits.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/exact.hpp"
#include "ration/pack.hpp"

namespace ration::mip {

struct Term {
  std::uint32_t index;  ///< In a row, its column; in a column, its row.
  Amount coefficient;
  friend bool operator==(const Term&, const Term&) = default;
};

struct Column {
  Amount value;
  Between range;

  [[nodiscard]] bool is_fixed() const { return range.min == range.max; }
  [[nodiscard]] bool is_unlimited() const { return range.max == kUnlimited; }
};

struct Row {
  std::vector<Term> terms;  ///< Each column at most once, and none with 0.
  std::optional<Wide> min;
  std::optional<Wide> max;
  std::string_view family{};  ///< With `number`, what a file calls it. A view of a constant.
  std::size_t number = 0;
  /// Its sum settles more than any of its columns does, so the search decides that first.
  bool is_subtotal = false;
};

struct Model {
  std::vector<Column> columns;
  std::vector<Row> rows;
  /// So many columns come first, and settle the rest. They alone make a solution.
  std::size_t decisions = 0;
  /// If not empty: raising these columns in turn, each as far as it goes, is likely to do well.
  std::vector<std::uint32_t> greedy_order;
  /// Columns that each stand for a long sum in many rows. They follow from the rest, and no search
  /// gains by fixing one.
  std::vector<std::uint32_t> totals{};

  /// Whether the values cannot add up to more than kMaxTotal, either way.
  [[nodiscard]] bool values_fit() const {
    Wide total = 0;
    return std::ranges::all_of(columns, [&](const Column& column) {
      return (total += magnitude_of(column.value) * column.range.max) <= kMaxTotal;
    });
  }
};

struct Solution {
  Amount objective = 0;
  std::vector<Choice> entries{};  ///< The decisions that are not 0, by rising column.
};

}  // namespace ration::mip
