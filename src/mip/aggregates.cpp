#include "mip/aggregates.hpp"

#include <map>
#include <numeric>

namespace ration::mip {
namespace {

// A sum in the trillions is no use to branch on, and would spoil the scaling.
constexpr Amount kMostAggregate = Amount{1} << 40;
constexpr Amount kMostQuotient = 100'000;
constexpr Amount kCloseWithinOneIn = 8;
// With more amounts that are not close, a few moves reach any remainder.
constexpr std::size_t kMostExceptions = 4;
// Such as prices that end in .99, .95 and .00. Each remainder gets a count of its own.
constexpr std::size_t kMostRemainders = 5;
constexpr std::size_t kLeastTerms = 10;
constexpr std::size_t kMostQuotientRows = 16;

Amount nearest_quotient(Amount amount, Amount modulus) {
  const Amount remainder = amount % modulus;
  return amount / modulus + (remainder > modulus / 2 ? 1 : 0) - (remainder < -modulus / 2 ? 1 : 0);
}

/// Whether nearly all amounts are close to its multiples, and most not just to 0.
bool is_nearly_a_divisor(Amount modulus, std::span<const Term> terms) {
  const std::size_t most_exceptions = std::min(kMostExceptions, terms.size() / kLeastTerms);
  std::size_t exceptions = 0;
  std::size_t zeros = 0;
  for (const Term& term : terms) {
    const Amount size = std::abs(term.coefficient);
    exceptions +=
        std::min(size % modulus, modulus - size % modulus) > modulus / kCloseWithinOneIn ? 1 : 0;
    zeros += size <= modulus / 2 ? 1 : 0;
    if (exceptions > most_exceptions || 4 * zeros > terms.size()) return false;
  }
  return true;
}

/// The greatest that is round in decimals, or else one that leaves the same remainder everywhere.
std::optional<Amount> modulus_of(std::span<const Term> terms) {
  if (terms.size() < kLeastTerms) return std::nullopt;
  Amount largest = 0;
  Amount common = 0;
  Amount spacing = 0;
  for (const Term& term : terms) {
    largest = std::max(largest, std::abs(term.coefficient));
    if (largest > kMaxTotal / 2) return std::nullopt;
    if (common != 1) common = std::gcd(common, term.coefficient);
    if (spacing != 1) spacing = std::gcd(spacing, term.coefficient - terms.front().coefficient);
  }
  Amount power = 1;
  while (power <= largest / 10) power *= 10;
  for (; power >= 10; power /= 10) {
    for (const Amount modulus : {power, power / 2, power / 4}) {
      if (modulus > std::max(common, spacing) && modulus >= 5 &&
          is_nearly_a_divisor(modulus, terms))
        return modulus;
    }
  }
  return spacing > common ? std::optional(spacing) : std::nullopt;
}

void add_or_mark(const std::vector<Term>& terms, RowKind kind,
                 std::optional<std::uint32_t> dividend, Program& program) {
  const Interval reach = program.reach(terms);
  const auto is_large = [](const Term& term) { return std::abs(term.coefficient) > kMostQuotient; };
  if (terms.size() < 2 || reach.max - reach.min > kMostAggregate ||
      std::ranges::any_of(terms, is_large))
    return;
  for (std::size_t row = 0; row < program.constraints.size(); ++row) {
    Constraint& own = program.constraints[row];
    if (own.kind == RowKind::kCut || !std::ranges::equal(program.rows[row], terms)) continue;
    if (own.kind < kind) own = {own.limits, kind, dividend};
    if (!dividend) own.dividend.reset();
    return;
  }
  program.rows.entries.insert(program.rows.entries.end(), terms.begin(), terms.end());
  program.end_row({reach, kind, dividend});
}

void add_quotients(std::span<const Term> terms, std::optional<std::uint32_t> row,
                   Program& program) {
  const std::optional<Amount> modulus = modulus_of(terms);
  if (!modulus) return;
  const int sign = terms.front().coefficient > 0 ? 1 : -1;
  std::vector<Term> quotients;
  std::map<Amount, std::vector<Term>> by_remainder;
  quotients.reserve(terms.size());
  for (const auto& [variable, coefficient] : terms) {
    const Amount quotient = nearest_quotient(sign * coefficient, *modulus);
    if (quotient != 0) quotients.push_back({variable, quotient});
    if (by_remainder.size() <= kMostRemainders)
      by_remainder[sign * coefficient - quotient * *modulus].push_back({variable, 1});
  }
  if (row && program.constraints[*row].limits.max - program.constraints[*row].limits.min < *modulus)
    row.reset();
  add_or_mark(quotients, RowKind::kQuotient, row, program);
  if (by_remainder.size() < 2 || by_remainder.size() > kMostRemainders) return;
  for (const auto& [remainder, members] : by_remainder) {
    if (remainder != 0) add_or_mark(members, RowKind::kQuotient, row, program);
  }
}

}  // namespace

void add_aggregates(Program& program) {
  const std::size_t stated = program.constraints.size();
  std::vector<Term> values;
  std::vector<Term> count;
  for (std::uint32_t index = 0; index < program.variables.size(); ++index) {
    const Variable& variable = program.variables[index];
    if (variable.value != 0) values.push_back({index, variable.value});
    if (variable.is_decision) count.push_back({index, 1});
  }
  add_quotients(values, std::nullopt, program);
  for (std::uint32_t row = 0;
       row < stated && program.constraints.size() < stated + kMostQuotientRows; ++row) {
    if (program.constraints[row].kind == RowKind::kRule)
      add_quotients(program.rows[row], row, program);
  }
  add_or_mark(count, RowKind::kCount, std::nullopt, program);
}

}  // namespace ration::mip
