// What to offer someone who is typing a rule. The parser says what may come next, and the table
// which columns and values there are.
#pragma once

#include "table/table.hpp"

namespace ration {

struct Suggestion {
  enum class Kind { kWord, kColumn, kValue };

  std::string text;  ///< As a rule needs it.
  Kind kind;
};

struct Completion {
  std::string typed{};  ///< The end of the line, which a suggestion replaces.
  std::vector<Suggestion> suggestions{};
};

struct CompletionContext {
  const Table& table;
  std::vector<std::string> slots{};
  bool is_filter = false;  ///< The line is a condition alone.
  std::size_t most = 50;
};

/// Whether most of its first cells are numbers, or yes and no.
[[nodiscard]] bool holds_numbers(const Table& table, std::size_t column);

/// For a line up to the caret. Those that begin with what is typed come before those that hold it.
[[nodiscard]] Completion complete(std::string_view line, const CompletionContext& context);

}  // namespace ration
