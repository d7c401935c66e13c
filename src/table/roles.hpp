// Which column of a table has which role: what the user says, what is found, and what is reported.
#pragma once

#include <set>

#include "table/header.hpp"

namespace ration {

/// What the user says of how to read any table.
struct ReadingOptions {
  /// `wish`, with the header that the user gave for its role.
  [[nodiscard]] ColumnWish as_given(ColumnWish wish) const;
  /// Null if the user said nothing of this role, and empty if it was taken away.
  [[nodiscard]] const std::string* header_for(std::string_view role) const;

  std::vector<std::pair<std::string, std::string>> headers{};  ///< Each behind its role.
  std::optional<DecimalMark> decimal_mark{};
  bool skips_hidden = false;
};

/// How a table was read, for the result. It has no columns if there was no table.
struct Understanding {
  std::vector<std::pair<std::string, std::string>> columns{};  ///< Each header behind its role.
  std::vector<std::string> ignored{};
};

/// Each function throws InputError if two columns could be meant, or a named one is missing.
class Roles {
 public:
  Roles(const Table& table, const ReadingOptions& options) : table_(table), options_(options) {}

  /// For a wish that the table was read with, and so has.
  std::size_t require(const ColumnWish& wish);
  /// A column that has a role gets another only if the user says so.
  std::optional<std::size_t> find(const ColumnWish& usual);
  /// For a column that the caller has picked.
  void assign(std::string_view role, std::size_t column, bool is_guessed);
  /// For one that a rule speaks of. It gets no role by that, and keeps none from it.
  void mark_used(std::size_t column) { used_.insert(column); }

  /// The first that has it.
  [[nodiscard]] std::optional<std::size_t> column_of(std::string_view role) const;
  [[nodiscard]] bool is_used(std::size_t column) const;
  [[nodiscard]] bool is_stated(std::string_view role) const {
    return options_.header_for(role) != nullptr;
  }

  /// Adds a note on the columns that were guessed, and those that are not used.
  [[nodiscard]] Understanding report(Notes& notes, std::string_view whose = "") const;

 private:
  struct Assignment {
    std::string_view role;
    std::size_t column;
    bool is_guessed;
  };

  const Table& table_;
  const ReadingOptions& options_;
  std::vector<Assignment> assigned_;
  std::set<std::size_t> used_;
};

}  // namespace ration
