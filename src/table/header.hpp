// Finds a table's header row, and its columns, by the roles that a reader needs.
#pragma once

#include <span>

#include "table/table.hpp"

namespace ration {

struct ColumnWish {
  std::string_view role;        ///< Also its usual title.
  std::string_view synonyms{};  ///< Each followed by a space.
  std::string named{};          ///< The title that the user gave, in place of those.
  Mention option{};             ///< How to give one.
};

using ColumnWishes = std::span<const ColumnWish>;

/// Gives a table that has the wished columns, once. Throws InputError.
using TableReader = std::function<Table(ColumnWishes)>;

inline constexpr std::size_t kMaxTitleRows = 100;

struct HeaderGuess {
  std::size_t row = 0;
  std::pair<std::size_t, std::size_t> score{};  ///< The wishes that it meets, and then its width.
};

/// The first row that meets all wishes, below any title rows; or else the likeliest.
[[nodiscard]] HeaderGuess guess_header(const Table& table, ColumnWishes wishes);

/// The last step of every TableReader: takes that row as the header, unless there are titles.
[[nodiscard]] Table with_header(Table&& table, ColumnWishes wishes);

/// For a table that is read already.
[[nodiscard]] TableReader reader_of(Table&& table);

/// Throws InputError if two columns could be meant.
[[nodiscard]] std::optional<std::size_t> find_column(const Table& table, const ColumnWish& wish);

/// A column, if there is one, and its role.
using ColumnRole = std::pair<std::optional<std::size_t>, std::string_view>;

/// Adds one note on the columns that go by other titles than their roles.
void note_guesses(const Table& table, const std::vector<ColumnRole>& roles, Notes& notes);

}  // namespace ration
