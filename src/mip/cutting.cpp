// Rounds of cuts at the root. Each adds the deepest that are not nearly parallel, and drops those
// that no longer bind.
#include "mip/cutting.hpp"

#include <cmath>

#include "mip/clique_cuts.hpp"
#include "mip/cover_cuts.hpp"
#include "mip/rounding_cuts.hpp"
#include "mip/safe_bound.hpp"

namespace ration::mip {
namespace {

constexpr double kLeastEfficacy = 1e-4;
constexpr double kMostCosine = 0.9;
constexpr int kMostRounds = 40;
constexpr int kMostIdleRounds = 2;
constexpr double kIdleShareOfGap = 0.01;
constexpr std::size_t kLeastTermsPerRound = 500;
// What the cuts must close: more, the larger they make the program.
constexpr double kLeastShareOfGap = 0.1;
constexpr double kShareOfGapPerGrowth = 0.2;
constexpr double kAmpleShareOfGap = 0.6;

bool is_fractional(double amount) { return std::abs(amount - std::floor(amount) - 0.5) < 0.49; }

void separate_rows(const FractionalPoint& point, RoundingCuts& rounding, std::vector<Cut>& cuts) {
  const Domain& domain = point.domain;
  const Program& program = domain.program();
  for (std::size_t row = 0; row < program.constraints.size(); ++row) {
    const std::span<const Term> terms = program.rows[row];
    if (program.constraints[row].kind == RowKind::kCut ||
        std::ranges::all_of(terms,
                            [](const Term& own) { return std::abs(own.coefficient) == 1; }) ||
        std::ranges::none_of(
            terms, [&](const Term& own) { return is_fractional(point.amounts[own.index]); }))
      continue;
    for (const int sign : {1, -1}) {
      if (!(sign > 0 ? domain.can_exceed(row) : domain.can_fall_short(row))) continue;
      if (auto cut = cover_cut(point, row, sign)) cuts.push_back(std::move(*cut));
      if (auto cut = rounding.of_row(row, sign)) cuts.push_back(std::move(*cut));
    }
  }
}

/// Of all kinds. Some may not cut the simplex's point off.
std::vector<Cut> separate(const Domain& domain, Simplex& simplex, LimitGuard& guard,
                          Work until_work) {
  const Program& program = domain.program();
  std::vector<double> amounts(program.quantities());
  for (std::size_t quantity = 0; quantity < amounts.size(); ++quantity)
    amounts[quantity] = simplex.amount(quantity);
  const FractionalPoint point{domain, amounts};
  std::vector<Cut> cuts = clique_cuts(point, guard, until_work);
  RoundingCuts rounding(point, guard);
  separate_rows(point, rounding, cuts);
  for (std::size_t position = 0; position < simplex.basis().size() && guard.work() < until_work;
       ++position) {
    const std::size_t quantity = simplex.basis()[position];
    const bool is_plain_sum =
        quantity >= program.variables.size() && program.kind_of(quantity) <= RowKind::kRule;
    if (is_plain_sum || !is_fractional(amounts[quantity])) continue;
    if (auto cut = rounding.of_combination(simplex.tableau_multipliers(position)))
      cuts.push_back(std::move(*cut));
  }
  return cuts;
}

/// The deepest for their length, as many as have about so many terms.
std::vector<Cut> select(std::vector<Cut> cuts, const Simplex& simplex, std::size_t variables,
                        std::size_t most_terms, LimitGuard& guard) {
  struct Rated {
    double score;
    double norm;
    Cut* cut;
  };
  std::vector<Rated> rated;
  for (Cut& cut : cuts) {
    double violation = -roughly(cut.limit);
    double squares = 0;
    for (const auto& [variable, coefficient] : cut.terms) {
      violation += static_cast<double>(coefficient) * simplex.amount(variable);
      squares += static_cast<double>(coefficient) * static_cast<double>(coefficient);
    }
    const double norm = std::sqrt(squares);
    if (norm > 0 && violation > kLeastEfficacy * norm)
      rated.push_back(
          {violation / norm / std::sqrt(static_cast<double>(cut.terms.size() + 10)), norm, &cut});
  }
  std::ranges::stable_sort(rated, std::greater{}, &Rated::score);
  std::vector<Cut> chosen;
  std::vector<std::vector<RealTerm>> directions(variables);  // Of the chosen, by variable.
  SparseVector cosines(rated.size());
  std::size_t terms = 0;
  for (const auto& [score, norm, cut] : rated) {
    if (terms >= most_terms) break;
    for (const auto& [variable, coefficient] : cut->terms) {
      guard.tick(2 * directions[variable].size() + 8);
      for (const auto& [other, share] : directions[variable])
        cosines.add(other, share * static_cast<double>(coefficient) / norm);
    }
    bool is_new = true;
    cosines.used.rising(
        [&](std::size_t other) { is_new = is_new && cosines[other] < kMostCosine; });
    cosines.clear();
    if (!is_new) continue;
    for (const auto& [variable, coefficient] : cut->terms) {
      directions[variable].push_back(
          {static_cast<std::uint32_t>(chosen.size()), static_cast<double>(coefficient) / norm});
    }
    terms += cut->terms.size();
    chosen.push_back(std::move(*cut));
  }
  return chosen;
}

/// Without the rows past the first `kept` that do not bind, and with `cuts`. Sets `basis` for it.
Program revised(const Program& program, std::size_t kept, const Simplex& simplex,
                std::vector<Cut> cuts, std::vector<std::uint32_t>& basis) {
  Program next{program.variables, {}, {}, {}, program.fixed_value};
  basis.clear();
  for (const std::uint32_t quantity : simplex.basis()) {
    if (quantity < program.variables.size() + kept) basis.push_back(quantity);
  }
  for (std::size_t row = 0; row < program.constraints.size(); ++row) {
    if (row >= kept && simplex.is_basic(program.variables.size() + row)) continue;
    next.rows.add_line(program.rows[row]);
    next.constraints.push_back(program.constraints[row]);
  }
  for (Cut& cut : cuts) {
    basis.push_back(static_cast<std::uint32_t>(next.quantities()));
    std::ranges::sort(cut.terms, {}, &Term::index);
    next.rows.entries.insert(next.rows.entries.end(), cut.terms.begin(), cut.terms.end());
    next.end_row({{next.reach(cut.terms).min, cut.limit}, RowKind::kCut});
  }
  next.finish();
  return next;
}

}  // namespace

std::optional<Program> strengthened(const Domain& domain, const Simplex& root, Amount target,
                                    Work work, LimitGuard& guard) {
  const Work until_work = guard.work() + work;
  const Program& plain = domain.program();
  Program program = plain;
  std::vector<std::uint32_t> basis(root.basis().begin(), root.basis().end());
  double first = 0;
  double last = 0;
  double gap = 0;
  for (int round = 0, idle = 0;; ++round) {
    guard.tick(24 * program.size());
    Domain own(program, guard);
    if (!own.narrow_like(domain)) return program;
    Simplex simplex(program, basis);
    const Simplex::Outcome outcome = simplex.solve(own, -HUGE_VAL, guard);
    SafeBound bound(program);
    if (outcome == Simplex::Outcome::kInfeasible && bound.refutes(simplex.ray(), own))
      return program;
    bound.evaluate(simplex.multipliers(), own);
    if (bound.gap_to(target) < 0) return program;
    if (round == 0) {
      first = bound.estimate();
      gap = std::min(first - static_cast<double>(plain.value_from(target)) + 1,
                     std::abs(first) / 10 + 1);
    }
    idle = round > 0 && last - bound.estimate() < kIdleShareOfGap * gap ? idle + 1 : 0;
    last = bound.estimate();
    std::vector<Cut> cuts;
    if (round < kMostRounds && idle < kMostIdleRounds && guard.work() < until_work) {
      cuts = select(separate(own, simplex, guard, guard.work() + work / 4), simplex,
                    plain.variables.size(), plain.size() / 4 + kLeastTermsPerRound, guard);
    }
    const bool is_last = cuts.empty();
    Program next = revised(program, plain.constraints.size(), simplex, std::move(cuts), basis);
    const double growth = static_cast<double>(next.size()) / static_cast<double>(plain.size()) - 1;
    if (is_last) {
      const bool pays =
          first - last >
          gap * std::min(kAmpleShareOfGap, kLeastShareOfGap + kShareOfGapPerGrowth * growth);
      return pays ? std::optional(std::move(next)) : std::nullopt;
    }
    program = std::move(next);
  }
}

}  // namespace ration::mip
