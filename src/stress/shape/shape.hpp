// A shape: a few lines that describe the legal inputs of a problem. docs/shapes.md has the
// language.
#pragma once

#include "stress/shape/expression.hpp"
#include "text/text.hpp"

namespace ration::shape {

struct Range {
  Expression least{};
  Expression most{};
};

struct Part;
/// A variable can be used by the parts after it in its block, and by the blocks inside those.
using Block = std::vector<Part>;

struct Part {
  enum Kind { kNumber, kWord, kLineEnd, kList, kLetters, kGrid, kGraph, kRepeat, kChoice };

  Kind kind;
  std::size_t id = 0;  ///< As a variable, it is a number's value, or the place in a list or repeat.
  Position position{};
  Range range{};                      ///< Of a number or of each element. Letters count from 0.
  Expression count{};                 ///< Elements, rows of a grid, edges, or repetitions.
  Expression extent{};                ///< Columns of a grid, or vertices.
  std::optional<Expression> total{};  ///< The most for a number's sum over the whole input.
  std::string text{};                 ///< A word, or an alphabet.
  std::string marks{};                ///< The letters that a grid has once each.
  std::vector<Block> blocks{};        ///< What repeats, what follows each edge, or the choices.
  bool is_hidden = false;             ///< A count that the input does not state.
  bool counts_edges = false;
  bool is_numeral = false;  ///< Digits, with no 0 in front.
  bool is_distinct = false;
  bool is_sorted = false;
  bool is_connected = false;
  bool is_directed = false;
  bool is_acyclic = false;
};

struct Shape {
  std::string text;
  Block parts;
  std::vector<bool> is_size;        ///< By id: a count depends on it.
  std::vector<std::size_t> ranged;  ///< The ids of the parts that have two bounds.
};

inline constexpr std::size_t kMostShapeBytes = 4000;

/// Throws InputError.
[[nodiscard]] Shape parse(const Text& text);

}  // namespace ration::shape
