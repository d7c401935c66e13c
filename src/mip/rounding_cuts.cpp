#include "mip/rounding_cuts.hpp"

#include <cmath>

namespace ration::mip {
namespace {

// Multipliers are often simple fractions. As whole parts of this they are exact, and their cuts
// come out in small numbers.
constexpr double kSimpleDenominator = 720720;
constexpr double kMostMagnitude = 0x1p118;
constexpr double kLeastFraction = 0.01;
constexpr Amount kLargestCoefficient = 1 << 20;
// Cuts from longer rows slow the simplex by more than they save.
constexpr std::size_t kMostCombinedTerms = 200;
constexpr std::size_t kMostDivisors = 8;

/// The most that the row's terms, or its limits, add up to.
double size_of(const Program& program, std::size_t row) {
  const auto [least, most] = program.reach(program.rows[row]);
  return 4 * (roughly(most - least) + 1);
}

/// Superadditive, so it may be applied to each coefficient. `remainder` is that of the limit.
Wide rounded_coefficient(Wide coefficient, Wide divisor, Wide remainder) {
  const Wide quotient = floor_divide(coefficient, divisor);
  return quotient * (divisor - remainder) +
         std::max<Wide>(coefficient - quotient * divisor - remainder, 0);
}

}  // namespace

RoundingCuts::RoundingCuts(const FractionalPoint& point, LimitGuard& guard)
    : point_(point),
      program_(point.domain.program()),
      guard_(guard),
      coefficients_(program_.variables.size()),
      used_(coefficients_.size()) {}

void RoundingCuts::add_row(std::size_t row, Wide multiplier) {
  guard_.tick(24 * program_.rows[row].size());
  for (const auto& [variable, coefficient] : program_.rows[row]) {
    if (program_.variables[variable].max == 0) continue;
    coefficients_[variable] += multiplier * coefficient;
    used_.insert(variable);
  }
}

void RoundingCuts::add_distance(std::size_t quantity, Wide coefficient, bool is_from_max) {
  const auto [min, max] = point_.domain.range_of(quantity);
  limit_ -= coefficient * (is_from_max ? max : min);
  if (min == max || coefficient == 0) return;
  const double amount = point_.amounts[quantity];
  distances_.push_back({quantity, is_from_max, is_from_max ? -coefficient : coefficient,
                        is_from_max ? roughly(max) - amount : amount - roughly(min)});
}

/// Measures each variable from the bound that it is closer to.
void RoundingCuts::gather_variables() {
  used_.rising([&](std::size_t variable) {
    const auto [min, max] = point_.domain[variable];
    const bool is_high = 2 * point_.amounts[variable] > roughly(Wide{min} + max);
    add_distance(variable, std::exchange(coefficients_[variable], 0), is_high);
  });
  used_.clear();
}

double RoundingCuts::efficacy(Wide divisor) const {
  const double unit = roughly(divisor);
  const double fraction = roughly(limit_ - floor_divide(limit_, divisor) * divisor) / unit;
  if (fraction < kLeastFraction || fraction > 1 - kLeastFraction) return 0;
  double violation = -roughly(floor_divide(limit_, divisor)) * (1 - fraction);
  double squares = 1e-12;
  for (const Distance& distance : distances_) {
    const double exact = roughly(distance.coefficient) / unit;
    const double whole = std::floor(exact);
    const double coefficient = whole * (1 - fraction) + std::max(exact - whole - fraction, 0.0);
    violation += coefficient * distance.amount;
    squares += coefficient * coefficient;
  }
  guard_.tick(4 * distances_.size());
  return violation / std::sqrt(squares);
}

void RoundingCuts::round(Wide divisor) {
  const Wide remainder = limit_ - floor_divide(limit_, divisor) * divisor;
  for (Distance& distance : distances_)
    distance.coefficient = rounded_coefficient(distance.coefficient, divisor, remainder);
  limit_ = rounded_coefficient(limit_, divisor, remainder);
}

std::optional<Cut> RoundingCuts::in_variables() {
  for (const auto& [quantity, is_from_max, own, amount] : std::exchange(distances_, {})) {
    if (own == 0) continue;
    const Wide coefficient = is_from_max ? -own : own;
    const auto [min, max] = point_.domain.range_of(quantity);
    limit_ += coefficient * (is_from_max ? max : min);
    if (quantity >= coefficients_.size()) {
      add_row(quantity - coefficients_.size(), coefficient);
    } else {
      coefficients_[quantity] += coefficient;
      used_.insert(quantity);
    }
  }
  gather_variables();
  return in_small_numbers();
}

/// Divides by the common divisor or, if that is not enough, by more, and rounds down (Chvátal).
std::optional<Cut> RoundingCuts::in_small_numbers() {
  Wide largest = 0;
  for (const Distance& own : distances_) largest = std::max(largest, magnitude_of(own.coefficient));
  if (largest == 0) return std::nullopt;
  const Wide least_divisor = (largest - 1) / kLargestCoefficient + 1;
  Wide divisor = largest;
  for (std::size_t at = 0; at < distances_.size() && divisor >= least_divisor; ++at) {
    for (Wide rest = magnitude_of(distances_[at].coefficient); rest != 0;)
      rest = std::exchange(divisor, rest) % rest;
  }
  divisor = std::max(divisor, least_divisor);
  Cut cut;
  for (const auto& [variable, is_from_max, own, amount] : distances_) {
    const auto [min, max] = point_.domain[variable];
    // So little is better made up for in the limit than by one more term.
    const bool is_slight = own < 0 && -own * (max - min) < divisor / 2;
    if (is_slight) limit_ -= own * (max - min);
    const auto coefficient = static_cast<Amount>(is_slight ? 0 : floor_divide(own, divisor));
    if (coefficient == 0) continue;
    cut.terms.push_back(
        {static_cast<std::uint32_t>(variable), is_from_max ? -coefficient : coefficient});
    cut.limit += Wide{cut.terms.back().coefficient} * (is_from_max ? max : min);
  }
  cut.limit += floor_divide(limit_, divisor);
  return cut;
}

std::optional<Cut> RoundingCuts::of_combination(std::span<const double> multipliers) {
  double magnitude = 0;
  std::size_t terms = 0;
  guard_.tick(multipliers.size());
  for (std::size_t row = 0; row < multipliers.size(); ++row) {
    if (multipliers[row] == 0) continue;
    if ((terms += program_.rows[row].size()) > kMostCombinedTerms) return std::nullopt;
    magnitude += (std::abs(multipliers[row]) + 2) * size_of(program_, row);
  }
  double scale = 0x1p36;
  while (scale >= 1 && !(magnitude * kSimpleDenominator * scale < kMostMagnitude)) scale /= 4;
  if (scale < 1) return std::nullopt;
  distances_.clear();
  limit_ = 0;
  for (std::size_t row = 0; row < multipliers.size(); ++row) {
    const double parts = multipliers[row] * kSimpleDenominator;
    const double whole = std::floor(parts + 0.5);
    const bool is_simple = std::abs(parts - whole) < 1e-9 * std::abs(parts);
    const auto multiplier = static_cast<Wide>((is_simple ? whole : parts) * scale);
    if (multiplier == 0) continue;
    const std::size_t sum = coefficients_.size() + row;
    const auto [min, max] = point_.domain.limits(row);
    add_row(row, multiplier);
    add_distance(sum, -multiplier, 2 * point_.amounts[sum] > roughly(min + max));
  }
  gather_variables();
  const auto divisor = static_cast<Wide>(kSimpleDenominator * scale);
  if (!(efficacy(divisor) > 0)) return std::nullopt;
  round(divisor);
  return in_variables();
}

std::optional<Cut> RoundingCuts::of_row(std::size_t row, int sign) {
  if (size_of(program_, row) > 0x1p58) return std::nullopt;
  distances_.clear();
  limit_ = sign > 0 ? point_.domain.limits(row).max : -point_.domain.limits(row).min;
  add_row(row, sign);
  gather_variables();
  Wide best = 0;
  double best_efficacy = 0;
  const auto consider = [&](Wide divisor) {
    const double own = divisor > 1 ? efficacy(divisor) : 0;
    if (own > best_efficacy) best_efficacy = own, best = divisor;
  };
  std::size_t tried = 0;
  for (const Distance& own : distances_) {
    if (own.amount > 1e-6 && tried++ < kMostDivisors) consider(magnitude_of(own.coefficient));
  }
  if (best == 0) return std::nullopt;
  for (const Wide divisor : {best / 2, best / 4, best / 8}) consider(divisor);
  round(best);
  return in_variables();
}

}  // namespace ration::mip
