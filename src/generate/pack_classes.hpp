// The 13 classes of Pisinger, "Where are the hard knapsack problems?" (2005), drawn so that they
// equal his published instances knapPI_TYPE_SIZE_RANGE_NUMBER.
#pragma once

#include <array>

#include "ration/pack.hpp"

namespace ration {

struct PackClass {
  std::string_view name;
  int type;  ///< Pisinger's number.
  std::string_view about;
};

inline constexpr std::array kPackClasses{
    PackClass{"uncorrelated", 1, "values and costs are unrelated"},
    PackClass{"weakly-correlated", 2, "value is within a tenth of the range of cost"},
    PackClass{"strongly-correlated", 3, "value is cost plus a tenth of the range"},
    PackClass{"inverse-strongly", 4, "cost is value plus a tenth of the range"},
    PackClass{"almost-strongly", 5, "strongly correlated, with a little noise"},
    PackClass{"subset-sum", 6, "value equals cost"},
    PackClass{"similar-costs", 9, "costs differ by at most a thousandth"},
    PackClass{"spanner-uncorrelated", 11, "multiples of two uncorrelated items"},
    PackClass{"spanner-weakly", 12, "multiples of two weakly correlated items"},
    PackClass{"spanner-strongly", 13, "multiples of two strongly correlated items"},
    PackClass{"multiple-strongly", 14, "two strongly correlated lines"},
    PackClass{"profit-ceiling", 15, "value is cost rounded up to a multiple of 3"},
    PackClass{"circle", 16, "values lie on an ellipse over the costs"}};

inline constexpr Amount kLeastPackRange = 10;
inline constexpr Amount kMostPackRange = 1'000'000'000;

/// Instance `number` of 1 to 100 has that many 101ths of the total cost as its budget. Other
/// numbers draw new items, and go round those shares again.
[[nodiscard]] PackProblem generate_pack(int type, std::size_t size, Amount range,
                                        std::uint64_t number);

}  // namespace ration
