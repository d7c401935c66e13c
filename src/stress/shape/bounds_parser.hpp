// Reads a shape's ranges and expressions, and knows the names that they may use.
#pragma once

#include <map>

#include "stress/shape/cursor.hpp"
#include "stress/shape/shape.hpp"

namespace ration::shape {

struct WrittenRange : Range {
  std::string_view name{};
  bool is_single = false;  ///< It is one expression, with no `..`.
};

class BoundsParser {
 public:
  /// Looks ahead for the ranges after `where`.
  explicit BoundsParser(Cursor& cursor);

  /// `NAME=A..B`, `A..B`, `A`, or a name that has its range after `where`.
  WrittenRange range();
  Expression expression();

  /// The names in scope, the innermost last.
  std::vector<std::pair<std::string_view, std::size_t>> variables;
  /// The lists and repeats that `i` counts, the innermost last.
  std::vector<std::size_t> counters;

 private:
  void read_where_clause();
  [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;
  WrittenRange bounds(std::string_view name);
  Expression product();
  Expression power();
  Expression atom();
  [[noreturn]] void refuse_name(std::string_view name);
  Expression closed(Expression inside);

  Cursor& cursor_;
  std::map<std::string_view, Cursor> declared_;
  bool is_skimming_ = false;
};

}  // namespace ration::shape
