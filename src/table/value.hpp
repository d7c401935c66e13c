// Typed data as users give it: a table's cell, or an option's value. All that people type is text;
// workbooks and programs also know what is a number.
#pragma once

#include "number/quantity.hpp"
#include "text/message.hpp"

namespace ration {

enum class DataType : std::uint8_t { kEmpty, kText, kNumber, kBoolean, kError, kList, kMap };

/// A number keeps its digits, with a decimal point. An empty cell may say how it was left empty.
struct Cell {
  /// Ends each entry in the text of a list. No UTF-8 has this byte.
  static constexpr char kEndOfEntry = '\xFF';

  DataType type = DataType::kEmpty;
  std::string_view text{};

  /// Empty if it is blank.
  [[nodiscard]] static Cell of_text(std::string_view text);

  /// The same for a sheet's trimmed text, in which #N/A and its like are errors.
  [[nodiscard]] static Cell of_shown(std::string_view text) {
    const bool could_be = text.starts_with('#') || text.starts_with("Err:");
    return {could_be && is_error_word(text) ? DataType::kError : DataType::kText, text};
  }
  [[nodiscard]] static bool is_error_word(std::string_view text);

  [[nodiscard]] bool empty() const { return type == DataType::kEmpty; }
  [[nodiscard]] bool can_be_a_name() const { return !empty() && type != DataType::kError; }
  /// Whether it is NA, None or the like: how a program writes a gap, but perhaps a name.
  [[nodiscard]] bool is_gap_word() const;
  /// The text, or a list's entries between semicolons.
  [[nodiscard]] std::string content() const;
  [[nodiscard]] Quote quote() const { return {content(), type == DataType::kText}; }

  /// Its own decimal mark, where that of text is `mark`.
  [[nodiscard]] DecimalMark mark_among(DecimalMark mark) const {
    return type == DataType::kNumber ? DecimalMark::kPoint : mark;
  }
  [[nodiscard]] Reading number(DecimalMark mark) const {
    return read_decimal(text, mark_among(mark));
  }
  [[nodiscard]] Quantity quantity(DecimalMark mark, Amount parts = 1) const {
    return read_quantity(text, mark_among(mark), parts);
  }
  /// Yes or no, in the words of sheets and programs.
  [[nodiscard]] std::optional<bool> truth() const;
  /// A whole number from 0, or kUnlimited.
  [[nodiscard]] std::optional<Amount> count(DecimalMark mark = DecimalMark::kPoint) const;
};

struct Value {
  DataType type = DataType::kEmpty;
  std::string text{};
  std::string key{};           ///< Its name, in a map.
  std::vector<Value> parts{};  ///< Of a list or a map.

  [[nodiscard]] Cell cell() const { return {type, text}; }
  /// Whether it lists only true and false.
  [[nodiscard]] bool is_mask() const;
};

// Each of these reads an option's value, and throws a Refusal at that option.

/// Not negative, and perhaps cut short. `file_mark` is the convention of the file that it goes
/// with.
[[nodiscard]] Quantity quantity_in(std::string_view option, Cell value,
                                   std::optional<DecimalMark> file_mark, Amount parts);
/// Not negative, exact, and neither a share nor a time.
[[nodiscard]] Decimal number_in(std::string_view option, Cell value);
[[nodiscard]] Amount whole_number_in(std::string_view option, Cell value);
[[nodiscard]] double seconds_in(std::string_view option, Cell value);
/// Such as 512M or 1.5G, in powers of 1024.
[[nodiscard]] std::size_t bytes_in(std::string_view option, Cell value);

}  // namespace ration
