#pragma once

#include <array>
#include <string>
#include <string_view>

#include "ration/network.hpp"

namespace ration {

struct NetworkKind {
  std::string_view name;
  std::string_view about;
};

inline constexpr std::array kNetworkKinds{
    NetworkKind{"grid", "a text map of N by N cells, with hills, walls and stations"},
    NetworkKind{"roads", "N nodes on lanes and thirsty highways; cost is time, drain is energy"}};

/// S and E, in opposite corners, are always joined.
[[nodiscard]] std::string generate_map(std::size_t side, std::uint64_t seed);

/// Every node can reach every other; the first and the last lie far apart. It has about 2.5 arcs a
/// node, and a station at one node in 200.
[[nodiscard]] Graph generate_roads(std::size_t nodes, std::uint64_t seed);

}  // namespace ration
