// Nodes as the input names them: a number from 1, or on a grid a row and a column from 1.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/text.hpp"
#include "ration/network.hpp"

namespace ration {

class NodeNames {
 public:
  explicit NodeNames(const Network& network);

  [[nodiscard]] bool is_grid() const { return columns_ > 0; }

  /// `7`, or `[2, 3]`: for people and for JSON alike.
  [[nodiscard]] std::string name(Node node) const;

  /// The node with this number, or this row and column.
  [[nodiscard]] std::optional<Node> find(std::span<const Amount> numbers) const;

  /// Reads `7`, `2,3` or `[2, 3]`. Throws InputError, with the position that `place` gives.
  template <class Place>
  [[nodiscard]] Node read(std::string_view typed, Place place) const {
    if (const auto node = parse(typed)) return *node;
    throw InputError(place(), objection_to(typed));
  }

 private:
  [[nodiscard]] std::optional<Node> parse(std::string_view typed) const;
  [[nodiscard]] std::string objection_to(std::string_view typed) const;

  std::size_t nodes_ = 0;
  std::size_t columns_ = 0;
};

/// A list of nodes, such as refill stations: one cell a line, or any number of node numbers.
[[nodiscard]] std::vector<Node> read_node_list(const Text& text, const NodeNames& names);

}  // namespace ration
