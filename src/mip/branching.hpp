// Pseudocost branching (Bénichou and others, 1971): how far the bound fell when a quantity was
// pushed before says how far it will fall now. Until that is known, one step of the simplex is
// tried.
#pragma once

#include "mip/safe_bound.hpp"
#include "mip/simplex.hpp"

namespace ration::mip {

/// The fall of the bound, for each unit that a quantity was pushed down or up.
class PseudoCosts {
 public:
  explicit PseudoCosts(std::size_t quantities) : means_(2 * quantities) {}

  /// `push` is negative for one downward.
  void learn(std::size_t quantity, double push, double fall);
  [[nodiscard]] double expected_fall(std::size_t quantity, double push) const;
  [[nodiscard]] bool knows(std::size_t quantity) const;
  /// Adds what `later` has learnt since it was a copy of `earlier`.
  void catch_up(const PseudoCosts& earlier, const PseudoCosts& later);

 private:
  struct Mean {
    double sum = 0;
    double count = 0;
  };

  std::vector<Mean> means_;
  Mean overall_;
};

/// One branch holds the quantity to `below` or less, and the other to more than that.
struct Split {
  std::size_t quantity;
  Wide below;
  double fraction;  ///< How far the relaxation lies above `below`; 0 if that is not the reason.
  bool starts_above;
};

/// To the relaxation's amount, within the domain.
[[nodiscard]] Wide nearest_whole(const Domain& domain, const Simplex& simplex,
                                 std::size_t quantity);
/// That of each variable.
[[nodiscard]] std::vector<Amount> rounded(const Domain& domain, const Simplex& simplex);

/// Nothing if the relaxation has no fraction within the domain. `gap` is how far the bound may
/// fall.
[[nodiscard]] std::optional<Split> split_a_fraction(const Domain& domain, Simplex& simplex,
                                                    const SafeBound& bound,
                                                    PseudoCosts& pseudo_costs, double gap);

/// For a domain with a free variable, and no fraction to go by.
[[nodiscard]] Split split_anywhere(const Domain& domain, const Simplex& simplex);

}  // namespace ration::mip
